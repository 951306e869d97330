import { NOWHERE } from '../../../board/grid.ts';
import type { GameMap } from '../../../board/map.ts';
import { words } from '../../../board/places.ts';
import type { Path } from '../../../board/problems.ts';
import type { Draft } from '../draft.ts';
import { changePlaces } from '../places.ts';
import { hexesIn } from '../reading.ts';
import { hexesBeside } from './corners.ts';
import { changeEntries, changeRecord, labelsOf, reworded, rewritten, sameItems, withMap } from './lists.ts';
import { changePairs, type PlacePair, sidesOf } from './pairs.ts';
import type { Upheaval } from './upheaval.ts';

const isUnit = (path: Path) => path.at(-3) === 'units';
export const isWaypoint = (path: Path): boolean => path.at(-2) === 'via';

/**
 * Gives a draft a map whose layers have changed, and keeps on its ground everything that names a place. What the map
 * itself holds goes when its ground goes. Anything else is then put at `stranded`, or taken out if that is undefined.
 */
export function follow(
  draft: Draft,
  map: GameMap,
  upheaval: Upheaval,
  stranded = (places: string, _: Path): string | undefined => upheaval.refuge(hexesIn(upheaval.before, places)),
): Draft {
  const steps = [followAreas, followNames, followObstacles, followRoads, followHexsides];
  const followed = steps.reduce((sofar, step) => step(sofar, upheaval), map);
  return changePlaces(withMap(draft, followed), (places, path) => {
    const left = reworded(places, (word) => upheaval.heirs(word).slice(0, isUnit(path) ? 1 : undefined));
    return left === '' && places !== '' ? stranded(places, path) : left;
  });
}

const followAreas = (map: GameMap, upheaval: Upheaval) =>
  changeRecord(map, 'areas', (key, places) => {
    const left = reworded(places, (word) => upheaval.exactly(word));
    return left === '' && places !== '' ? undefined : [key, left];
  });

const followNames = (map: GameMap, upheaval: Upheaval) =>
  changeRecord(map, 'names', (place, text) => {
    const left = reworded(place, (word) => {
      const heirs = upheaval.heirs(word);
      return upheaval.after.zones.has(heirs[0] ?? '') ? heirs.slice(0, 1) : heirs;
    });
    return left === '' && place !== '' ? undefined : [left, text];
  });

const followObstacles = (map: GameMap, upheaval: Upheaval) =>
  changeEntries(map, 'obstacles', (entry) => {
    const left = reworded(entry.at, (word) => upheaval.exactly(word));
    return rewritten(entry, 'at', left);
  });

function followRoads(map: GameMap, upheaval: Upheaval): GameMap {
  if (upheaval.still) return map;
  return changeEntries(map, 'roads', (road) => {
    const before = words(road.path);
    const after = before.map((word) => (word.includes(',') ? (upheaval.exactly(word)[0] ?? '') : word));
    if (sameItems(before, after)) return [road];
    const stretches: string[][] = [[]];
    for (const word of after) {
      if (word === '') stretches.push([]);
      else stretches.at(-1)?.push(word);
    }
    const kept = stretches.length > 1 ? stretches.filter((stretch) => stretch.length > 1) : stretches;
    return kept.map((stretch) => ({ ...road, path: stretch.join(' ') }));
  });
}

/** A pair of zones stays one while they share the same hexsides, and is otherwise spelt out. */
function followHexsides(map: GameMap, upheaval: Upheaval): GameMap {
  const { before } = upheaval;
  const areas = new Map([...before.areas].map(([key, hexes]) => [key, upheaval.hexes(hexes)]));
  const after = { ...upheaval.after, areas };
  return changePairs(map, (pair): PlacePair[] | undefined => {
    if (pair.every((word) => upheaval.spares(word))) return undefined;
    const moved = pair.map((word) => (word.includes(',') ? (upheaval.exactly(word)[0] ?? '') : word));
    const kept = sameItems(pair, moved) ? undefined : [moved];
    if (moved.some((word, index) => word === '' && pair[index] !== '')) return [];
    const sides = pair.every((word) => word.includes(',')) ? [] : sidesOf(before, pair);
    if (sides.length === 0) return kept;
    const left = sides
      .map((side) => hexesBeside(before.grid, side).map((hex) => upheaval.hex(hex)))
      .filter((hexes) => !hexes.includes(NOWHERE));
    const shared = new Set(sidesOf(after, moved).map((side) => hexesBeside(after.grid, side).join()));
    const same = left.length > 0 && left.length === shared.size && left.every((hexes) => shared.has(hexes.join()));
    return same ? kept : left.map((hexes) => labelsOf(after.grid, hexes));
  });
}
