import type { Badge } from '../../board/pieces.ts';
import { GOLD, INK, PAPER, RED } from '../drawing/colours.ts';
import { ORIGIN, squareAbout } from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import type { Shape } from '../drawing/shapes.ts';
import { text } from '../drawing/shapes.ts';

const WHITE = '#ffffff';

const token = (pen: Pen, fill: string) => [
  pen.shape({ stroke: WHITE, width: 3.6 }),
  pen.shape({ fill, stroke: INK, width: 1 }),
];
const sign = (pen: Pen, stroke: string) => pen.shape({ stroke, width: 2.3 });
const trace = (...numbers: number[]) => new Pen().trace(...numbers);

const figure = (words: string, fill: string, y = 0) =>
  text(words, { x: 0, y }, { font: 'figure', size: 14, fill, maxWidth: 15 });

const tag = () => new Pen().box(squareAbout(ORIGIN, 9), 2);
const cartridge = () => trace(-3, 6.5, -3, -2, 0, -7, 3, -2, 3, 6.5).close();

const BADGES: Record<Badge, () => Shape[]> = {
  warning: () => [
    ...token(trace(0, -11, 11, 8.5, -11, 8.5).close(), GOLD),
    sign(trace(0, -4, 0, 1.5).trace(0, 5.3, 0, 5.4), INK),
  ],
  danger: () => [
    ...token(new Pen().star(ORIGIN, 8, 12.5, 8.5), RED),
    trace(2.5, -7, -4, 1.2, -0.5, 1.2, -2.5, 7, 4, -1.5, 0.5, -1.5).close().shape({ fill: WHITE }),
  ],
  prone: () => [
    ...token(new Pen().box(squareAbout(ORIGIN, 8.5), 2), '#6b4c2a'),
    sign(trace(-4.5, -4, 0, 0.5, 4.5, -4).trace(-5, 4.8, 5, 4.8), WHITE),
  ],
  concealed: () => [
    ...token(trace(0, -11.5, 11.5, 0, 0, 11.5, -11.5, 0).close(), '#27503a'),
    trace(-3.5, 1.5, -4.5, 4)
      .trace(0, 2, 0, 5)
      .trace(3.5, 1.5, 4.5, 4)
      .move({ x: -6, y: -1.5 })
      .curve({ x: 0, y: 5 }, { x: 6, y: -1.5 })
      .shape({ stroke: WHITE, width: 1.6 }),
  ],
  reacted: () => [
    ...token(new Pen().circle(ORIGIN, 9.5), '#24598f'),
    sign(
      trace(-1.5, -5, -5, -1.8, -1.5, 1.4).trace(-5, -1.8, 1, -1.8).curve({ x: 6, y: -1.8 }, { x: 4, y: 4.5 }),
      WHITE,
    ),
  ],
  green: () => [
    ...token(new Pen().circle(ORIGIN, 9.5), '#2fb344'),
    sign(trace(-2.8, -4, -2.8, 4).trace(2.8, -4, 2.8, 4), WHITE),
  ],
  yellow: () => [
    ...token(trace(0, -11.5, 11.5, 0, 0, 11.5, -11.5, 0).close(), '#ffdd1f'),
    sign(trace(0, -5.5, 0, 1).trace(0, 5, 0, 5.1), INK),
  ],
  red: () => [
    ...token(new Pen().star(ORIGIN, 8, 12.5, 9), '#f0261a'),
    sign(trace(-3.8, -3.8, 3.8, 3.8).trace(-3.8, 3.8, 3.8, -3.8), WHITE),
  ],
  disorder: () => [
    ...token(new Pen().box(squareAbout(ORIGIN, 8.5), 2), '#3a342c'),
    trace(-5.5, 3, -2.8, -4, -0.5, 4.5, 2.5, -4.5, 5.5, 2).shape({ stroke: WHITE, width: 1.9 }),
  ],
  minus1: () => [...token(new Pen().circle(ORIGIN, 10), '#ffdd1f'), figure('−1', INK)],
  minus2: () => [...token(new Pen().box(squareAbout(ORIGIN, 9.5), 2), '#ff9224'), figure('−2', INK)],
  minus3: () => [...token(new Pen().star(ORIGIN, 8, 13.5, 10), '#d91f14'), figure('−3', WHITE)],
  weary: () => [
    ...token(new Pen().star(ORIGIN, 3, 10.5, 10.5), '#4b4f5c'),
    sign(trace(-4, -4.5, 4, -4.5, -4, 4.5, 4, 4.5), WHITE),
  ],
  astray: () => [...token(trace(0, -12, 12, 0, 0, 12, -12, 0).close(), '#7a2fa8'), figure('?', WHITE)],
  desperate: () => [
    ...token(new Pen().box({ left: -13, top: -9, right: 13, bottom: 9 }, 2), INK),
    text('DM', ORIGIN, { font: 'figure', size: 15, fill: GOLD, maxWidth: 22 }),
  ],
  fired: () => [
    ...token(new Pen().star(ORIGIN, 5, 12, 6.5, -Math.PI / 2), '#ff9224'),
    new Pen().circle(ORIGIN, 2.8).shape({ fill: WHITE }),
  ],
  horses: () => [
    ...token(new Pen().box(squareAbout(ORIGIN, 10), 6), '#5b3a1e'),
    new Pen()
      .move({ x: -3.4, y: 5.6 })
      .curve({ x: -6, y: 1.5 }, { x: -5.2, y: -1.5 })
      .curve({ x: -4.5, y: -5.6 }, { x: 0, y: -5.6 })
      .curve({ x: 4.5, y: -5.6 }, { x: 5.2, y: -1.5 })
      .curve({ x: 6, y: 1.5 }, { x: 3.4, y: 5.6 })
      .shape({ stroke: WHITE, width: 2.8 }),
  ],
  watch: () => [
    ...token(new Pen().circle(ORIGIN, 10), '#24598f'),
    new Pen()
      .move({ x: -7.5, y: 0 })
      .curve({ x: 0, y: -8.5 }, { x: 7.5, y: 0 })
      .curve({ x: 0, y: 8.5 }, { x: -7.5, y: 0 })
      .shape({ fill: WHITE }),
    new Pen().circle(ORIGIN, 2.7).shape({ fill: INK }),
  ],
  wounded: () => [
    ...token(new Pen().circle(ORIGIN, 10), RED),
    new Pen()
      .move({ x: 0, y: -7.5 })
      .curve({ x: 10, y: 6.5 }, { x: 0, y: 6.5 })
      .curve({ x: -10, y: 6.5 }, { x: 0, y: -7.5 })
      .shape({ fill: WHITE }),
  ],
  stunned: () => [
    ...token(new Pen().circle(ORIGIN, 10), '#7a2fa8'),
    new Pen()
      .star({ x: -3, y: -2.5 }, 5, 5, 2.1)
      .star({ x: 4.5, y: -1 }, 5, 3.4, 1.4)
      .star({ x: 0, y: 5 }, 5, 3.6, 1.5)
      .shape({ fill: GOLD }),
  ],
  unloaded: () => [...token(tag(), PAPER), cartridge().shape({ stroke: INK, width: 1.5 })],
  jammed: () => [
    ...token(tag(), '#ff9224'),
    trace(-5, 5, 1, -1).shape({ stroke: INK, width: 3.2 }),
    trace(2.5, -6.5, 0, -4, 0.5, -0.5, 4, 0, 6.5, -2.5).shape({ stroke: INK, width: 2.4 }),
  ],
  empty: () => [...token(tag(), INK), cartridge().shape({ fill: WHITE }), sign(trace(-6, 6, 6, -6), '#ff6a55')],
  stranded: () => [
    ...token(new Pen().star(ORIGIN, 4, 11, 11, Math.PI / 8), RED),
    trace(-5.5, 0, 5.5, 0).shape({ stroke: WHITE, width: 4, butt: true }),
  ],
  crippled: () => [
    ...token(new Pen().star(ORIGIN, 6, 12.5, 8.5), '#ff9224'),
    new Pen().circle(ORIGIN, 4.4).shape({ fill: INK }),
  ],
  file: () => [
    ...token(new Pen().box({ left: -7, top: -11, right: 7, bottom: 11 }, 2), PAPER),
    trace(-3.5, -3.5, 0, -7, 3.5, -3.5)
      .trace(-3.5, 2, 0, -1.5, 3.5, 2)
      .trace(-3.5, 7.5, 0, 4, 3.5, 7.5)
      .shape({ stroke: INK, width: 2 }),
  ],
};

/** A small token centred on 0,0. Each has an outline of its own as well as a colour. */
export const drawBadge = (badge: Badge): Shape[] => BADGES[badge]();
