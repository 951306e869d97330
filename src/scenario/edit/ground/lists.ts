import type { Ground } from '../../../board/board.ts';
import type { Grid, Hex } from '../../../board/grid.ts';
import type { GameMap } from '../../../board/map.ts';
import { words } from '../../../board/places.ts';
import { type Draft, setAt } from '../draft.ts';
import { hexesIn, zoneAt } from '../reading.ts';

// Changing a map's lists, and lists of places, so that what stays the same is the very same.

export const sameItems = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((one, index) => one === b[index]);

export const withMap = (draft: Draft, map: GameMap): Draft => (map === draft.map ? draft : { ...draft, map });

type List = 'roads' | 'edges' | 'obstacles';
export type Entry<L extends List> = NonNullable<GameMap[L]>[number];

/** Puts any number of entries in the place of each. A list left empty is taken out. */
export function changeEntries<L extends List>(map: GameMap, list: L, change: (entry: Entry<L>) => Entry<L>[]): GameMap {
  const before: Entry<L>[] = map[list] ?? [];
  const after = before.flatMap(change);
  return sameItems(before, after) ? map : setAt(map, [list], after.length > 0 ? after : undefined);
}

export const addEntries = <L extends List>(map: GameMap, list: L, entries: readonly Entry<L>[]): GameMap =>
  entries.length === 0 ? map : { ...map, [list]: [...(map[list] ?? []), ...entries] };

/** An entry with a new list of places in one of its fields; or no entry, if that list has been emptied. */
export const rewritten = <F extends string, T extends Record<F, string>>(entry: T, field: F, places: string): T[] =>
  places === entry[field] ? [entry] : places === '' ? [] : [{ ...entry, [field]: places }];

/** Gives each entry of the areas or the names a new key and value, or undefined to take it out. */
export function changeRecord<R extends 'areas' | 'names', V = NonNullable<GameMap[R]>[string]>(
  map: GameMap,
  record: R,
  change: (key: string, value: V) => [string, V] | undefined,
): GameMap {
  const before = Object.entries(map[record] ?? {}) as [string, V][];
  const after = before.map(([key, value]) => change(key, value));
  const stays = new Set(before.filter(([key], index) => after[index]?.[0] === key).map(([key]) => key));
  if (stays.size === before.length && before.every(([, value], index) => after[index]?.[1] === value)) return map;
  // An entry that comes to a key does not push out the one that was there.
  const kept = after.flatMap((entry, index) =>
    entry && (entry[0] === before[index]?.[0] || !stays.has(entry[0])) ? [entry] : [],
  );
  return setAt(map, [record], kept.length > 0 ? Object.fromEntries(kept) : undefined);
}

/** Puts any number of words in the place of each. A list in which none changes keeps its text. */
export function reworded(places: string, change: (word: string) => readonly string[]): string {
  const before = words(places);
  const after = before.flatMap(change);
  return sameItems(before, after) ? places : [...new Set(after)].join(' ');
}

export const labelsOf = (grid: Grid, hexes: readonly Hex[]): string[] => hexes.map((hex) => grid.label(hex));

/** The fewest words for just these hexes: whole zones by their keys, and the rest one by one. */
export function wordsFor(ground: Ground, hexes: readonly Hex[]): string[] {
  const wanted = new Set(hexes);
  const wordFor = (hex: Hex) => {
    const key = zoneAt(ground, hex);
    return key !== undefined && ground.zones.get(key)?.every((one) => wanted.has(one)) ? key : ground.grid.label(hex);
  };
  return [...new Set(hexes.map(wordFor))];
}

/** Some places with more hexes. */
export function including(ground: Ground, places: string, hexes: readonly Hex[]): string {
  const present = new Set(hexesIn(ground, places));
  const added = [...new Set(hexes)].filter((hex) => ground.cells[hex] && !present.has(hex));
  return added.length === 0 ? places : [places, ...labelsOf(ground.grid, added)].join(' ').trim();
}

/** Some places less some hexes. */
export const excluding = (ground: Ground, places: string, hexes: ReadonlySet<Hex>): string =>
  reworded(places, (word) => {
    const covered = hexesIn(ground, word);
    const left = covered.filter((hex) => !hexes.has(hex));
    return left.length === covered.length ? [word] : labelsOf(ground.grid, left);
  });
