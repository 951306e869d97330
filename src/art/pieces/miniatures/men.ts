import type { Armament, POSES } from '../../../board/pieces.ts';
import { INK } from '../../drawing/colours.ts';
import { Pen } from '../../drawing/pen.ts';
import { placed, type Shape } from '../../drawing/shapes.ts';
import { dot, drawArmament, isServed, stroke } from './armaments.ts';

const head = (x: number, y: number): Shape[] => [
  dot(x + 0.5, y + 1, 4.4),
  new Pen()
    .move({ x: x - 7, y: y + 1 })
    .curve({ x: x - 6, y: y - 7 }, { x, y: y - 7 })
    .curve({ x: x + 6, y: y - 7 }, { x: x + 7.5, y: y - 0.5 })
    .close()
    .shape({ fill: INK }),
];

const held = (arm: Armament | null, x: number, y: number, scale = 1): Shape[] =>
  arm ? [placed(drawArmament(arm), { x, y }, scale)] : [];

const standing = (arm: Armament | null): Shape[] => [
  ...[...head(-9, -21), stroke(11, -10, -11, -11, 3)],
  ...[stroke(6.5, -9, 5, -2, 13, -2, 25), stroke(6.5, -13, 5, -15, 15, -20, 22)],
  arm ? stroke(4.2, -9, -11, 0, -4, 9, -10) : stroke(4.2, -9, -11, -2, -3, 5, -7),
  ...held(arm, -12, -12),
];

const kneeling = (arm: Armament | null): Shape[] => [
  ...[
    ...head(-19, -10),
    stroke(9.5, -20, -1, -22, 9),
    stroke(5.5, -21, 11, -13, 11, -14, 19),
    stroke(4, -19, -1, -9, 1),
  ],
  ...held(arm, 9, 19, 0.95),
];

const prone = (arm: Armament | null): Shape[] => [
  ...[...head(3, -4), stroke(10, -2, 6, -14, 9), stroke(6, -15, 10, -29, 11, -30, 7), stroke(4.2, 0, 6, 7, 12, 14, 5)],
  ...(isServed(arm) ? held(arm, 17, 14, 0.6) : held(arm, 1, 3, 0.76)),
];

const mounted = (arm: Armament | null): Shape[] => [
  ...[stroke(14, -17, 7, 7, 7), stroke(8, 9, 5, 17, -7), stroke(6, 17, -8, 26, -1), stroke(3, -22, 3, -28, 7, -28, 15)],
  ...[
    stroke(3.6, -18, 11, -21, 22),
    stroke(3.6, -13, 11, -11, 26),
    stroke(3.6, 6, 11, 5, 26),
    stroke(3.6, 10, 10, 18, 14, 16, 21),
  ],
  ...[stroke(8, -5, -13, -6, -1), placed(head(0, 0), { x: -5, y: -22 }, 0.85), stroke(3.4, -5, -13, 4, -12)],
  ...held(arm, -8, -15, 0.66),
];

/** A soldier's silhouette, facing right, within 33 of 0,0. */
export function drawMan(pose: (typeof POSES)[number], arm: Armament | null): Shape[] {
  return pose === 'prone'
    ? prone(arm)
    : pose === 'mounted'
      ? mounted(arm)
      : isServed(arm)
        ? kneeling(arm)
        : standing(arm);
}
