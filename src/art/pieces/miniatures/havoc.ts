import type { Board } from '../../../board/board.ts';
import type { Point } from '../../../board/grid.ts';
import type { Havoc, Litter } from '../../../board/pieces.ts';
import { FLAME, GOLD, INK, PAPER, RED } from '../../drawing/colours.ts';
import { frame, middleOf, oblong, shift, TURN } from '../../drawing/geometry.ts';
import { Pen, penOf } from '../../drawing/pen.ts';
import { noise, scatter, vary } from '../../drawing/scatter.ts';
import { extentOf, placed, type Shape } from '../../drawing/shapes.ts';
import { outlineOf } from '../../land/outline.ts';
import { drawArmament, isServed } from './armaments.ts';

/** A weapon that is served stands in the middle of its hex. Any other lies at its foot, where a base leaves it showing. */
export function drawLitter({ grid }: Board, { at, arm }: Litter): Shape[] {
  const weapon = drawArmament(arm);
  const { x, y } = middleOf(extentOf(weapon));
  const [ground, scale] = isServed(arm) ? [0, 1] : [24, 0.62];
  const patch = new Pen().loop(oblong(frame({ x: 0, y: 0 }), 34, isServed(arm) ? 27 : 15), 0.4);
  const shapes = [patch.shape({ fill: PAPER, alpha: 0.7 }), placed(weapon, { x: -x, y: -y })];
  return [placed(shapes, shift(grid.centre(at), ground / 2, ground), scale)];
}

const tongue = (pen: Pen, at: Point, size: number) =>
  pen
    .move(shift(at, 0, size * 0.6))
    .curve(shift(at, -size * 1.1, size * 0.5), shift(at, -size * 0.45, -size * 0.6))
    .curve(shift(at, -size * 0.1, -size * 0.2), shift(at, size * 0.1, -size * 1.4))
    .curve(shift(at, size * 1.3, size * 0.5), shift(at, 0, size * 0.6));

/** It covers the roofs that are printed on the map, but for those that still burn. */
export function drawHavoc(board: Board, { kind, spaces }: Havoc): Shape[] {
  const centres = spaces.map((space) => board.grid.centre(space));
  const strewn = (count: number, reach: number) => centres.flatMap((centre) => scatter(centre, count, reach));
  const area = outlineOf(board, spaces);
  if (kind === 'fire') {
    const flames = (share: number) => penOf(strewn(5, 28), (pen, at) => tongue(pen, at, vary(at, 1, 13, 19) * share));
    const smoke = penOf(strewn(3, 24), (pen, at) => pen.puff(shift(at, 14, -24), 20, 6, at.x));
    return [
      area.shape({ fill: '#3a1a0c', alpha: 0.45 }),
      smoke.shape({ fill: '#2b2824', alpha: 0.45 }),
      flames(1).shape({ fill: FLAME, stroke: RED, width: 2 }),
      flames(0.5).shape({ fill: GOLD }),
    ];
  }
  const lie = (at: Point) => frame(at, noise(at, 2) * TURN);
  const stones = penOf(strewn(kind === 'rubble' ? 22 : 9, 29), (pen, at) =>
    pen.polygon(oblong(lie(at), vary(at, 1, 3, 7), 3.2)),
  );
  const beams = penOf(strewn(3, 19), (pen, at) => pen.line(lie(at)(-14, 0), lie(at)(14, 0)));
  const walls = outlineOf(board, spaces, 8);
  return [
    area.shape({ fill: kind === 'rubble' ? '#a39b8b' : '#766b5c' }),
    beams.shape({ stroke: '#2f251b', width: 3.6 }),
    stones.shape({ fill: '#cfc6b2', stroke: '#4d453a', width: 1 }),
    ...(kind === 'ruin'
      ? [9, 6].map((width) =>
          walls.shape({ stroke: width > 6 ? INK : '#ddd3bd', width, dash: [34, 13, 16, 9], butt: true }),
        )
      : []),
  ];
}
