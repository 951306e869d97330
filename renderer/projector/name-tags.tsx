import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Bounds, between, clamp, distance, middleOf, overlap, widthOf } from '../../src/art/drawing/geometry.ts';
import { lowest } from '../../src/board/basics.ts';
import type { Point } from '../../src/board/grid.ts';
import type { Counter } from '../../src/board/pieces.ts';
import { useRulebook } from '../dice/rulebook.ts';
import type { MapView } from '../map/types.ts';

/** Who is at the centre of things. */
export interface Cast {
  counters: readonly Counter[];
  acting: Counter[];
  /** Who is attacking whom. */
  unit?: number;
  target?: number;
}

interface Props {
  map: MapView | null;
  moves: Signal<number>;
  cast: Cast;
  styleOf(counter: Counter): Record<string, string>;
}

/** Where a tag may go, as steps across and down from its counter, the best first. */
const PLACES = [1, 2].flatMap((far) =>
  [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [1, -1],
    [-1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x = 0, y = 0]) => ({ x: x * far, y: y * far })),
);
const GAP = 10;
/** How much worse it is to cover a tag or an acting counter than any other counter. */
const WORSE = 20;

const radiusOf = (square: Bounds) => widthOf(square) * 0.72;
const rimToward = (square: Bounds, point: Point) =>
  between(middleOf(square), point, Math.min(1, radiusOf(square) / distance(middleOf(square), point)));
const line = (from: Point, to: Point) => `M${from.x} ${from.y}L${to.x} ${to.y}`;

/** The counters that are acting, ringed, with their names large where those cover least. */
export function NameTags({ map, moves, cast: { counters, acting, unit = -1, target = -1 }, styleOf }: Props) {
  const { words } = useRulebook();
  const [list, leaders] = [useRef<HTMLDivElement>(null), useRef<SVGPathElement>(null)];
  void moves.value;
  const squares = acting.map(({ id }) => map?.boundsOfCounter(id));
  const [from, to] = [unit, target].map((id) => map?.boundsOfCounter(id));
  useLayoutEffect(() => {
    const pane = list.current?.getBoundingClientRect();
    const taken = squares.flatMap((square) => square ?? []);
    const others = acting.length > 0 ? counters.flatMap(({ id }) => map?.boundsOfCounter(id) ?? []) : [];
    const covered = (box: Bounds, things: Bounds[]) => things.filter((thing) => overlap(box, thing)).length;
    let path = '';
    for (const [index, tag] of [...(list.current?.querySelectorAll('li') ?? [])].entries()) {
      const square = squares[index];
      tag.style.visibility = square && pane && overlap(square, pane) ? '' : 'hidden';
      if (!square || !pane || tag.style.visibility) continue;
      const boxes = PLACES.map((place) => boxBeside(square, place, tag, pane));
      const box = lowest(boxes, (one) => WORSE * covered(one, taken) + covered(one, others)) ?? square;
      const { x, y } = middleOf(square);
      const nearest = { x: clamp(x, box.left, box.right), y: clamp(y, box.top, box.bottom) };
      tag.style.translate = `${box.left - pane.left}px ${box.top - pane.top}px`;
      path += line(rimToward(square, nearest), nearest);
      taken.push(box);
    }
    leaders.current?.setAttribute('d', path);
  });
  return (
    <div class="name-tags" ref={list}>
      <svg aria-hidden="true">
        {from && to && <path class="attack" d={line(rimToward(from, middleOf(to)), rimToward(to, middleOf(from)))} />}
        {squares.map(
          (square, index) =>
            square && <circle key={index} cx={middleOf(square).x} cy={middleOf(square).y} r={radiusOf(square)} />,
        )}
        <path ref={leaders} />
      </svg>
      <ul>
        {acting.map((counter) => (
          <li key={counter.id} style={styleOf(counter)}>
            {counter.faceDown ? words.word('unit.unknown') : words.text(counter.name)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function boxBeside(square: Bounds, { x, y }: Point, tag: HTMLElement, pane: Bounds): Bounds {
  const along = (step: number, from: number, to: number, length: number, least: number, most: number) => {
    const further = (Math.abs(step) - 1) * tag.offsetHeight + GAP;
    const start = step === 0 ? (from + to - length) / 2 : step > 0 ? to + further : from - length - further;
    return Math.max(least, Math.min(start, most - length));
  };
  const left = along(x, square.left, square.right, tag.offsetWidth, pane.left, pane.right);
  const top = along(y, square.top, square.bottom, tag.offsetHeight, pane.top, pane.bottom);
  return { left, top, right: left + tag.offsetWidth, bottom: top + tag.offsetHeight };
}
