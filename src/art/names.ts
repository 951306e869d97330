import { inLanguage, type Language, lowest } from '../board/basics.ts';
import type { Board, Space } from '../board/board.ts';
import type { Point } from '../board/grid.ts';
import { INK, PAPER } from './colours.ts';
import { clamp, distance, mean } from './geometry.ts';
import { type Shape, text, textWidth } from './shapes.ts';
import { neatline } from './sheet.ts';

const LONGEST = 260;
/** A name wider than this is set a little smaller. */
const ROOMY = 130;

/** Where a space's name goes: at its foot, where counters are least likely to stand. */
export function footOf(board: Board, space: Space): Point {
  const hexes = board.hexesOf(space).map((hex) => board.grid.centre(hex));
  const middle = mean(hexes);
  const foot = lowest(hexes, ({ x, y }) => Math.abs(x - middle.x) * 0.5 - y) ?? middle;
  const { x } = mean(hexes.filter(({ y }) => Math.abs(y - foot.y) < 1));
  return { x, y: foot.y + (board.scale === 'zones' && hexes.length > 1 ? 13 : 37) };
}

/** The name of a place of several spaces goes on the middle one. */
export function drawNames(board: Board, language: Language): Shape[] {
  const { grid } = board;
  const { left, right } = neatline(board);
  const [maxWidth, largest] = [Math.min(LONGEST, right - left), board.scale === 'zones' ? 23 : 19];
  return board.ground.names.flatMap(({ text: name, hexes }) => {
    const middle = mean(hexes.map((hex) => grid.centre(hex)));
    const central = lowest(hexes, (hex) => distance(grid.centre(hex), middle));
    if (central === undefined) return [];
    const { x, y } = footOf(board, board.spaceOf(central));
    const words = inLanguage(name, language);
    const size = clamp(ROOMY / textWidth(words, 'place', 1), largest * 0.85, largest);
    const half = Math.min(maxWidth, textWidth(words, 'place', size) + 16) / 2;
    return [
      text(
        words,
        { x: clamp(x, left + half, right - half), y },
        { font: 'place', size, fill: INK, halo: PAPER, maxWidth },
      ),
    ];
  });
}
