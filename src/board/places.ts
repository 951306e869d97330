import type { Ground } from './board.ts';
import { type Hex, NOWHERE } from './grid.ts';
import { type Problems, quoted, remark } from './problems.ts';

export type Gazetteer = Pick<Ground, 'grid' | 'cells' | 'zones' | 'areas'>;

/** Words separated by spaces, in lower case. Spaces around the comma of a hex or the slash of a pair do not count. */
export const words = (line: string): string[] =>
  line
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/ (?=[,/])|(?<=[,/]) /g, '')
    .split(' ')
    .filter(Boolean);

/** How many words a line has, without making them. */
export function wordCount(line: string): number {
  let count = 0;
  for (const word = /\S+/g; word.test(line); ) count++;
  return count;
}

/** The hex written "column,row", or NOWHERE after reporting why not. */
export function readHex({ grid, cells }: Pick<Ground, 'grid' | 'cells'>, word: string, problems: Problems): Hex {
  const match = /^(-?\d+),(-?\d+)$/.exec(word);
  const hex = match ? grid.at(Number(match[1]), Number(match[2])) : NOWHERE;
  const { columns, rows } = grid.layout;
  if (!match) problems.error(remark('flaw.hex.unknown', { word: quoted(word) }));
  else if (hex === NOWHERE)
    problems.error(remark('flaw.hex.offMap', { hex: word, last: `${columns - 1},${rows - 1}` }));
  else if (!cells[hex]) problems.on(grid, hex).error(remark('flaw.hex.hole', { hex: word }));
  return cells[hex] ? hex : NOWHERE;
}

/** One word can name a whole map, so a short file could otherwise fill any memory. */
const MOST_HEXES_NAMED = 2_000_000;
const hexesNamed = new WeakMap<Problems['found'], number>();

/** Counts some hexes against the file's allowance, and complains once when that runs out. */
function affords(count: number, problems: Problems): boolean {
  const before = hexesNamed.get(problems.found) ?? 0;
  hexesNamed.set(problems.found, before + count);
  if (before + count <= MOST_HEXES_NAMED) return true;
  if (before <= MOST_HEXES_NAMED) problems.error(remark('flaw.tooManyPlaces', { limit: MOST_HEXES_NAMED }));
  return false;
}

/** The hexes of a list of places, each a hex, a zone or an area. Reports those that it cannot find. */
export function readPlaces(ground: Gazetteer, places: string, problems: Problems): Hex[] {
  const names = new Set(words(places));
  if (names.size === 0) problems.error(remark('flaw.noPlace'));
  const hexes = new Set<Hex>();
  for (const word of names) {
    const found = word.includes(',')
      ? [readHex(ground, word, problems)]
      : (ground.zones.get(word) ?? ground.areas.get(word));
    if (!found) problems.unknown('place', word, ground.zones.keys(), ground.areas.keys());
    else if (affords(found.length, problems)) for (const hex of found) if (hex !== NOWHERE) hexes.add(hex);
  }
  return [...hexes];
}
