import { cached } from '../../board/basics.ts';
import type { Grid, Hex, Point } from '../../board/grid.ts';
import { type EdgeKind, type GameMap, MOST_HEXES_A_SIDE, type RoadKind } from '../../board/map.ts';
import { type Remark, remark } from '../../board/problems.ts';
import { FileError } from '../../scenario/files/findings.ts';
import type { Meaning } from './meaning.ts';

/** One kind of thing that a foreign map puts in a hex. A mapping names it by its key. */
export interface Tile {
  key: string;
  /** What its own map calls it, if that is more than the key. */
  name?: string;
  guess: Meaning;
  /** `guessed` is a likeness and no more. */
  certainty: 'known' | 'guessed' | 'unknown';
}

export interface SourceHex {
  /** The lowest first. With none, the hex is a hole. */
  tiles: Tile[];
  level?: number;
  /** The directions in which a road may leave it. Without them, any. */
  exits?: readonly number[];
  /** A road may end here, though it has none of its own. */
  paved?: boolean;
}

/** A foreign map as it was read, before its tiles are given their meanings. */
export interface Source {
  format: 'tiled' | 'wesnoth' | 'megamek';
  grid: Grid;
  hexes: SourceHex[];
  /** Roads and hexsides that are drawn across the tiles, in map units. */
  lines?: { kind: RoadKind | EdgeKind; points: Point[] }[];
  areas?: ReadonlyMap<string, Hex>;
  /** The map that it was exported from, for what the other program has no place for. */
  original?: GameMap;
  warnings: Remark[];
}

/** More kinds of tile than the largest map has hexes. */
const MOST_TILES = 100_000;

/** Makes each tile of a file once. */
export function tileMaker<Key>(file: string, make: (key: Key) => Tile): (key: Key) => Tile {
  const made = new Map<Key, Tile>();
  return (key) => {
    if (made.size > MOST_TILES)
      throw FileError.at(file, { doing: 'reading' }, remark('import.tooManyTiles', { limit: MOST_TILES }));
    return cached(made, key, () => make(key));
  };
}

export function checkExtent(file: string, line: number, columns: number, rows: number): void {
  if (Math.min(columns, rows) < 1) throw FileError.at(file, { line }, remark('flaw.map.empty'));
  if (Math.max(columns, rows) > MOST_HEXES_A_SIDE)
    throw FileError.at(file, { line }, remark('flaw.map.tooLarge', { columns, rows, limit: MOST_HEXES_A_SIDE }));
}

/** Each line that is not blank, trimmed, with its number. They are found one by one, so that a reader can stop early. */
export function* linesIn(text: string): Generator<{ line: number; words: string }> {
  let [line, counted] = [1, 0];
  for (const { 0: words, index } of text.matchAll(/\S[^\r\n]*/g)) {
    for (; counted < index; counted++)
      if (text[counted] === '\n' || (text[counted] === '\r' && text[counted + 1] !== '\n')) line++;
    counted += words.length;
    yield { line, words: words.trimEnd() };
  }
}

/** The grid's direction for each side of a flat-topped hex, clockwise from north. */
export const FROM_NORTH = [4, 5, 0, 1, 2, 3] as const;
