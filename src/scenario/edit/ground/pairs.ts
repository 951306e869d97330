import { cached } from '../../../board/basics.ts';
import type { Ground } from '../../../board/board.ts';
import type { Grid } from '../../../board/grid.ts';
import type { GameMap } from '../../../board/map.ts';
import { words } from '../../../board/places.ts';
import { hexesIn } from '../reading.ts';
import { type Hexside, hexesBeside, sidesBetween } from './corners.ts';
import { changeEntries, type Entry, labelsOf, rewritten } from './lists.ts';

/** Hexsides as a file writes them: the places on either hand. One at fault may have more or fewer than two. */
export type PlacePair = readonly string[];

const pairsRead = new WeakMap<Entry<'edges'>, PlacePair[]>();

export const pairFor = (grid: Grid, side: Hexside): PlacePair => labelsOf(grid, hexesBeside(grid, side));

export const written = (pairs: readonly PlacePair[]): string => pairs.map((pair) => pair.join('/')).join(' ');

export function sidesOf(ground: Ground, [near = '', far = '', extra]: PlacePair): Hexside[] {
  const beyond = new Set(extra === undefined ? hexesIn(ground, far) : []);
  return sidesBetween(ground.grid, hexesIn(ground, near), (hex) => beyond.has(hex));
}

/** Puts other pairs in the place of each one for which `change` gives some. */
export const changePairs = (map: GameMap, change: (pair: PlacePair) => PlacePair[] | undefined): GameMap =>
  changeEntries(map, 'edges', (entry) => {
    const pairs = cached(pairsRead, entry, () => words(entry.between).map((word) => word.split('/')));
    const changes = pairs.map(change);
    if (changes.every((one) => one === undefined)) return [entry];
    return rewritten(entry, 'between', written(pairs.flatMap((pair, index) => changes[index] ?? [pair])));
  });
