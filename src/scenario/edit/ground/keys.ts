import { words } from '../../../board/places.ts';
import { type Draft, freshKey } from '../draft.ts';
import { changePlaces } from '../places.ts';
import { groundIn } from '../reading.ts';

/** The keys of zones and areas, and those that something names though they do not exist. */
function keysIn(draft: Draft): Set<string> {
  const { zones, areas } = groundIn(draft.map);
  const keys = new Set([...zones.keys(), ...areas.keys()]);
  const note = (places: string) => {
    for (const word of words(places)) keys.add(word);
    return places;
  };
  changePlaces(draft, note);
  for (const place of Object.keys(draft.map.names ?? {})) note(place);
  return keys;
}

/** Gives keys that are like those wanted, and that neither are taken nor have been given before. */
export function keyMaker(taken: Set<string>): (wanted: string) => string {
  const numbers = new Map<string, number>();
  return (wanted) => {
    let key = /^[a-z\d]{1,24}$/.test(wanted) ? wanted : freshKey(wanted, []);
    const stem = key.replace(/(?<=\D)\d+$/, '');
    let number = numbers.get(stem) ?? 2;
    while (taken.has(key)) key = stem + number++;
    numbers.set(stem, number);
    taken.add(key);
    return key;
  };
}

/** For new zones and areas. */
export const placeKeys = (draft: Draft): ((wanted: string) => string) => keyMaker(keysIn(draft));
