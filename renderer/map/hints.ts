import { darker, INK } from '../../src/art/colours.ts';
import { bearing, between, distance, frame } from '../../src/art/geometry.ts';
import { outlineOf } from '../../src/art/outline.ts';
import { Pen } from '../../src/art/pen.ts';
import type { Shape } from '../../src/art/shapes.ts';
import { heartOf, openSpot } from '../../src/art/spots.ts';
import type { Stand } from '../../src/art/stacks.ts';

import type { Board, Space } from '../../src/board/board.ts';
import { chip, TONES, WHITE } from './marks.ts';
import type { Hints } from './types.ts';

export function washes(board: Board, spaces: Hints['spaces']): Shape[] {
  return spaces.flatMap(({ space, tone, tier }) => {
    const outline = outlineOf(board, [space], 3);
    const strength = 1 / (0.45 + 0.55 * tier);
    return [
      outline.shape({ fill: WHITE, alpha: 0.4 * strength }),
      outline.shape({ fill: TONES[tone], alpha: 0.19 * strength }),
      outline.shape({ stroke: TONES[tone], width: 1.4 + 2 * strength, alpha: 0.9 }),
    ];
  });
}

export function labels(board: Board, spaces: Hints['spaces'], stands: readonly Stand[]): Shape[] {
  const size = board.scale === 'zones' ? 22 : 18;
  return spaces.flatMap(({ space, tone, label }) =>
    label ? chip(label, openSpot(board, space, stands), tone, size) : [],
  );
}

export function hoverOutline(board: Board, space: Space): Shape[] {
  const outline = outlineOf(board, [space]);
  return [
    outline.shape({ fill: WHITE, alpha: 0.14 }),
    outline.shape({ stroke: INK, width: 6, alpha: 0.55 }),
    outline.shape({ stroke: WHITE, width: 3.4 }),
  ];
}

/** It stops short of the middle of the last space, where the label is. */
export function pathArrow(board: Board, path: readonly Space[]): Shape[] {
  const points = path.filter((space, step) => space !== path[step - 1]).map((space) => heartOf(board, space));
  const [start, before, end] = [points[0], points.at(-2), points.at(-1)];
  if (!start || !before || !end) return [];
  const size = board.scale === 'zones' ? 1 : 0.72;
  const neck = between(end, before, Math.min(0.8, (40 * size) / distance(before, end)));
  const head = frame(neck, bearing(before, end), size);
  const turns = points.slice(1, -1);
  const shaft = new Pen().move(start);
  for (const [index, turn] of turns.entries()) {
    const next = turns[index + 1];
    shaft.curve(turn, next ? between(turn, next) : neck);
  }
  if (turns.length === 0) shaft.line(start, neck);
  const tip = new Pen().polygon([head(-3, -15), head(24, 0), head(-3, 15)]);
  const colour = darker(TONES.go, 0.3);
  return [
    shaft.shape({ stroke: WHITE, width: 14 * size }),
    tip.shape({ stroke: WHITE, width: 5 * size }),
    shaft.shape({ stroke: colour, width: 9 * size }),
    tip.shape({ fill: colour }),
  ];
}
