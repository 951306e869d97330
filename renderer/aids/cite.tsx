import type { ComponentChildren } from 'preact';
import type { BattleEvent } from '../../src/engine/events.ts';
import { figuresIn } from '../../src/texts/reference.ts';
import type { RollDue } from '../../src/texts/story.ts';
import type { Wording } from '../../src/texts/wording.ts';
import { ChartRow } from '../dice/chart-row.tsx';
import { DiceRow, OriginTag, TermsList } from '../dice/dice.tsx';
import { ui } from '../texts/index.ts';
import { type Citation, consult } from './aids.ts';

/** A link to the reference. With no words of its own it is a section sign. */
export function Cite({ children, ...citation }: Citation & { children?: ComponentChildren }) {
  const follow = (click: MouseEvent) => {
    click.preventDefault();
    void consult(citation);
  };
  const label = ui('aids.cite');
  return (
    <a
      href={`#/rules/${citation.event}`}
      class="cite"
      title={label}
      aria-label={children ? undefined : label}
      onClick={follow}
    >
      {children}
    </a>
  );
}

/** What is known of a roll before it is made. Its name and each of its figures lead to the reference. */
export function CitedTerms({ roll, words }: { roll: RollDue; words: Wording }) {
  const { key, needs, dice } = roll;
  const cite = (figure: string, reason: string) => (
    <Cite event={key} figure={figure}>
      {reason}
    </Cite>
  );
  return (
    <>
      <strong>
        <Cite event={key} figures={figuresIn(roll)}>
          {words.word(`${key}.title`)}
        </Cite>{' '}
        · {words.thrower(roll)}
      </strong>
      <TermsList terms={roll} cite={cite} />
      <ChartRow figures={needs ? [needs, ...dice] : dice} />
    </>
  );
}

/** One event, with all its working. `children` follow a roll's result. */
export function Detail({
  event,
  words,
  children,
}: {
  event: BattleEvent;
  words: Wording;
  children?: ComponentChildren;
}) {
  if (event.type === 'roll')
    return (
      <div class="working">
        <CitedTerms roll={event} words={words} />
        <p>
          <DiceRow roll={event} /> {words.say(event)} {children}
        </p>
      </div>
    );
  const figure = event.type === 'effect' ? event.figure : undefined;
  const origin = event.origin ?? figure?.origin;
  return (
    <div>
      <Cite event={event.key} figures={figuresIn(event)}>
        {words.say(event)}
      </Cite>{' '}
      {origin && <OriginTag origin={origin} />}
      <ChartRow figures={figure ? [figure] : []} />
    </div>
  );
}
