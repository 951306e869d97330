import type { Counter } from '../../../board/pieces.ts';
import { blend, darker, INK, inkOn, lighter, SHADOW } from '../../drawing/colours.ts';
import { around, type Frame, frame, ORIGIN, radians, squareAbout } from '../../drawing/geometry.ts';
import { Pen } from '../../drawing/pen.ts';
import { clipped, inked, placed, type Shape } from '../../drawing/shapes.ts';

/** The edge of a piece, or a line that runs `gap` outside it. */
export type Rim = (gap: number) => Pen;

/** Troops in close order, or any that face one way. */
export const isPointed = ({ ranks, facing }: Counter): boolean => ranks !== undefined || facing !== undefined;

/** They, their commanders and miniatures have pieces that are cut to fill a hex. */
export const fillsHex = (counter: Counter): boolean =>
  isPointed(counter) || counter.staff === true || counter.miniature !== undefined;

/** Places points to the right of a unit and behind it. */
export const facingFrame = (facing: number, scale = 1): Frame => frame(ORIGIN, radians(facing), scale);

const THICKNESS = 3.4;
/** A piece has no more room than a square counter, which costs its shadow the very tip. */
const ROOM = squareAbout(ORIGIN, 57);

/** A shield, square behind, whose point lies in the corner that it faces. */
export function shield(facing: number): Rim {
  const at = facingFrame(facing);
  return (gap) => {
    const [tip, shoulder, heel] = [-56 - gap * 1.25, -24 - gap * 0.5, 35 + gap];
    const corners = [
      at(0, tip),
      at(41 + gap, shoulder),
      at(35 + gap, heel),
      at(-35 - gap, heel),
      at(-41 - gap, shoulder),
    ];
    return new Pen().loop(corners, 0.11);
  };
}

export const disc: Rim = (gap) => new Pen().circle(ORIGIN, 32 + gap);

/** Thick card with its shadow, under whatever is printed on it. */
export function tile(rim: Rim, face: string, colour: string, print: readonly Shape[]): Shape[] {
  const edge = darker(colour, 0.78);
  const shadow = [3.6, 2, 0.6].map((spread) => rim(spread).shape({ fill: SHADOW, alpha: 0.15 }));
  const side = rim(0).shape({ fill: darker(colour, 0.52), stroke: edge, width: 1.5 });
  return [
    clipped(
      [placed(shadow, { x: 2, y: THICKNESS + 1.5 }), placed([side], { x: 0, y: THICKNESS })],
      new Pen().box(ROOM),
    ),
    rim(0).shape({ fill: face }),
    ...print,
    rim(-1.7).shape({ stroke: lighter(face, 0.6), width: 1.2, alpha: 0.6 }),
    rim(0).shape({ stroke: edge, width: 1.5 }),
  ];
}

/** A counter's drawing. Its `tags` lie loose on it, and belong above the neighbouring counters too. */
export interface Layers {
  readonly body: Shape[];
  readonly tags: Shape[];
}

export const WHITE = '#ffffff';
const POINT = '#ffe066';

/** Bold figures read best in white, on all but a pale colour. */
export const inkFor = (face: string): string => inkOn(darker(face, 0.3));

export const faceOf = ({ spent }: Counter, colour: string): string => (spent ? blend(colour, '#a9a69c', 0.5) : colour);

/** A spent piece keeps a dashed rim of its side's colour, and a distant one has a bolder edge. */
export function printedTile(counter: Counter, rim: Rim, colour: string, print: Shape[], distant: boolean): Shape[] {
  const worn = counter.spent ? [rim(-3).shape({ stroke: colour, width: 3, dash: [5, 4], butt: true })] : [];
  const keyline = distant ? [rim(-0.6).shape({ stroke: darker(colour, 0.78), width: 3.4 })] : [];
  return [...tile(rim, faceOf(counter, colour), colour, [clipped(inked(print), rim(0)), ...worn]), ...keyline];
}

/** A shield's gilt point, and the stripe of its band along its rear. */
export function trimmings(band: number | undefined, face: string, heading: number): Shape[] {
  const at = facingFrame(heading);
  const area = (...corners: [number, number][]) => new Pen().polygon(corners.map(([x, y]) => at(x, y)));
  const stripe = area([-45, 27], [45, 27], [45, 42], [-45, 42]);
  return [
    ...(band === undefined ? [] : [stripe.shape({ fill: bandColour(band), stroke: lighter(face, 0.8), width: 1.1 })]),
    area([0, -60], [27, -20], [0, -33], [-27, -20]).shape({ fill: POINT, stroke: INK, width: 2 }),
  ];
}

/** None is the colour of a morale marker. */
const BANDS = ['#3fd8ea', '#f56fc0', '#ffffff', '#8a4fe0', '#1d1a17', '#ff7a3d'];

export const bandColour = (band: number): string => around(BANDS, band);
