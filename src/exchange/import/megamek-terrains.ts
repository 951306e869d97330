import type { Meaning } from './meaning.ts';
import type { Tile } from './source.ts';

const is = (terrain: string) => (): Meaning => ({ terrain });
const nothing = (): Meaning => ({});

/** What each terrain means at a level. Where several share a hex, a later one lies on top. */
const TERRAINS = new Map<string, (level: number) => Meaning>(
  Object.entries({
    clear: is('open'),
    pavement: is('open'),
    tundra: is('open'),
    snow: nothing,
    ice: nothing,
    black_ice: nothing,
    fire: nothing,
    smoke: nothing,
    rapids: nothing,
    geyser: nothing,
    cliff_top: nothing,
    cliff_bottom: nothing,
    sand: is('dune'),
    planted_fields: is('field'),
    mud: is('marsh'),
    swamp: is('marsh'),
    rough: is('rocks'),
    rubble: is('rocks'),
    magma: is('rocks'),
    impassable: is('rocks'),
    woods: is('forest'),
    jungle: is('forest'),
    water: (depth) => ({ terrain: depth > 0 ? 'water' : 'ford' }),
    fortified: () => ({ obstacle: 'trench' }),
    road: (level) => ({ road: level > 2 ? 'track' : 'road' }),
    heavy_industrial: is('concrete-building'),
    fuel_tank: is('concrete-building'),
    building: (level) => ({ terrain: ['wooden-building', 'building', 'concrete-building'][level - 1] ?? 'bunker' }),
    bridge: () => ({ terrain: 'bridge', road: 'road' }),
  } satisfies Record<string, (level: number) => Meaning>),
);
const ORDER = [...TERRAINS.keys()];

export const rankOf = (name: string): number => ORDER.indexOf(name);

/** It is only for show, or only says more of another terrain: how high or how strong. */
export const isCosmetic = (name: string): boolean =>
  /^(|none|metal_deposit|deployment_zone)$|fluff$|^(bldg|bridge|fuel_tank|foliage|incline)_/.test(name);

/** A key is `clear`, or a name and a level. */
export function megamekTile(key: string): Tile {
  const [name = '', level] = key.split(':');
  const guess = TERRAINS.get(name)?.(Number(level));
  return { key, guess: guess ?? {}, certainty: guess ? 'known' : 'unknown' };
}
