import { useMemo } from 'preact/hooks';
import type { Counter } from '../../src/board/pieces.ts';
import type { Slide, Stage } from '../../src/match/shown/slides.ts';
import { progressIn } from '../../src/texts/procedure.ts';
import { entriesOf, upshotOf } from '../../src/texts/story.ts';
import { ProjectedAid } from '../aids/projected.tsx';
import { backdropOf, coloursFor, inColour } from '../common/backdrop.ts';
import { RollCard } from '../dice/roll-card.tsx';
import { RulebookContext, useRulebook } from '../dice/rulebook.ts';
import { language, settings } from '../settings.ts';
import { ui, wordingWith, written } from '../texts/index.ts';
import { Fitted } from './fitted.tsx';
import { ProjectedMap } from './projected-map.tsx';
import { projection } from './projection.ts';
import { Sentence } from './sentence.tsx';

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
      {aid && (
        <main class="projector aid">
          <ProjectedAid aid={aid} />
        </main>
      )}
      {projection.refusal.value && (
        <p class="refusal" role="alert">
          {projection.refusal.value}
        </p>
      )}
    </>
  );
}

function Battle({ stage, slide, isCovered }: { stage: Stage; slide: Slide; isCovered: boolean }) {
  const { scene, names, events, due, typed } = slide;
  const numbering = settings.numbering.value;
  const rulebook = useMemo(() => {
    const cast = { board: backdropOf(stage).board, units: names, numbering, obstacles: stage.setUp.obstacles };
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
  const { counters } = scene;
  const isInCaption = ({ name, faceDown }: Counter) => !faceDown && projection.caption.value?.includes(written(name));
  const cast = {
    counters,
    acting: counters.filter((counter) => acting.includes(counter.id) || isInCaption(counter)),
    unit: head?.unit,
    target: head?.target,
  };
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
        <ProjectedMap stage={stage} cast={cast} />
        {projection.working.value && (
          <aside class="paper">
            <Fitted>
              {due || roll ? <RollCard progress={progress} due={due} typed={typed} /> : <Lately events={events} />}
            </Fitted>
          </aside>
        )}
        <Sentence slide={slide} progress={progress} />
      </main>
    </RulebookContext.Provider>
  );
}

const LINES_OF_LOG = 6;

/** The end of the log, for when no roll is on show. */
function Lately({ events }: Pick<Slide, 'events'>) {
  const { words } = useRulebook();
  return (
    <ol class="lately">
      {entriesOf(events)
        .slice(-LINES_OF_LOG)
        .map((entry, index) => (
          <li key={index}>
            {words.say(entry.head)}{' '}
            <b>
              {upshotOf(entry)
                .slice(-2)
                .map((event) => words.say(event))
                .join(' ')}
            </b>
          </li>
        ))}
    </ol>
  );
}
