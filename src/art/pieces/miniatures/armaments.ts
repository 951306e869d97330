import type { Armament } from '../../../board/pieces.ts';
import { FLAME, INK } from '../../drawing/colours.ts';
import { Pen } from '../../drawing/pen.ts';
import type { Shape } from '../../drawing/shapes.ts';

export const stroke = (width: number, ...numbers: number[]): Shape =>
  new Pen().trace(...numbers).shape({ stroke: INK, width });
const solid = (...numbers: number[]): Shape =>
  new Pen()
    .trace(...numbers)
    .close()
    .shape({ fill: INK });
export const dot = (x: number, y: number, radius: number): Shape =>
  new Pen().circle({ x, y }, radius).shape({ fill: INK });

const stock = () => solid(0, -1.5, 13, -2, 13, 2, 0, 5);

/** From the side. One that is held has its butt at 0,0 and points to the right; one that is served stands on y = 0. */
const OUTLINES: Record<Armament, () => Shape[]> = {
  rifle: () => [stock(), stroke(3.6, 12, 0, 29, 0), stroke(2.2, 29, -0.5, 40, -0.5)],
  'submachine-gun': () => [
    stroke(2.4, 3, 2, 10, 0),
    stroke(5, 10, 0, 25, 0),
    stroke(2.4, 25, 0, 31, 0),
    stroke(3.6, 22, 1, 22, 13),
  ],
  pistol: () => [stroke(3.6, 22, -1.5, 32, -1.5), stroke(3.8, 23, -1, 21.5, 5)],
  automatic: () => [
    ...[stock(), stroke(4.6, 12, 0, 27, 0), stroke(2.6, 27, 0, 40, 0)],
    ...[stroke(4.2, 20, -2, 21, -7, 24, -11), stroke(1.8, 31, 10, 35, 1, 39, 10)],
  ],
  'machine-gun': () => [
    ...[stock(), stroke(6, 12, 0, 36, 0), stroke(3, 36, 0, 42, 0), stroke(2, 30, 12, 35, 2, 40, 12)],
    new Pen().trace(19, 3, 21, 11, 19, 19).shape({ stroke: INK, width: 5.5, dash: [1.6, 1.2], butt: true }),
  ],
  rocket: () => [stroke(6.5, -14, -2, 28, -2), solid(27, -5, 34, -8, 42, -2, 34, 4, 27, 1), stroke(3, 16, 0, 16, 7)],
  'flame-thrower': () => [
    ...[stroke(8, -9, -1, -10, 13), stroke(3, 4, 5, 28, 1)],
    new Pen()
      .trace(29, 1, 35, -7, 36, -3, 43, -6, 39, 1, 42, 6, 34, 5)
      .close()
      .shape({ fill: FLAME, stroke: INK, width: 1 }),
  ],
  blade: () => [stroke(2.8, 19, 3, 36, -13), stroke(2.4, 19, -3, 26, 3)],
  mortar: () => [stroke(6.5, -8, -4, 10, -34), stroke(2.4, 5, -24, 17, 0), stroke(3.5, -15, -1, -1, -1)],
  tripod: () => [stroke(7, -14, -22, 10, -22), stroke(3, 10, -22, 24, -22), stroke(2.8, -14, 0, -2, -19, 12, 0)],
  gun: () => [
    ...[
      stroke(6.5, -9, -19, 6, -24),
      stroke(3.8, 6, -24, 23, -30),
      stroke(3, -1, -36, 5, -12),
      stroke(4, -2, -11, -27, -1),
    ],
    new Pen().circle({ x: 0, y: -10 }, 8.5).shape({ fill: '#d8d2bf', stroke: INK, width: 3.6 }),
    dot(0, -10, 2.6),
  ],
};

export const drawArmament = (arm: Armament): Shape[] => OUTLINES[arm]();

/** It stands on the ground, and its man kneels behind it. */
export const isServed = (arm: Armament | null): boolean => arm === 'mortar' || arm === 'tripod' || arm === 'gun';
