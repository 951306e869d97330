import { item } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import type { Point } from '../../board/grid.ts';
import { darker, INK, inkOn, PAPER } from '../drawing/colours.ts';
import {
  type Bounds,
  bearing,
  between,
  distance,
  frame,
  mean,
  overlap,
  shift,
  squareAbout,
} from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import { type Shape, text, textWidth } from '../drawing/shapes.ts';
import { outlineOf } from '../land/outline.ts';
import { heartOf } from '../pieces/spots.ts';

// What a designer draws on the map: arrows, areas and their labels. A `faint` one is not the one being worked on.

export const middleOfPlace = (board: Board, spaces: readonly Space[]): Point =>
  mean(spaces.map((space) => heartOf(board, space)));

/** A curve through some points, with its head at the last. A `dashed` one waits for a condition. */
export function planArrow(
  points: readonly Point[],
  colour: string,
  faint: boolean,
  dashed: boolean,
): { shaft: Shape[]; head: Shape[] } {
  const through = points.filter((point, index) => index === 0 || distance(point, item(points, index - 1)) > 1);
  if (through.length < 2) return { shaft: [], head: [] };
  const [before, end] = [item(through, through.length - 2), item(through, through.length - 1)];
  const size = faint ? 0.6 : 1;
  const neck = between(end, before, Math.min(0.6, (faint ? 24 : 46) / distance(before, end)));
  const stops = [...through.slice(0, -1), neck];
  const shaft = new Pen().move(item(stops, 0));
  // Each stretch is two parabolas, so that the line passes through every waypoint without a kink.
  for (let step = 1; step < stops.length; step++) {
    const [from, to] = [item(stops, step - 1), item(stops, step)];
    const pull = (at: Point, behind: Point, ahead: Point, way: number) =>
      frame(at, bearing(behind, ahead))((way * distance(from, to)) / 4, 0);
    const [out, back] = [pull(from, stops[step - 2] ?? from, to, 1), pull(to, from, stops[step + 1] ?? to, -1)];
    shaft.curve(out, between(out, back)).curve(back, to);
  }
  const head = frame(neck, bearing(before, end), size);
  const tip = new Pen().polygon([head(-4, -19), head(32, 0), head(-4, 19), head(2, 0)]);
  const [ink, alpha] = [darker(colour, 0.12), faint ? 0.6 : 1];
  return {
    shaft: [
      shaft.shape({ stroke: PAPER, width: 15 * size, alpha: alpha * 0.8 }),
      shaft.shape({
        stroke: ink,
        width: 9.5 * size,
        alpha,
        ...(dashed && { dash: [20 * size, 9 * size], butt: true }),
      }),
    ],
    head: [tip.shape({ stroke: PAPER, width: 5 * size, alpha: alpha * 0.8 }), tip.shape({ fill: ink, alpha })],
  };
}

export function areaMark(board: Board, spaces: readonly Space[], colour: string, faint = false): Shape[] {
  if (spaces.length === 0) return [];
  const outline = outlineOf(board, spaces, 6);
  return [
    outline.shape({ fill: colour, alpha: faint ? 0.12 : 0.28 }),
    outline.shape({ stroke: PAPER, width: faint ? 4 : 6.5, alpha: 0.8 }),
    outline.shape({ stroke: colour, width: faint ? 2 : 3.5, dash: [9, 6], butt: true }),
  ];
}

export const HANDLE_RADIUS = 13;

export const handle = (at: Point, colour: string): Shape[] => [
  new Pen().circle(at, HANDLE_RADIUS - 3).shape({ fill: PAPER, stroke: darker(colour, 0.25), width: 4.5 }),
];

/** A few words on a tab. */
export interface Tag {
  words: string;
  at: Point;
  colour: string;
}

/** Each steps down until it is clear of those before it. */
export function labels(tags: readonly Tag[]): Shape[] {
  const taken: Bounds[] = [];
  return tags.flatMap(({ words, at, colour }) => {
    const size = 19;
    const half = Math.min(150, textWidth(words, 'label', size) / 2 + 9);
    const boxAt = (middle: Point) => ({ ...squareAbout(middle, 13), left: middle.x - half, right: middle.x + half });
    let middle = at;
    while (taken.some((box) => overlap(box, boxAt(middle)))) middle = shift(middle, 0, 28);
    taken.push(boxAt(middle));
    return [
      new Pen().box(boxAt(middle), 6).shape({ fill: colour, stroke: INK, width: 1.2 }),
      text(words, middle, { font: 'label', size, fill: inkOn(colour), maxWidth: 2 * half - 10 }),
    ];
  });
}
