import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BattleEvent } from '../../src/engine/events.ts';
import { type Entry, entriesOf, upshotOf } from '../../src/texts/story.ts';
import { inColour } from '../shared/backdrop.ts';
import { ui } from '../texts.ts';
import { useBattle } from './context.ts';
import { DiceRow, OriginTag, TermsList } from './dice.tsx';

/** A line an action. It follows the battle, unless the reader has scrolled back. */
export function LogPanel() {
  const { table, scene } = useBattle();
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
          <li
            key={entry.head}
            data-type={entry.head.type}
            style={side === undefined ? undefined : inColour(table.backdrop.colours[side])}
          >
            <Line entry={entry} />
          </li>
        );
      })}
    </ol>
  );
}

function Line({ entry }: { entry: Entry }) {
  const { words } = useBattle();
  const open = useSignal(false);
  if (entry.details.length === 0) return words.say(entry.head);
  const upshot = upshotOf(entry).map((event) => words.say(event));
  return (
    <details onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
      <summary>
        {words.say(entry.head)} <b>{upshot.join(' ')}</b>
      </summary>
      {open.value && entry.details.map((event) => <Detail key={event} event={event} />)}
    </details>
  );
}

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
        {words.word(`${event.key}.title`)} · {words.unit(event.unit ?? -1)}
      </strong>
      <TermsList terms={event} />
      <p>
        <DiceRow roll={event} /> {words.say(event)}
      </p>
    </div>
  );
}
