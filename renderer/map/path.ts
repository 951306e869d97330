import { darker } from '../../src/art/drawing/colours.ts';
import { bearing, between, distance, type Frame, frame } from '../../src/art/drawing/geometry.ts';
import { Pen } from '../../src/art/drawing/pen.ts';
import { Route } from '../../src/art/drawing/route.ts';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import { heartOf } from '../../src/art/pieces/spots.ts';
import { item } from '../../src/board/basics.ts';
import type { Board, Space } from '../../src/board/board.ts';
import type { Point } from '../../src/board/grid.ts';
import { TONES, WHITE } from './marks.ts';

interface Arrow {
  readonly shaft: Pen;
  readonly head: Frame;
}

/** It stops short of the middle of the last space, where a label or a ghost is. */
export function pathArrow(board: Board, path: readonly Space[]): Shape[] {
  const points = path.filter((space, step) => space !== path[step - 1]).map((space) => heartOf(board, space));
  if (points.length < 2) return [];
  const { shaft, head } = board.scale === 'zones' ? throughZones(points) : throughHexes(points);
  const tip = new Pen().polygon([head(-3, -15), head(24, 0), head(-3, 15)]);
  const colour = darker(TONES.go, 0.3);
  return [
    shaft.shape({ stroke: WHITE, width: 14 }),
    tip.shape({ stroke: WHITE, width: 5 }),
    shaft.shape({ stroke: colour, width: 9 }),
    tip.shape({ fill: colour }),
  ];
}

function throughZones(points: readonly Point[]): Arrow {
  const [start, before, end] = [item(points, 0), item(points, points.length - 2), item(points, points.length - 1)];
  const neck = between(end, before, Math.min(0.8, 40 / distance(before, end)));
  const turns = points.slice(1, -1);
  const shaft = new Pen().move(start);
  for (const [index, turn] of turns.entries()) {
    const next = turns[index + 1];
    shaft.curve(turn, next ? between(turn, next) : neck);
  }
  if (turns.length === 0) shaft.line(start, neck);
  return { shaft, head: frame(neck, bearing(before, end)) };
}

function throughHexes(points: readonly Point[]): Arrow {
  const route = new Route(points);
  const neck = Math.max(route.length / 2, route.length - 54);
  return {
    shaft: new Pen().line(...route.stretch(0, neck)),
    head: frame(route.at(neck), route.bearingAt(neck + 8, 14)),
  };
}
