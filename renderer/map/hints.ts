import { FLAME, GOLD, INK } from '../../src/art/drawing/colours.ts';
import { times } from '../../src/art/drawing/geometry.ts';
import { Pen, penOf } from '../../src/art/drawing/pen.ts';
import { clipped, placed, type Shape, type Style } from '../../src/art/drawing/shapes.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import { outlineOf } from '../../src/art/land/outline.ts';
import { groupBy } from '../../src/art/land/survey.ts';
import { rimOf } from '../../src/art/pieces/close-order/pieces.ts';
import { fillsHex } from '../../src/art/pieces/close-order/tile.ts';
import { COUNTER_SIZE, drawCounter } from '../../src/art/pieces/counter.ts';
import { heartOf, openSpot, standGhosts } from '../../src/art/pieces/spots.ts';
import type { Stand } from '../../src/art/pieces/stacks.ts';
import { lowest } from '../../src/board/basics.ts';
import type { Board, Space } from '../../src/board/board.ts';
import { chip, TONES, WHITE } from './marks.ts';
import type { Backdrop, Hints, Tone } from './types.ts';

const SHADE = '#14201c';
const SHADE_OUT_OF_REACH = 0.42;
const HATCH = 19;

/** The lit spaces, and the occupied hexes in their midst: a dark hole would blur the outline of the piece in it. */
export function withoutHoles(board: Board, spaces: Hints['spaces'], stands: readonly Stand[]): Hints['spaces'] {
  if (board.scale === 'zones') return spaces;
  const lit = new Map(spaces.map((hint) => [hint.space, hint]));
  const occupied = new Set(stands.map(({ counter }) => counter.at));
  const filled = [...occupied].flatMap((space) => {
    const open = board.links(space).filter(({ to }) => !occupied.has(to));
    const beside = open.flatMap(({ to }) => lit.get(to) ?? []);
    const like = lowest(beside, ({ tier }) => tier);
    return like && !lit.has(space) && beside.length * 2 > open.length ? [{ ...like, space }] : [];
  });
  return [...spaces, ...filled];
}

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
    ...(board.scale === 'zones' ? litZones(board, spaces) : litRegions(board, spaces, home)),
  ];
}

const tint = (tone: Tone, tier: number): Style =>
  tone === 'go' ? { fill: SHADE, alpha: 0.12 * (tier - 1) } : { fill: TONES[tone], alpha: 0.16 };
const edgeColour = (tone: Tone) => (tone === 'go' ? WHITE : TONES[tone]);

function litZones(board: Board, spaces: Hints['spaces']): Shape[] {
  return spaces.flatMap(({ space, tone, tier }) => {
    const outline = outlineOf(board, [space], 6);
    return [
      outline.shape(tint(tone, tier)),
      outline.shape({ stroke: edgeColour(tone), width: 2.8 / tier, alpha: 0.85 }),
    ];
  });
}

/** Hexes are too many to ring one by one. Each tone has one bold outline, and its last tier is hatched. */
function litRegions(board: Board, spaces: Hints['spaces'], home: Space | undefined): Shape[] {
  return [...groupBy(spaces, ({ tone }) => tone)].flatMap(([tone, lit]) => {
    const stroke = edgeColour(tone);
    const tiers = [...groupBy(lit, ({ tier }) => tier)].flatMap(([tier, some]) => {
      const region = outlineOf(
        board,
        some.map(({ space }) => space),
      );
      return [
        region.shape(tint(tone, Math.min(tier, 2))),
        ...(tier > 2 ? [hatching(region, stroke)] : []),
        ...(tier > 1 ? [region.shape({ stroke, width: 2, alpha: 0.75 })] : []),
      ];
    });
    const whole = new Set([...lit.map(({ space }) => space), ...(tone === 'go' && home !== undefined ? [home] : [])]);
    const border = outlineOf(board, [...whole]);
    return [...tiers, border.shape({ stroke: INK, width: 7.5, alpha: 0.4 }), border.shape({ stroke, width: 4 })];
  });
}

function hatching(region: Pen, stroke: string): Shape {
  const { left, top, right, bottom } = region.bounds;
  const drop = bottom - top;
  const lines = penOf(
    times(Math.ceil((right - left + drop) / HATCH), (index) => left + index * HATCH),
    (pen, x) => pen.trace(x, top, x - drop, bottom),
  );
  return clipped([lines.shape({ stroke, width: 3, alpha: 0.5 })], region);
}

/** The hexes within a blast's radius, and a cross where it is aimed. */
export function blastArea(board: Board, { at, radius }: NonNullable<Hints['blast']>): Shape[] {
  const area = outlineOf(
    board,
    board.spaces.filter((space) => board.distance(space, at) <= radius),
  );
  const { x, y } = heartOf(board, at);
  const cross = new Pen()
    .circle({ x, y }, 15)
    .trace(x - 26, y, x + 26, y)
    .trace(x, y - 26, x, y + 26);
  return [
    area.shape({ fill: FLAME, alpha: 0.4 }),
    area.shape({ stroke: INK, width: 9, alpha: 0.7 }),
    area.shape({ stroke: GOLD, width: 5, dash: [16, 9], butt: true }),
    cross.shape({ stroke: WHITE, width: 7 }),
    cross.shape({ stroke: TONES.attack, width: 3.5 }),
  ];
}

/** The counters as they would stand after a move, without their markers. */
export function ghosts(
  { board, colours, language }: Backdrop,
  landings: Hints['landings'],
  stands: readonly Stand[],
): Shape[] {
  const moved = landings.flatMap(({ unit, at, facing }) => {
    const counter = stands.find((stand) => stand.counter.id === unit)?.counter;
    return counter
      ? [{ ...counter, at, facing: facing ?? counter.facing, badges: [], chit: undefined, spent: false }]
      : [];
  });
  return standGhosts(board, moved, stands).map(({ counter, size, ...at }) => {
    const rim = fillsHex(counter)
      ? [rimOf(counter)(4).shape({ stroke: WHITE, width: 6, dash: [12, 7], butt: true })]
      : [];
    const piece = drawCounter(counter, colours[counter.side], language, { distant: true });
    return placed([...rim, ...piece], at, size / COUNTER_SIZE);
  });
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
