import { inLanguage, type Language, lowest } from '../board/basics.ts';
import type { Board } from '../board/board.ts';
import type { Hex } from '../board/grid.ts';
import { INK, PAPER } from './colours.ts';
import { clamp, distance, mean } from './geometry.ts';
import { Lattice } from './lattice.ts';
import { type Shape, text, textWidth } from './shapes.ts';
import { neatline } from './sheet.ts';

const LONGEST = 260;

/** Each name goes at the foot of the space in the middle of its place, where counters are least likely to stand. */
export function placeNames(board: Board, language: Language): Shape[] {
  const lattice = new Lattice(board.grid);
  const sitesOf = (hexes: readonly Hex[]) => hexes.map((hex) => lattice.of(hex));
  const { left, right } = neatline(board);
  const [size, drop] = board.scale === 'zones' ? [23, 19] : [19, 35];
  return board.ground.names.flatMap(({ text: name, hexes }) => {
    const sites = sitesOf(hexes);
    const middle = mean(sites);
    const central = lowest(sites, (site) => distance(site, middle));
    if (!central) return [];
    const space = sitesOf(board.hexesOf(board.spaceOf(central.hex)));
    const axis = mean(space).x;
    const foot = lowest(space, ({ x, y }) => Math.abs(x - axis) * 0.5 - y) ?? central;
    const words = inLanguage(name, language);
    const maxWidth = Math.min(LONGEST, right - left);
    const half = Math.min(maxWidth, textWidth(words, 'place', size) + 16) / 2;
    const x = clamp(mean(space.filter(({ y }) => Math.abs(y - foot.y) < 1)).x, left + half, right - half);
    return [text(words, { x, y: foot.y + drop }, { font: 'place', size, fill: INK, halo: PAPER, maxWidth })];
  });
}
