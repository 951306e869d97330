import { cached } from '../../board/basics.ts';
import type { Board, Ground, Space } from '../../board/board.ts';
import type { Hex } from '../../board/grid.ts';
import type { GameMap } from '../../board/map.ts';
import { readPlaces } from '../../board/places.ts';
import { Problems } from '../../board/problems.ts';
import { readMap } from '../../board/read-map.ts';

const grounds = new WeakMap<GameMap, Ground>();
const zoneKeys = new WeakMap<Ground, Map<Hex, string>>();

/** As much of a draft's map as makes sense. A draft always has a grid. */
export const groundIn = (map: GameMap): Ground =>
  cached(grounds, map, () => {
    const ground = readMap(map, new Problems());
    if (!ground) throw new Error('The map has no grid.');
    return ground;
  });

/** The hexes of those of some places that exist. */
export const hexesIn = (ground: Ground, places: string): Hex[] => readPlaces(ground, places, new Problems());

/** The key of the zone that a hex is in. */
export const zoneAt = (ground: Ground, hex: Hex): string | undefined =>
  cached(
    zoneKeys,
    ground,
    () => new Map([...ground.zones].flatMap(([key, hexes]) => hexes.map((one) => [one, key] as const))),
  ).get(hex);

export const spacesIn = (board: Board, places: string): Space[] => board.spacesOf(hexesIn(board.ground, places));

/** How a file names some spaces. */
export const placesOf = ({ ground, grid, scale }: Board, spaces: readonly Space[]): string =>
  spaces.map((space) => (scale === 'zones' && zoneAt(ground, space)) || grid.label(space)).join(' ');
