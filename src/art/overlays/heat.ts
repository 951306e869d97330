import { type Pair, SIDES } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { HEX_RADIUS, type Point } from '../../board/grid.ts';
import { blend, darker, INK, inkOn, lighter, PAPER, SHADOW } from '../drawing/colours.ts';
import { type Bounds, contains, grown, mean, polar, shift, squareAbout, TURN, times } from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import { type Shape, text, textWidth } from '../drawing/shapes.ts';
import { outlineOf } from '../land/outline.ts';
import { mapBounds } from '../land/sheet.ts';
import { heartOf } from '../pieces/spots.ts';

/** How much there is of something in each space that has any. */
export type Amounts = ReadonlyMap<Space, number>;

/** A band of a heat map: the amounts above the band before, up to this. */
export interface Band {
  upTo: number;
  colour: string;
  alpha: number;
}

const MOST_BANDS = 6;

/** Even steps of a round size, the last being the first that is no less than `most`. */
function limitsUpTo(most: number): number[] {
  const power = Math.floor(Math.log10(most / MOST_BANDS));
  const limitsBy = (digit: number) => times(MOST_BANDS, (band) => Number(`${digit * (band + 1)}e${power}`));
  const limits = [1, 2, 2.5, 5].map(limitsBy).find((ladder) => ladder.some((limit) => limit >= most)) ?? limitsBy(10);
  return limits.slice(0, limits.findIndex((limit) => limit >= most) + 1);
}

/** From a thin wash to a deep one, so that they can be told apart in grey. Without a side's colour, from gold to wine. */
export function bandsFor(amounts: Amounts, colour?: string): Band[] {
  const most = [...amounts.values()].reduce((a, b) => Math.max(a, b), 0);
  const [pale, deep] = colour ? [lighter(colour, 0.3), darker(colour, 0.2)] : ['#f0a22e', '#8e1424'];
  return (most > 0 ? limitsUpTo(most) : []).map((upTo, band, { length }) => {
    const depth = band / (length - 1);
    return { upTo, colour: blend(pale, deep, depth), alpha: 0.18 + 0.68 * depth };
  });
}

/** Quiets the printed ground, so that what is laid over it stands out. */
export const veil = (board: Board): Shape => new Pen().box(mapBounds(board)).shape({ fill: PAPER, alpha: 0.5 });

export function drawHeat(board: Board, amounts: Amounts, bands: readonly Band[]): Shape[] {
  const bandOf = (space: Space) => bands.find(({ upTo }) => (amounts.get(space) ?? 0) <= upTo);
  return bands.flatMap((band) => {
    const spaces = [...amounts.keys()].filter((space) => bandOf(space) === band);
    const area = outlineOf(board, spaces, 0.6);
    return [
      area.shape({ fill: band.colour, alpha: band.alpha }),
      area.shape({ stroke: darker(band.colour, 0.45), width: 1.2, alpha: 0.6 }),
    ];
  });
}

/** Words on a rounded tab, `size` being that of the letters. */
function tab(words: string, at: Point, size: number, fill: string): Shape[] {
  const half = textWidth(words, 'figure', size) / 2 + size * 0.35;
  const box = { ...squareAbout(at, size * 0.66), left: at.x - half, right: at.x + half };
  return [
    new Pen().box(box, size * 0.3).shape({ fill, stroke: INK, width: size / 14 }),
    text(words, at, { font: 'figure', size, fill: inkOn(fill) }),
  ];
}

const aboveName = (board: Board, space: Space): Point =>
  shift(heartOf(board, space), 0, board.scale === 'zones' ? -0.6 * HEX_RADIUS : 0);

/** In CSS pixels. */
const FIGURE = { size: 13, room: 44 };

/** Each space's figure, once the map is large enough for them. `scale` is in CSS pixels to a map unit. */
export function drawFigures(board: Board, figures: ReadonlyMap<Space, string>, region: Bounds, scale: number): Shape[] {
  if (HEX_RADIUS * (board.scale === 'zones' ? 4 : 1.6) * scale < FIGURE.room) return [];
  const near = grown(region, 4 * HEX_RADIUS);
  return [...figures].flatMap(([space, figure]) => {
    const at = aboveName(board, space);
    return contains(near, at) ? tab(figure, at, FIGURE.size / scale, PAPER) : [];
  });
}

export interface Holding {
  spaces: readonly Space[];
  shares: Pair<number>;
  labels: Pair<string>;
}

/** An objective, in the colour of the side that held it more often. */
export function drawHolding(board: Board, { spaces, shares }: Holding, colours: Pair<string>): Shape[] {
  const area = outlineOf(board, spaces, 2);
  const fill = colours[shares[1] > shares[0] ? 1 : 0];
  return [
    area.shape({ fill, alpha: 0.7 * Math.abs(shares[0] - shares[1]) }),
    area.shape({ stroke: INK, width: 3.5, alpha: 0.8 }),
  ];
}

/** A dial on an objective. From its top, the first side's share runs to the left and the second's to the right. */
export function drawDial(board: Board, { spaces, shares, labels }: Holding, colours: Pair<string>, scale: number) {
  const centre = mean(spaces.map((space) => aboveName(board, space)));
  const [pixel, radius] = [1 / scale, 19 / scale];
  const face = new Pen().circle(centre, radius);
  const wayOf = (side: number) => 2 * side - 1;
  const wedges = SIDES.map((side) => {
    const rim = times(49, (step) => polar(centre, TURN * ((wayOf(side) * shares[side] * step) / 48 - 0.25), radius));
    return new Pen().polygon([centre, ...rim]).shape({ fill: colours[side], stroke: PAPER, width: 1.2 * pixel });
  });
  return [
    new Pen().circle(shift(centre, 2 * pixel, 3 * pixel), radius).shape({ fill: SHADOW, alpha: 0.3 }),
    face.shape({ fill: PAPER }),
    ...wedges.filter((_, side) => shares[side]),
    face.shape({ stroke: INK, width: 1.6 * pixel }),
    ...SIDES.flatMap((side) =>
      tab(labels[side], shift(centre, wayOf(side) * 39 * pixel, 0), FIGURE.size * pixel, colours[side]),
    ),
  ];
}
