import { useMemo } from 'preact/hooks';
import type { Slide, Stage } from '../../src/match/slides.ts';
import { type Progress, progressIn, sentenceOf } from '../../src/texts/procedure.ts';
import { DiceRow } from '../battle/dice.tsx';
import { DiceSlots } from '../club/dice-entry.tsx';
import { RollCard } from '../club/roll-card.tsx';
import { backdropOf, coloursFor, inColour } from '../common/backdrop.ts';
import { RulebookContext, useRulebook } from '../common/rulebook.ts';
import { language, settings } from '../settings.ts';
import { ui, wordingWith, written } from '../texts/index.ts';
import { Fitted } from './fitted.tsx';
import { ProjectedMap } from './projected-map.tsx';
import { projection } from './projection.ts';

export function ProjectorScreen() {
  const [stage, slide, aid] = [projection.stage.value, projection.slide.value, projection.aid.value];
  return (
    <>
      {stage && slide ? (
        <Battle key={stage} stage={stage} slide={slide} isCovered={aid !== null} />
      ) : (
        !aid && (
          <main class="projector idle">
            <h1>Sandtable</h1>
            <p>{ui('projector.idle')}</p>
          </main>
        )
      )}
      {aid && <main class="projector aid" />}
    </>
  );
}

function Battle({ stage, slide, isCovered }: { stage: Stage; slide: Slide; isCovered: boolean }) {
  const { scene, names, events, due, typed } = slide;
  const numbering = settings.numbering.value;
  const rulebook = useMemo(() => {
    const cast = { board: backdropOf(stage).board, units: names, numbering };
    return {
      charts: stage.charts,
      words: wordingWith(stage.texts, { ...cast, sides: [stage.sides[0].name, stage.sides[1].name] }),
    };
  }, [JSON.stringify(names), language.value, numbering]);
  const { words } = rulebook;
  const progress = progressIn(events);
  const { head, roll } = progress;
  const actor = head?.side ?? [...scene.counters, ...scene.gone].find(({ id }) => id === head?.unit)?.side;
  const acting = [head?.unit, head?.target, (due ?? roll)?.unit, ...progress.follows.map(({ unit }) => unit)];
  return (
    <RulebookContext.Provider value={rulebook}>
      <main
        class="projector"
        inert={isCovered}
        style={actor === undefined ? undefined : inColour(coloursFor(stage)[actor])}
      >
        <header>
          <h1>{written(stage.title)}</h1>
          <p class="turn">
            {words.word(scene.turn === 0 ? 'setUp.title' : 'event.turn', { turn: scene.turn, last: stage.turns })}
            {scene.phase && ` · ${words.say(scene.phase)}`}
          </p>
          {stage.sides.map(({ name }, side) => (
            <p key={side} class="points" style={inColour(coloursFor(stage)[side] ?? '')}>
              {written(name)} <b>{scene.standing.points[side]}</b>
            </p>
          ))}
        </header>
        <ProjectedMap stage={stage} acting={scene.counters.filter(({ id }) => acting.includes(id))} />
        {projection.working.value && (
          <aside class="paper">
            <Fitted>
              <RollCard progress={progress} due={due} typed={typed} />
            </Fitted>
          </aside>
        )}
        <Sentence slide={slide} progress={progress} />
      </main>
    </RulebookContext.Provider>
  );
}

/** Large dice, and one large sentence under a smaller line that says what it is about. */
function Sentence({ slide: { due, typed, scene }, progress }: { slide: Slide; progress: Progress }) {
  const { words } = useRulebook();
  const { head, roll } = progress;
  const action = head ? words.say(head) : '';
  const happened = scene.ending ? words.say(scene.ending.verdict) : sentenceOf(progress, words);
  const caption = projection.caption.value;
  const about = (one: NonNullable<typeof due>) => `${words.word(`${one.key}.title`)} · ${words.thrower(one)}`;
  const lead = caption
    ? happened
    : due
      ? about(due)
      : [happened !== action && action, roll && about(roll)].filter(Boolean).join(' ');
  return (
    <footer class="paper" data-long={(caption?.length ?? 0) > 140 || undefined}>
      {due ? (
        <DiceSlots due={due} typed={typed} />
      ) : (
        roll && <DiceRow key={roll.faces.join() + roll.key + roll.unit} roll={roll} />
      )}
      <div>
        <p class="lead">{lead}</p>
        <p class="sentence" role="status">
          {caption ?? (happened || ui('projector.begins'))}
        </p>
      </div>
    </footer>
  );
}
