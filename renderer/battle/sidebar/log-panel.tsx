import { useSignal } from '@preact/signals';
import { memo } from 'preact/compat';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { figuresIn } from '../../../src/texts/reference.ts';
import { isRuling } from '../../../src/texts/rulings.ts';
import { type Entry, entriesOf, upshotOf } from '../../../src/texts/story.ts';
import type { Wording } from '../../../src/texts/wording.ts';
import { Cite, Detail } from '../../aids/cite.tsx';
import { inColour } from '../../common/backdrop.ts';
import { OriginTag } from '../../dice/dice.tsx';
import { isStill } from '../../settings.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** A line an action. It follows the battle, unless the reader has scrolled back. */
export function LogPanel() {
  const { table, pointer, reel, scene } = useBattle();
  const words = table.logWords.value;
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  const scrolled = useRef(0);
  const events = table.log.value;
  useLayoutEffect(() => {
    // Once a frame, since it lays the page out, and a frame can hold many events.
    const frame = requestAnimationFrame(
      () => following.current && list.current?.scrollTo(0, list.current.scrollHeight),
    );
    return () => cancelAnimationFrame(frame);
  }, [events]);
  const onScroll = ({
    currentTarget: { scrollHeight, scrollTop, clientHeight },
  }: {
    currentTarget: HTMLOListElement;
  }) => {
    const isAtEnd = scrollHeight - scrollTop - clientHeight < 24;
    if (isAtEnd || scrollTop < scrolled.current) following.current = isAtEnd;
    scrolled.current = scrollTop;
  };
  const sides = new Map([...scene.counters, ...scene.gone].map(({ id, side }) => [id, side]));
  const showPlace = ({ head, details }: Entry) => {
    const standing = table.scene.peek().counters.find(({ id }) => id === head.unit && !head.anonymous)?.at;
    const space = [head, ...details].find(({ at }) => at !== undefined)?.at ?? standing;
    pointer.spotlight.value = space === undefined ? null : { space };
    if (space !== undefined) void table.map?.bringIntoView(space, isStill.value ? 0 : 200);
  };
  const entries = entriesOf(events);
  const folded = reel?.linesFolded(entries.length) ?? 0;
  return (
    <ol class="log" ref={list} aria-label={ui('log.label')} onScroll={onScroll}>
      {reel && folded > 0 && (
        <li class="earlier">
          <button type="button" onClick={() => (reel.showsWholeLog.value = true)}>
            {ui('replay.earlier', { count: folded })}
          </button>
        </li>
      )}
      {entries.slice(folded).map((entry) => {
        const side = entry.head.side ?? sides.get(entry.head.unit ?? -1);
        return (
          <Line
            key={entry.head}
            entry={entry}
            words={words}
            onClick={showPlace}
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
  onClick(entry: Entry): void;
}

/** With more effects than this, a closed line tells only the last for each unit. */
const BRIEF = 3;

/** Redrawn only when it grows, since a long battle has thousands. */
const Line = memo(
  ({ entry, words, colour, onClick }: LineProps) => {
    const open = useSignal(false);
    const { head, details } = entry;
    const upshot = upshotOf(entry)
      .filter(
        ({ unit }, index, all) =>
          unit === undefined || all.length <= BRIEF || all.findLastIndex((later) => later.unit === unit) === index,
      )
      .map((event) => words.say(event));
    const line = useRef<HTMLLIElement>(null);
    useLayoutEffect(() => {
      if (open.value) line.current?.scrollIntoView({ block: 'nearest' });
    }, [open.value]);
    return (
      <li
        ref={line}
        data-type={head.type}
        data-ruling={isRuling(head) || undefined}
        style={colour === undefined ? undefined : inColour(colour)}
      >
        {details.length === 0 && (head.type === 'turn' || head.type === 'result') ? (
          words.say(head)
        ) : details.length === 0 ? (
          <button type="button" onClick={() => onClick(entry)}>
            {words.say(head)} {head.origin && <OriginTag origin={head.origin} />}
          </button>
        ) : (
          <details
            onToggle={({ currentTarget }) => {
              open.value = currentTarget.open;
              onClick(entry);
            }}
          >
            <summary>
              {words.say(head)} <b>{upshot.join(' ')}</b>
            </summary>
            {open.value && details.map((event) => <Detail key={event} event={event} words={words} />)}
          </details>
        )}
        <Cite event={head.key} figures={[head, ...details].flatMap(figuresIn)} />
      </li>
    );
  },
  (before: LineProps, after: LineProps) =>
    before.entry.details.length === after.entry.details.length &&
    before.words === after.words &&
    before.colour === after.colour,
);
