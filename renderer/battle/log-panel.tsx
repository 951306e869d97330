import { useSignal } from '@preact/signals';
import { memo } from 'preact/compat';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BattleEvent } from '../../src/engine/events.ts';
import { type Entry, entriesOf, upshotOf } from '../../src/texts/story.ts';
import type { Wording } from '../../src/texts/wording.ts';
import { inColour } from '../shared/backdrop.ts';
import { ui } from '../texts/index.ts';
import { useBattle } from './context.ts';
import { DiceRow, OriginTag, TermsList } from './dice.tsx';

/** A line an action. It follows the battle, unless the reader has scrolled back. */
export function LogPanel() {
  const { table, scene, words } = useBattle();
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  const events = table.log.value;
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [events]);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLOListElement }) =>
    (following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 24);
  const sides = new Map([...scene.counters, ...scene.gone].map(({ id, side }) => [id, side]));
  return (
    <ol class="log" ref={list} aria-label={ui('log.label')} onScroll={onScroll}>
      {entriesOf(events).map((entry) => {
        const side = entry.head.side ?? sides.get(entry.head.unit ?? -1);
        return (
          <Line
            key={entry.head}
            entry={entry}
            words={words}
            colour={side === undefined ? undefined : table.backdrop.colours[side]}
          />
        );
      })}
    </ol>
  );
}

interface LineProps {
  entry: Entry;
  words: Wording;
  colour: string | undefined;
}

/** Redrawn only when it grows, since a long battle has thousands. */
const Line = memo(
  ({ entry, words, colour }: LineProps) => {
    const open = useSignal(false);
    const upshot = upshotOf(entry).map((event) => words.say(event));
    return (
      <li data-type={entry.head.type} style={colour === undefined ? undefined : inColour(colour)}>
        {entry.details.length === 0 ? (
          words.say(entry.head)
        ) : (
          <details onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
            <summary>
              {words.say(entry.head)} <b>{upshot.join(' ')}</b>
            </summary>
            {open.value && entry.details.map((event) => <Detail key={event} event={event} />)}
          </details>
        )}
      </li>
    );
  },
  (before: LineProps, after: LineProps) =>
    before.entry.details.length === after.entry.details.length &&
    before.words === after.words &&
    before.colour === after.colour,
);

function Detail({ event }: { event: BattleEvent }) {
  const { words } = useBattle();
  if (event.type !== 'roll') {
    const origin = event.origin ?? (event.type === 'effect' ? event.figure?.origin : undefined);
    return (
      <p>
        {words.say(event)} {origin && <OriginTag origin={origin} />}
      </p>
    );
  }
  return (
    <div class="working">
      <strong>
        {words.word(`${event.key}.title`)} · {words.thrower(event)}
      </strong>
      <TermsList terms={event} />
      <p>
        <DiceRow roll={event} /> {words.say(event)}
      </p>
    </div>
  );
}
