import { lowest, type Text } from '../../../board/basics.ts';
import type { Hex } from '../../../board/grid.ts';
import type { GameMap } from '../../../board/map.ts';
import { words } from '../../../board/places.ts';
import { type Draft, setAt } from '../draft.ts';
import { changePlaces } from '../places.ts';
import { groundIn, hexesIn } from '../reading.ts';
import { changeEntries, changeRecord, reworded, rewritten, sameItems, withMap } from './lists.ts';
import { changePairs } from './pairs.ts';

/** A place as the names spell it, if it has one. */
export const spelling = ({ names = {} }: GameMap, place: string): string | undefined =>
  Object.keys(names).find((key) => sameItems(words(key), words(place)));

export function nameOf(map: GameMap, place: string): Text | undefined {
  const key = spelling(map, place);
  return key === undefined ? undefined : map.names?.[key];
}

/** The smallest named place that a hex is in. */
export function namedPlaceAt(map: GameMap, hex: Hex): string | undefined {
  const places = Object.keys(map.names ?? {});
  const around = groundIn(map).names.flatMap(({ hexes }, index) => (hexes.includes(hex) ? [{ hexes, index }] : []));
  return places[lowest(around, ({ hexes }) => hexes.length)?.index ?? -1];
}

const isBlank = (text: Text) => (typeof text === 'string' ? [text] : Object.values(text)).every((one) => !one);

/** Names a hex, a zone or an area. A blank takes its name away. */
export function setName(draft: Draft, place: string, text: Text): Draft {
  const key = spelling(draft.map, place);
  if (!isBlank(text)) return setAt(draft, ['map', 'names', key ?? place], text);
  return withMap(
    draft,
    changeRecord(draft.map, 'names', (one, name) => (one === key ? undefined : [one, name])),
  );
}

/** Takes away the names of places that lie wholly within some hexes. */
export function eraseNames(draft: Draft, hexes: readonly Hex[]): Draft {
  const [ground, erased] = [groundIn(draft.map), new Set(hexes)];
  const map = changeRecord(draft.map, 'names', (place, text) => {
    const covered = hexesIn(ground, place);
    return covered.length > 0 && covered.every((hex) => erased.has(hex)) ? undefined : [place, text];
  });
  return withMap(draft, map);
}

/** Puts other words for one in every list of places. Hexsides are changed only if there is just one other word. */
export function replaceWord(draft: Draft, word: string, others: readonly string[]): Draft {
  const replace = (places: string) => reworded(places, (one) => (one === word ? others : [one]));
  let map = changeRecord(draft.map, 'areas', (key, places) => [key, replace(places)]);
  map = changeRecord(map, 'names', (place, text) => [replace(place), text]);
  map = changeEntries(map, 'obstacles', (entry) => rewritten(entry, 'at', replace(entry.at)));
  if (others.length === 1) map = changePairs(map, (pair) => (pair.includes(word) ? [pair.map(replace)] : undefined));
  return changePlaces(withMap(draft, map), replace);
}
