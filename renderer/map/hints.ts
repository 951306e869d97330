import { darker, INK } from '../../src/art/colours.ts';
import { bearing, between, distance, frame } from '../../src/art/geometry.ts';
import { mapBounds } from '../../src/art/ground.ts';
import { outlineOf } from '../../src/art/outline.ts';
import { Pen } from '../../src/art/pen.ts';
import type { Shape } from '../../src/art/shapes.ts';
import { heartOf, openSpot } from '../../src/art/spots.ts';
import type { Stand } from '../../src/art/stacks.ts';
import type { Board, Space } from '../../src/board/board.ts';
import { chip, TONES, WHITE } from './marks.ts';
import type { Hints } from './types.ts';

const SHADE = '#14201c';
const SHADE_OUT_OF_REACH = 0.42;

/** Lights some spaces by shading the rest of the sheet, so that the ground stays readable where it matters. */
export function washes(board: Board, spaces: Hints['spaces'], home: Space | undefined): Shape[] {
  if (spaces.length === 0) return [];
  const { left, top, right, bottom } = mapBounds(board);
  const lit = new Set([...spaces.map(({ space }) => space), ...(home === undefined ? [] : [home])]);
  // The sheet's edge runs the other way round from the outlines, which makes holes of them.
  const shade = outlineOf(board, [...lit])
    .trace(left, top, left, bottom, right, bottom, right, top)
    .close();
  return [
    shade.shape({ fill: SHADE, alpha: SHADE_OUT_OF_REACH }),
    ...spaces.flatMap(({ space, tone, tier }) => {
      const outline = outlineOf(board, [space], 6);
      return [
        outline.shape(tone === 'go' ? { fill: SHADE, alpha: 0.12 * (tier - 1) } : { fill: TONES[tone], alpha: 0.16 }),
        outline.shape({ stroke: tone === 'go' ? WHITE : TONES[tone], width: 2.8 / tier, alpha: 0.85 }),
      ];
    }),
  ];
}

/** Each keeps clear of the counters and of the place names. */
export function labels(
  board: Board,
  spaces: Hints['spaces'],
  stands: readonly Stand[],
  names: readonly Shape[],
): Shape[] {
  const size = board.scale === 'zones' ? 22 : 18;
  const lettered = names.map(({ bounds }) => bounds);
  return spaces.flatMap(({ space, tone, label }) =>
    label ? chip(label, openSpot(board, space, stands, lettered), tone, size) : [],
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
