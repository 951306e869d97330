import type { Armament, Hull } from '../../../board/pieces.ts';
import { darker, INK, lighter } from '../../drawing/colours.ts';
import { type Frame, frame, radians } from '../../drawing/geometry.ts';
import { Pen, penOf } from '../../drawing/pen.ts';
import type { Shape } from '../../drawing/shapes.ts';
import { facingFrame } from '../close-order/tile.ts';

/** Half the width and half the length of each. */
export const HULL_SIZES: Record<Hull, readonly [number, number]> = {
  motorcycle: [24, 34],
  jeep: [24, 37],
  truck: [25, 45],
  'half-track': [26, 45],
  tank: [31, 42],
};

const TYRE = '#1d1a16';

/** A vehicle from above, pointing along its heading. Its frame has x to its right and y to its rear. */
export function drawHull(hull: Hull, arm: Armament | null, heading: number, turret: number, colour: string): Shape[] {
  const at = facingFrame(heading);
  const plate = (left: number, top: number, right: number, bottom: number, fill: string, on: Frame = at) =>
    new Pen()
      .loop([on(left, top), on(right, top), on(right, bottom), on(left, bottom)], 0.12)
      .shape({ fill, stroke: INK, width: 1.5 });
  const wheels = (x: number, ...ys: number[]) =>
    ys.flatMap((y) => [-x, x].map((side) => plate(side - 4, y - 7, side + 4, y + 7, TYRE)));
  const tracks = (x: number, top: number, bottom: number) =>
    [-x, x].flatMap((side) => [
      plate(side - 5.5, top, side + 5.5, bottom, TYRE),
      new Pen()
        .line(at(side, top + 2), at(side, bottom - 2))
        .shape({ stroke: '#8b8574', width: 8, dash: [1.6, 3.4], butt: true }),
    ]);
  const ribs = (x: number, ...ys: number[]) =>
    penOf(ys, (pen, y) => pen.line(at(-x, y), at(x, y))).shape({ stroke: INK, width: 1.3, alpha: 0.6 });
  const [paint, shade, pale, glass] = [lighter(colour, 0.12), darker(colour, 0.45), lighter(colour, 0.45), '#cfe6ee'];
  const mounting = (x: number, y: number, length: number, body: (on: Frame) => Shape): Shape[] => {
    const on = frame(at(x, y), radians(heading + turret));
    const barrel = new Pen().line(on(0, 0), on(0, -length));
    const width = arm === 'gun' ? 5 : 3;
    return [
      ...(arm ? [barrel.shape({ stroke: pale, width: width + 2.4 }), barrel.shape({ stroke: INK, width })] : []),
      body(on),
    ];
  };
  const pintle = (x: number, y: number) =>
    arm ? mounting(x, y, 25, (on) => new Pen().circle(on(0, 0), 5).shape({ fill: INK, stroke: pale, width: 1.4 })) : [];
  switch (hull) {
    case 'motorcycle':
      return [
        ...[plate(-15, -31, -8, 31, TYRE), plate(-17, -13, -6, 17, paint), plate(-22, -18, -1, -15, pale)],
        ...[plate(17, 2, 23, 17, TYRE), plate(1, -16, 18, 25, paint), ...pintle(9.5, 2)],
      ];
    case 'jeep':
      return [
        ...[...wheels(18, -22, 22), plate(-14, -35, 14, -8, paint), plate(-18, -8, 18, 33, paint)],
        ...[plate(-14, -2, 14, 28, shade), plate(-18, -10, 18, -5, glass), ...pintle(0, 15)],
      ];
    case 'truck':
      return [
        ...[...wheels(19, -30, 15, 31), plate(-13, -43, 13, -24, paint), plate(-19, -26, 19, -8, paint)],
        ...[
          plate(-17, -27, 17, -22, glass),
          plate(-21, -6, 21, 43, '#d9cfae'),
          ribs(21, 4, 14, 24, 34),
          ...pintle(0, -14),
        ],
      ];
    case 'half-track':
      return [
        ...[...wheels(19, -30), ...tracks(19, -2, 41), plate(-14, -43, 14, -18, paint), ribs(10, -36, -31, -26)],
        ...[plate(-19, -19, 19, 43, paint), plate(-14, -8, 14, 38, shade), ...pintle(0, -4)],
      ];
    case 'tank':
      return [
        ...[...tracks(24, -40, 40), plate(-20, -36, 20, 38, paint), ribs(14, -27, 25, 29, 33)],
        ...mounting(0, -1, arm === 'gun' ? 50 : 32, (on) => plate(-14, -15, 14, 17, pale, on)),
        new Pen().circle(at(0, -1), 5).shape({ fill: shade, stroke: INK, width: 1.3 }),
      ];
  }
}
