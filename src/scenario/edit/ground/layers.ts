import { cached } from '../../../board/basics.ts';
import type { Grid, Hex, Layout } from '../../../board/grid.ts';
import { type GameMap, NO_ZONE } from '../../../board/map.ts';

export const OPEN = '..';

/** The parts of a map that hold a word for each hex, and the word for a hex with nothing in it. */
export const BLANKS = { terrain: OPEN, elevation: '0', zones: NO_ZONE };
export type Layer = keyof typeof BLANKS;
export const LAYERS = Object.keys(BLANKS) as Layer[];

/** A row's words just as they were written. */
export const wordsOf = (row = ''): string[] => row.match(/\S+/g) ?? [];

/** With blanks added to make up a length. */
export const filledTo = <T>(list: readonly T[], length: number, blank: T): T[] => [
  ...list,
  ...new Array<T>(Math.max(0, length - list.length)).fill(blank),
];

/** Words as a row, spaced as widely as in another, so that the columns of a file stay in line. */
export function rowOf(words: readonly string[], model = ''): string {
  const width = /\S {2,}\S/.test(model) ? (/\S+ +/.exec(model)?.[0].length ?? 1) - 1 : 0;
  return (width > 0 ? words.map((word) => word.padEnd(width)) : words).join(' ');
}

/** The first row of terrain sets a map's width, so a row that comes first cannot stay too long or too short. */
export function withWidth(terrain: string[], columns: number): string[] {
  const first = wordsOf(terrain[0]);
  return first.length === columns ? terrain : terrain.with(0, rowOf(filledTo(first, columns, OPEN).slice(0, columns)));
}

/** Writes words for some hexes. Only the rows that change are written again. */
export function withWords(map: GameMap, grid: Grid, layer: Layer, changes: Iterable<readonly [Hex, string]>): GameMap {
  const { columns, rows: height } = grid.layout;
  const [old, blank] = [map[layer] ?? [], BLANKS[layer]];
  const read = new Map<number, string[]>();
  const changed = new Map<number, string[]>();
  for (const [hex, word] of changes) {
    const [column, row] = [grid.column(hex), grid.row(hex)];
    const words = cached(read, row, () => filledTo(wordsOf(old[row]), columns, blank));
    if (words[column]?.toLowerCase() === word.toLowerCase()) continue;
    words[column] = word;
    changed.set(row, words);
  }
  if (changed.size === 0) return map;
  const rows = filledTo(old, height, rowOf(filledTo([], columns, blank)));
  for (const [row, words] of changed) rows[row] = rowOf(words, old[row]);
  return { ...map, [layer]: rows };
}

/** Gives each hex's word in a layer, as it was written. */
export function readerOf(map: GameMap, grid: Grid, layer: Layer): (hex: Hex) => string {
  const rows = new Map<number, string[]>();
  return (hex) =>
    cached(rows, grid.row(hex), () => wordsOf(map[layer]?.[grid.row(hex)]))[grid.column(hex)] ?? BLANKS[layer];
}

export const all = <T>(hexes: Iterable<Hex>, value: T): Map<Hex, T> => new Map([...hexes].map((hex) => [hex, value]));

/** Open, level ground. */
export const blankMap = ({ columns, rows, orientation, shifted }: Layout): GameMap => ({
  orientation,
  shifted,
  terrain: filledTo([], rows, rowOf(filledTo([], columns, OPEN))),
});
