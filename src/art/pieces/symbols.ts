import type { UnitSymbol } from '../../board/pieces.ts';
import { ORIGIN } from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import { type Shape, text } from '../drawing/shapes.ts';

const [W, H] = [21, 13];
const SYMBOL_INK = '#1b1813';

const lines = (pen: Pen) => pen.shape({ stroke: SYMBOL_INK, width: 2 });
const solid = (pen: Pen) => pen.shape({ fill: SYMBOL_INK });
const trace = (...numbers: number[]) => new Pen().trace(...numbers);
const dot = (x: number, y: number, radius: number) => new Pen().circle({ x, y }, radius);
const slash = () => trace(-W, H, W, -H);
const saltire = () => slash().trace(-W, -H, W, H);
const tracks = (lift = 0) => new Pen().box({ left: -14, top: -6.5 - lift, right: 14, bottom: 6.5 - lift }, 6.5);
const wheels = (...xs: number[]) => xs.map((x) => solid(dot(x, 8.4, 2.7)));

const SIGNS: Record<UnitSymbol, () => Shape[]> = {
  infantry: () => [lines(saltire())],
  engineer: () => [lines(trace(-12, 6, -12, -5, 12, -5, 12, 6).trace(0, -5, 0, 6))],
  reconnaissance: () => [lines(slash())],
  sniper: () => [lines(dot(0, 0, 7).trace(-13, 0, 13, 0).trace(0, -10.5, 0, 10.5))],
  flamethrower: () => [
    lines(trace(-4, 9, -4, -4).curve({ x: -4, y: -9 }, { x: 1, y: -9 }).curve({ x: 6, y: -9 }, { x: 6, y: -2 })),
  ],
  leader: () => [solid(new Pen().star({ x: 0, y: 1 }, 5, 11.5, 4.6, -Math.PI / 2))],
  observer: () => [lines(trace(0, -9.5, 12, 8.5, -12, 8.5).close()), solid(dot(0, 2.5, 2.8))],
  agent: () => [
    lines(
      new Pen()
        .move({ x: -14, y: 0 })
        .curve({ x: 0, y: -14 }, { x: 14, y: 0 })
        .curve({ x: 0, y: 14 }, { x: -14, y: 0 }),
    ),
    solid(dot(0, 0, 4)),
  ],
  cavalry: () => [solid(trace(-W, H, W, -H, W, H).close())],
  'machine-gun': () => [lines(trace(0, 9, 0, -9).trace(-6, -3, 0, -9, 6, -3).trace(-7, 9, 7, 9).trace(-5, 3, 5, 3))],
  mortar: () => [lines(dot(0, 6, 3.8).trace(0, 2, 0, -9.5).trace(-5.5, -4, 0, -9.5, 5.5, -4))],
  'anti-tank': () => [lines(trace(-W, H, 0, -H, W, H))],
  artillery: () => [solid(dot(0, 0, 5.6))],
  armour: () => [lines(tracks())],
  'armoured-car': () => [lines(tracks(2.5).trace(-W, H, W, -H)), ...wheels(-7, 1, 9)],
  carrier: () => [lines(saltire()), lines(tracks())],
  truck: () => [lines(trace(-13, 3.5, -13, -8, 4, -8, 4, -4, 10, -4, 13, 0, 13, 3.5).close()), ...wheels(-7, 7)],
  wagon: () => [
    lines(trace(-15, 2.5, -15, -3).curve({ x: -15, y: -9.5 }, { x: -8, y: -9.5 }).trace(-8, -9.5, 0, -9.5)),
    lines(trace(0, -9.5).curve({ x: 7, y: -9.5 }, { x: 7, y: -3 }).trace(7, -3, 7, 2.5).trace(-15, 2.5, 18, 2.5)),
    ...[-10, 2].map((x) => dot(x, 6.4, 4).shape({ fill: '#ffffff', stroke: SYMBOL_INK, width: 1.8 })),
  ],
  unknown: () => [text('?', ORIGIN, { font: 'figure', size: 24, fill: SYMBOL_INK })],
};

/** A military map symbol in its frame, centred on 0,0. */
export function drawSymbol(symbol: UnitSymbol, field: string): Shape[] {
  const box = new Pen().box({ left: -W, top: -H, right: W, bottom: H });
  return [box.shape({ fill: field }), ...SIGNS[symbol](), lines(box)];
}
