import { item } from '../../../board/basics.ts';
import type { Ground } from '../../../board/board.ts';
import type { Hex } from '../../../board/grid.ts';
import { NO_ZONE } from '../../../board/map.ts';
import type { Draft } from '../draft.ts';
import { groundIn, zoneAt } from '../reading.ts';
import { bothWays, type Hexside } from './corners.ts';
import { placeKeys } from './keys.ts';
import { all } from './layers.ts';
import { parcelsOf } from './parcels.ts';
import { reshape } from './reshape.ts';
import { everyHex, spread, wholeZones } from './shapes.ts';

/** In hexes: room for a few counters and a name. */
export const USUAL_ZONE = 7;

/** A key for a new zone that starts at a hex. */
export const newZoneKey = (draft: Draft, hex: Hex): string =>
  placeKeys(draft)(groundIn(draft.map).cells[hex]?.terrain ?? 'zone');

/** Of some hexes, those that a zone can take: they have its terrain, or for a new zone that of the first. */
export function takenBy({ cells, zones }: Ground, key: string, hexes: readonly Hex[]): Hex[] {
  const land = hexes.filter((hex) => cells[hex]);
  const terrain = cells[zones.get(key)?.[0] ?? land[0] ?? 0]?.terrain;
  return land.filter((hex) => cells[hex]?.terrain === terrain);
}

/** The zone may be left in pieces, to be joined by the next stroke. One that it cuts in two becomes two. */
export function paintZone(draft: Draft, key: string, hexes: readonly Hex[]): Draft {
  const ground = groundIn(draft.map);
  const taken = takenBy(ground, key, hexes).filter((hex) => zoneAt(ground, hex) !== key);
  return reshape(draft, { keys: all(taken, key), spared: key });
}

export function eraseZones(draft: Draft, hexes: readonly Hex[]): Draft {
  const ground = groundIn(draft.map);
  const zoned = hexes.filter((hex) => zoneAt(ground, hex) !== undefined);
  return reshape(draft, { keys: all(zoned, NO_ZONE) });
}

/** Of the zones at some hexes, the hexes of those that can join the first: they have its terrain, and lead to it. */
function mergeable(ground: Ground, hexes: readonly Hex[]): Hex[] {
  const { grid, cells } = ground;
  const start = hexes.find((hex) => cells[hex]);
  if (start === undefined) return [];
  const offered = new Set(wholeZones(ground, hexes));
  return spread(grid, start, (from, to) => offered.has(to) && cells[to]?.terrain === cells[from]?.terrain);
}

/** The first zone takes the others that it can. It keeps its name, or takes one of theirs if it has none. */
export function mergeZones(draft: Draft, hexes: readonly Hex[]): Draft {
  const ground = groundIn(draft.map);
  const merged = mergeable(ground, hexes);
  if (merged.length < 2) return draft;
  const key = merged.map((hex) => zoneAt(ground, hex)).find((one) => one !== undefined);
  return paintZone(draft, key ?? newZoneKey(draft, item(merged, 0)), merged);
}

/** Parts each zone that a line of hexsides runs right across. The largest part keeps the key and the name. */
export const splitZones = (draft: Draft, sides: readonly Hexside[]): Draft =>
  reshape(draft, { cuts: bothWays(groundIn(draft.map).grid, sides) });

/** Zones for some hexes: each of one terrain and one height, with no stream, wall or hedge within it. */
export function zonesFor({ grid, cells, elevation, edges }: Ground, hexes: readonly Hex[], size: number): Hex[][] {
  const joins = (from: Hex, to: Hex, direction: number) =>
    cells[from]?.terrain === cells[to]?.terrain &&
    elevation[from] === elevation[to] &&
    !edges.has(from * 6 + direction);
  return parcelsOf(grid, hexes, size, joins);
}

/** Each old zone hands its key to the new one that has most of it, the largest shares first. */
function inherited(ground: Ground, zones: readonly (readonly Hex[])[]): Map<number, string> {
  const shares = zones.flatMap((hexes, zone) => {
    const keys = hexes.flatMap((hex) => zoneAt(ground, hex) ?? []);
    return [...new Set(keys)].map((key) => ({ zone, key, share: keys.filter((one) => one === key).length }));
  });
  const [heirs, given] = [new Map<number, string>(), new Set<string>()];
  for (const { zone, key } of shares.sort((a, b) => b.share - a.share)) {
    if (heirs.has(zone) || given.has(key)) continue;
    heirs.set(zone, key);
    given.add(key);
  }
  return heirs;
}

/** Divides `everything` afresh, or only the `rest`, which has no zone yet. The same map is always divided alike. */
export function divideIntoZones(draft: Draft, what: 'everything' | 'rest', size = USUAL_ZONE): Draft {
  const ground = groundIn(draft.map);
  const { grid, cells } = ground;
  const land = everyHex(grid).filter((hex) => cells[hex] && (what === 'everything' || !zoneAt(ground, hex)));
  const zones = zonesFor(ground, land, size);
  const [heirs, fresh] = [inherited(ground, zones), placeKeys(draft)];
  const keys = zones.flatMap((hexes, zone) => [
    ...all(hexes, heirs.get(zone) ?? fresh(cells[item(hexes, 0)]?.terrain ?? 'zone')),
  ]);
  return reshape(draft, { keys: new Map(keys) });
}
