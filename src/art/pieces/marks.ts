import { item, type Pair } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import type { Point } from '../../board/grid.ts';
import { HEX_RADIUS } from '../../board/grid.ts';
import type { Mark, Track } from '../../board/pieces.ts';
import { darker, GOLD, INK, inkOn, PAPER, SHADOW } from '../drawing/colours.ts';
import { bearing, between, clamp, distance, frame, ORIGIN, polar, shift, TURN } from '../drawing/geometry.ts';
import { Pen, penOf } from '../drawing/pen.ts';
import { clipped, inked, placed, type Shape, text } from '../drawing/shapes.ts';
import { outlineOf } from '../land/outline.ts';
import { drawBadge } from './badges.ts';
import { drawHavoc, drawLitter } from './miniatures/havoc.ts';
import { heartOf } from './spots.ts';

/** From the middle of a counter to its edge, in map units. */
const CLEARANCE = 30;

/** What the rules have laid on the map: the part that goes under the counters, and the part that goes over them. */
export function drawMarks(
  board: Board,
  marks: readonly Mark[],
  colours: Pair<string>,
): { under: Shape[]; over: Shape[] } {
  const drawn = marks.map((mark) => {
    if (!('side' in mark)) return { under: 'at' in mark ? drawLitter(board, mark) : drawHavoc(board, mark), over: [] };
    const colour = colours[mark.side];
    if ('path' in mark) return { under: track(board, mark, colour), over: [] };
    if ('at' in mark) return { under: [], over: horses(heartOf(board, mark.at), colour) };
    if ('spaces' in mark)
      return { under: mark.kind === 'zone' ? zone(board, mark.spaces, colour) : range(board, mark.spaces), over: [] };
    const [from, to] = [heartOf(board, mark.from), heartOf(board, mark.to)];
    if (mark.kind === 'arrow' && board.distance(mark.from, mark.to) === 1)
      return { under: [], over: dart(from, to, colour) };
    return mark.kind === 'arrow'
      ? { under: arrow(from, to, colour, mark.sealed ?? false), over: [] }
      : { under: tape(from, to, colour), over: peg(to, colour, mark.label ?? '') };
  });
  return { under: inked(drawn.flatMap(({ under }) => under)), over: drawn.flatMap(({ over }) => over) };
}

/** Hatched, and edged in its side's colour. */
function zone(board: Board, spaces: readonly Space[], colour: string): Shape[] {
  if (spaces.length === 0) return [];
  const area = outlineOf(board, spaces, 3);
  const ink = darker(colour, 0.4);
  const hatching = penOf(spaces, (pen, space) => {
    const at = frame(board.grid.centre(space), -TURN / 8);
    for (const across of [-24, -12, 0, 12, 24]) pen.line(at(-HEX_RADIUS, across), at(HEX_RADIUS, across));
  });
  return [
    area.shape({ fill: colour, alpha: 0.22 }),
    clipped([hatching.shape({ stroke: ink, width: 2, alpha: 0.4 })], area),
    area.shape({ stroke: ink, width: 2, alpha: 0.75 }),
  ];
}

/** In gold, as the unit in hand is ringed. */
function range(board: Board, spaces: readonly Space[]): Shape[] {
  const border = outlineOf(board, spaces, 2);
  return [border.shape({ stroke: INK, width: 7.5, alpha: 0.75 }), border.shape({ stroke: GOLD, width: 4.5 })];
}

/** It swells toward its head and bows to its left, so that two units that charge each other have an arrow each. */
function arrow(from: Point, to: Point, colour: string, sealed: boolean): Shape[] {
  const length = distance(from, to) - CLEARANCE;
  if (length <= 0) return [];
  const bow = clamp((length - 60) * 0.1, 0, 34);
  const at = frame(from, bearing(from, to));
  const pull = at(length / 2, -bow - 4);
  const tip = polar(to, bearing(to, pull), CLEARANCE);
  const head = frame(tip, bearing(pull, tip));
  const outline = new Pen()
    .line(head(-25, -6.5), head(-29, -17), tip, head(-29, 17), head(-25, 6.5))
    .curve(at(length / 2, -bow + 1), at(0, 3))
    .curve(from, at(0, -3))
    .curve(at(length / 2, -bow - 9), head(-25, -6.5))
    .close();
  const edge = darker(colour, 0.6);
  return [
    outline.shape({ stroke: PAPER, width: 5.5, alpha: 0.6 }),
    outline.shape({ fill: colour, alpha: sealed ? 0.42 : 0.92 }),
    outline.shape(sealed ? { stroke: edge, width: 2.2, dash: [9, 6], butt: true } : { stroke: edge, width: 1.8 }),
  ];
}

/** Between neighbours an arrow would be hidden, so it is only a head, over the side that they share. */
function dart(from: Point, to: Point, colour: string): Shape[] {
  const at = frame(between(from, to), bearing(from, to));
  const head = new Pen().polygon([at(14, 0), at(-9, 14), at(-4, 0), at(-9, -14)]);
  return [head.shape({ stroke: PAPER, width: 6 }), head.shape({ fill: colour, stroke: INK, width: 1.8 })];
}

/** A trail is dotted, with a target on each spot. A run is a broad band, with a chevron on each. */
function track(board: Board, { kind, path, spots }: Track, colour: string): Shape[] {
  const points = path.map((space) => heartOf(board, space));
  const [line, ink] = [new Pen().line(...points), darker(colour, 0.45)];
  if (kind === 'trail') {
    const rings = penOf(spots, (pen, space) => pen.circle(heartOf(board, space), 11));
    const centres = penOf(spots, (pen, space) => pen.circle(heartOf(board, space), 4));
    return [
      line.shape({ stroke: PAPER, width: 9, alpha: 0.55 }),
      line.shape({ stroke: ink, width: 5.5, dash: [0.1, 11] }),
      rings.shape({ fill: PAPER, stroke: ink, width: 3.5 }),
      centres.shape({ fill: colour }),
    ];
  }
  const heading = bearing(item(points, 0), item(points, points.length - 1));
  const chevrons = penOf(spots, (pen, space) => {
    const at = frame(heartOf(board, space), heading);
    pen.line(at(-7, -12), at(7, 0), at(-7, 12));
  });
  return [
    line.shape({ stroke: PAPER, width: 44, alpha: 0.6 }),
    line.shape({ stroke: colour, width: 38, alpha: 0.85 }),
    chevrons.shape({ stroke: inkOn(colour), width: 6 }),
  ];
}

/** Their badge, on a disc of their side's colour, in a corner of the hex. */
function horses(middle: Point, colour: string): Shape[] {
  const disc = new Pen().circle(ORIGIN, 14.5).shape({ fill: colour, stroke: INK, width: 1.5 });
  return [placed([disc, ...drawBadge('horses')], shift(middle, -20, 20), 1.1)];
}

function tape(from: Point, to: Point, colour: string): Shape[] {
  const line = new Pen().line(from, to);
  return [
    line.shape({ stroke: PAPER, width: 7, alpha: 0.45 }),
    line.shape({ stroke: darker(colour, 0.45), width: 4, dash: [0.1, 9] }),
  ];
}

/** A pin with a round head, which leans out of its hex so as to hide little of a counter there. */
function peg(at: Point, colour: string, label: string): Shape[] {
  const top = shift(at, 12, -58);
  const [pin, head] = [new Pen().line(at, top), new Pen().circle(top, 18)];
  return [
    placed([head.shape({ fill: SHADOW, alpha: 0.3 })], { x: 3, y: 4 }),
    pin.shape({ stroke: PAPER, width: 6.5 }),
    new Pen().circle(at, 4.5).shape({ fill: INK, stroke: PAPER, width: 1.6 }),
    head.shape({ stroke: PAPER, width: 5.5 }),
    pin.shape({ stroke: INK, width: 3 }),
    head.shape({ fill: colour, stroke: INK, width: 1.5 }),
    text(label, top, { font: 'figure', size: 25, fill: inkOn(colour), maxWidth: 29 }),
  ];
}
