import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Bounds, overlap } from '../../src/art/geometry.ts';
import { lowest } from '../../src/board/basics.ts';
import type { Counter } from '../../src/board/pieces.ts';
import { useRulebook } from '../common/rulebook.ts';
import type { MapView } from '../map/types.ts';

interface Props {
  map: MapView | null;
  moves: Signal<number>;
  counters: Counter[];
  styleOf(counter: Counter): Record<string, string>;
}

/** Where a tag may go, as steps across and down from its counter, the best first. */
const PLACES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, -2],
  [0, 2],
] as const;

/** The names of the counters that are acting, large, each where it covers no other tag and none of them. */
export function NameTags({ map, moves, counters, styleOf }: Props) {
  const { words } = useRulebook();
  const list = useRef<HTMLUListElement>(null);
  void moves.value;
  useLayoutEffect(() => {
    const pane = list.current?.getBoundingClientRect();
    const squares = counters.map(({ id }) => map?.boundsOfCounter(id));
    const taken = squares.flatMap((square) => square ?? []);
    for (const [index, tag] of [...(list.current?.querySelectorAll('li') ?? [])].entries()) {
      const square = squares[index];
      tag.style.visibility = square && pane && overlap(square, pane) ? '' : 'hidden';
      if (!square || !pane) continue;
      const boxes = PLACES.map((place) => boxBeside(square, place, tag, pane));
      const box = lowest(boxes, (one) => taken.filter((other) => overlap(one, other)).length) ?? square;
      tag.style.translate = `${box.left - pane.left}px ${box.top - pane.top}px`;
      taken.push(box);
    }
  });
  return (
    <ul class="name-tags" ref={list}>
      {counters.map((counter) => (
        <li key={counter.id} style={styleOf(counter)}>
          {counter.faceDown ? words.word('unit.unknown') : words.text(counter.name)}
        </li>
      ))}
    </ul>
  );
}

const GAP = 3;

function boxBeside(square: Bounds, [across, down]: readonly [number, number], tag: HTMLElement, pane: Bounds): Bounds {
  const along = (step: number, from: number, to: number, length: number, least: number, most: number) => {
    const further = (Math.abs(step) - 1) * (length + GAP) + GAP;
    const start = step === 0 ? (from + to - length) / 2 : step > 0 ? to + further : from - length - further;
    return Math.max(least, Math.min(start, most - length));
  };
  const left = along(across, square.left, square.right, tag.offsetWidth, pane.left, pane.right);
  const top = along(down, square.top, square.bottom, tag.offsetHeight, pane.top, pane.bottom);
  return { left, top, right: left + tag.offsetWidth, bottom: top + tag.offsetHeight };
}
