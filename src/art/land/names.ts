import { cached, inLanguage, LANGUAGES, type Language, lowest, type Text } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import type { Hex, Point } from '../../board/grid.ts';
import { INK, PAPER } from '../drawing/colours.ts';
import {
  type Bounds,
  boundsOf,
  clamp,
  distance,
  encloses,
  grown,
  mean,
  ORIGIN,
  overlap,
  shift,
  times,
  widthOf,
} from '../drawing/geometry.ts';
import { type Shape, text, textWidth } from '../drawing/shapes.ts';
import { neatline } from './sheet.ts';

/** Where a name is printed, with room for it in any language. */
export interface Caption extends Point {
  readonly name: Text;
  readonly space: Space;
  readonly size: number;
  readonly width: number;
}

/**
 * A name shrinks to be no wider than `roomy`, as far as it can, and is condensed to `longest`. A map of single hexes
 * is seen from farther off.
 */
const TYPE = {
  zones: { smallest: 17, largest: 21, roomy: 105, longest: 260 },
  hexes: { smallest: 30, largest: 37, roomy: 170, longest: 400 },
};
const CLEAR_OF_HEX = 57;
const HEXES_CONSIDERED = 19;
const NUDGES = times(9, (index) => ({ x: ((index % 3) - 1) * 30, y: (Math.floor(index / 3) - 1) * 16 }));

const known = new WeakMap<Board, Caption[]>();

/** As low in a zone as the name fits, since counters stand in the middle; under a single hex or a bridge. */
function footOf(board: Board, space: Space, width: number): Point {
  const { grid } = board;
  const hexes = board
    .hexesOf(space)
    .slice(-HEXES_CONSIDERED)
    .map((hex) => grid.centre(hex));
  const middle = mean(hexes);
  if (hexes.length === 1 || board.terrain(space) === 'bridge') return shift(middle, 0, 37);
  const feelers = times(10, (index) => ({ x: ((index % 5) / 4 - 0.5) * width, y: index < 5 ? -12 : 19 }));
  const spill = (at: Point) =>
    feelers.filter(({ x, y }) => board.spaceOf(grid.atPoint(shift(at, x, y))) !== space).length;
  const spots = hexes.flatMap((hex) => NUDGES.map(({ x, y }) => shift(hex, x, y)));
  return lowest(spots, (spot) => spill(spot) * 24 + Math.abs(spot.x - middle.x) * 0.3 - spot.y) ?? middle;
}

/** Under a place of single hexes, where no counter that holds it can hide the name; above one at the foot of the map. */
function beside(board: Board, hexes: readonly Hex[]): Point {
  const centres = hexes.map((hex) => board.grid.centre(hex));
  const { top, bottom } = boundsOf(centres);
  const fits = bottom + CLEAR_OF_HEX + 20 < neatline(board).bottom;
  return { x: mean(centres).x, y: fits ? bottom + CLEAR_OF_HEX : Math.max(0, top - CLEAR_OF_HEX) };
}

/** The name of a place of several zones goes on the middle one. */
export function captionsOf(board: Board): readonly Caption[] {
  return cached(known, board, () => {
    const { grid } = board;
    const printed = neatline(board);
    const { smallest, largest, roomy, longest } = TYPE[board.scale];
    return board.ground.names.flatMap(({ text: name, hexes }) => {
      const middle = mean(hexes.map((hex) => grid.centre(hex)));
      const central = lowest(hexes, (hex) => distance(grid.centre(hex), middle));
      if (central === undefined) return [];
      const space = board.spaceOf(central);
      const ems = Math.max(...LANGUAGES.map((language) => textWidth(inLanguage(name, language), 'place', 1)));
      const size = clamp(roomy / ems, smallest, largest);
      const width = Math.min(longest, widthOf(printed), (ems + 0.5) * size);
      const { x, y } = board.scale === 'zones' ? footOf(board, space, width * 0.9) : beside(board, hexes);
      return [{ name, space, size, width, y, x: clamp(x, printed.left + width / 2, printed.right - width / 2) }];
    });
  });
}

export const boxOf = ({ x, y, width, size }: Caption): Bounds => ({
  left: x - width / 2,
  top: y - size / 2,
  right: x + width / 2,
  bottom: y + size / 2,
});

/** The nearest first. */
const SIDESTEPS = times(77, (index) => ({ x: ((index % 11) - 5) * 24, y: (Math.floor(index / 11) - 3) * 24 })).sort(
  (a, b) => distance(a, ORIGIN) - distance(b, ORIGIN),
);

/** On a map of single hexes, a name steps out from under counters if it can. In a zone, they make room for it. */
export function captionsAmong(board: Board, counters: readonly Bounds[]): readonly Caption[] {
  if (board.scale === 'zones') return captionsOf(board);
  return captionsOf(board).map((caption) => {
    const near = counters.filter((counter) => overlap(counter, grown(boxOf(caption), 120)));
    const isClear = (box: Bounds) => encloses(neatline(board), box) && !near.some((counter) => overlap(counter, box));
    const tries = near.length > 0 ? SIDESTEPS.map(({ x, y }) => ({ ...caption, ...shift(caption, x, y) })) : [];
    return tries.find((tried) => isClear(boxOf(tried))) ?? caption;
  });
}

export function drawNames(board: Board, language: Language, captions = captionsOf(board)): Shape[] {
  return captions.map(({ name, size, width, x, y }) =>
    text(inLanguage(name, language), { x, y }, { font: 'place', size, fill: INK, halo: PAPER, maxWidth: width }),
  );
}
