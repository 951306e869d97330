import { INK, PAPER, RED } from '../../src/art/drawing/colours.ts';
import { Pen } from '../../src/art/drawing/pen.ts';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import { outlineOf } from '../../src/art/land/outline.ts';
import { heartOf } from '../../src/art/pieces/spots.ts';
import type { Board, Space } from '../../src/board/board.ts';
import type { Point } from '../../src/board/grid.ts';
import { WHITE } from './marks.ts';
import type { Thread, Way } from './types.ts';

const CLEAR = '#177a3d';

function cross({ x, y }: Point): Shape[] {
  const strokes = new Pen().trace(x - 11, y - 11, x + 11, y + 11).trace(x - 11, y + 11, x + 11, y - 11);
  return [strokes.shape({ stroke: WHITE, width: 12 }), strokes.shape({ stroke: RED, width: 6.5 })];
}

function ringed(board: Board, spaces: readonly Space[]): Shape[] {
  return spaces.flatMap((space) => {
    const outline = outlineOf(board, [space], 3);
    return [outline.shape({ fill: RED, alpha: 0.18 }), outline.shape({ stroke: RED, width: 4.5 })];
  });
}

/** Unbroken if it is clear; dashed if it is not, with a cross on each place that blocks it. */
export function sightThread(board: Board, { from, ends, blockers }: Thread): Shape[] {
  const eye = [outlineOf(board, [from], 3).shape({ stroke: INK, width: 4.5 })];
  if (!ends) return eye;
  const points = ends.map((hex) => board.grid.centre(hex));
  const line = new Pen().line(...points);
  const blocked = blockers.length > 0;
  const stroke = blocked ? RED : CLEAR;
  return [
    ...eye,
    ...ringed(board, blockers),
    line.shape({ stroke: WHITE, width: 9 }),
    line.shape({ stroke, width: 5, ...(blocked && { dash: [16, 10], butt: true }) }),
    ...points.map((point) => new Pen().circle(point, 8).shape({ fill: stroke, stroke: WHITE, width: 3 })),
    ...blockers.flatMap((space) => cross(heartOf(board, space))),
  ];
}

/** A move that is only being thought about is dotted. One that cannot be made ends in a cross. */
export function dottedWay(board: Board, { path, barred }: Way): Shape[] {
  const points = path.map((space) => heartOf(board, space));
  const end = points.at(-1);
  if (!end) return [];
  const line = new Pen().line(...points);
  return [
    line.shape({ stroke: PAPER, width: 12, dash: [0, 16] }),
    line.shape({ stroke: INK, width: 7.5, dash: [0, 16] }),
    ...(barred ? cross(end) : [new Pen().circle(end, 9).shape({ fill: INK, stroke: PAPER, width: 3 })]),
  ];
}
