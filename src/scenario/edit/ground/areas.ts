import type { Hex } from '../../../board/grid.ts';
import type { GameMap } from '../../../board/map.ts';
import { words } from '../../../board/places.ts';
import { type Draft, setAt } from '../draft.ts';
import { groundIn } from '../reading.ts';
import { placeKeys } from './keys.ts';
import { all, withWords } from './layers.ts';
import { changeRecord, excluding, including, withMap } from './lists.ts';
import { replaceWord, setName } from './names.ts';
import { changePairs, pairFor, sidesOf } from './pairs.ts';

/** An area's key as the file spells it, and its places. */
const entryOf = ({ areas = {} }: GameMap, key: string): [string, string] =>
  Object.entries(areas).find(([name]) => name.toLowerCase() === key) ?? [key, ''];

/** Spells out the hexsides that are written by way of an area, so that they stay where they are when it changes. */
function pinned(draft: Draft, key: string): Draft {
  const ground = groundIn(draft.map);
  const map = changePairs(draft.map, (pair) => {
    const sides = pair.includes(key) ? sidesOf(ground, pair) : [];
    return sides.length > 0 ? sides.map((side) => pairFor(ground.grid, side)) : undefined;
  });
  return withMap(draft, map);
}

function withPlaces(draft: Draft, key: string, change: (places: string) => string): Draft {
  const [spelt, places] = entryOf(draft.map, key);
  const changed = change(places);
  if (changed === places) return draft;
  return changed === '' ? removeArea(draft, key) : setAt(pinned(draft, key), ['map', 'areas', spelt], changed);
}

/** Adds hexes to an area, and with them to whatever names it. A key from `placeKeys` makes a new one. */
export const paintArea = (draft: Draft, key: string, hexes: readonly Hex[]): Draft =>
  withPlaces(draft, key, (places) => including(groundIn(draft.map), places, hexes));

/** An area that loses its last hex is removed. */
export const trimArea = (draft: Draft, key: string, hexes: readonly Hex[]): Draft =>
  withPlaces(draft, key, (places) => excluding(groundIn(draft.map), places, new Set(hexes)));

/** Its name goes with it. Whatever named it names its places instead. */
export function removeArea(draft: Draft, key: string): Draft {
  const ground = groundIn(draft.map);
  if (!ground.areas.has(key)) return draft;
  const [spelt, places] = entryOf(draft.map, key);
  // A zone of the same key is what the word meant.
  const freed = ground.zones.has(key) ? draft : replaceWord(setName(pinned(draft, key), key, ''), key, words(places));
  return withMap(
    freed,
    changeRecord(freed.map, 'areas', (name, value) => (name === spelt ? undefined : [name, value])),
  );
}

/** The key that a zone or an area would get by `rekey`. */
export const keyFor = (draft: Draft, key: string, wanted: string): string =>
  wanted.trim() === '' || wanted.trim().toLowerCase() === key ? key : placeKeys(draft)(wanted);

/** Gives a zone or an area a key like the one wanted, wherever it is named. */
export function rekey(draft: Draft, key: string, wanted: string): Draft {
  const { grid, zones, areas } = groundIn(draft.map);
  const fresh = keyFor(draft, key, wanted);
  if (fresh === key || !(zones.has(key) || areas.has(key))) return draft;
  const hexes = zones.get(key);
  const map = hexes
    ? withWords(draft.map, grid, 'zones', all(hexes, fresh))
    : changeRecord(draft.map, 'areas', (name, places) => [name.toLowerCase() === key ? fresh : name, places]);
  return replaceWord(withMap(draft, map), key, [fresh]);
}
