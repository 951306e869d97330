import { clamp } from '../../art/drawing/geometry.ts';
import { cached } from '../../board/basics.ts';
import type { Hex } from '../../board/grid.ts';
import { type GameMap, HIGHEST, HOLE } from '../../board/map.ts';
import { type Remark, remark } from '../../board/problems.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Draft } from '../../scenario/edit/draft.ts';
import { blankMap, OPEN, withWords } from '../../scenario/edit/ground/layers.ts';
import { addEntries, labelsOf } from '../../scenario/edit/ground/lists.ts';
import { reshape } from '../../scenario/edit/ground/reshape.ts';
import { divideIntoZones } from '../../scenario/edit/ground/zones.ts';
import { blankOf } from '../../scenario/forms/outfit.ts';
import { drawnEdges, drawnRoads } from './lines.ts';
import { CODES, type Mapping, type Meaning, PLAIN_OBSTACLES } from './meaning.ts';
import { roadsOf } from './roads.ts';
import type { Source, Tile } from './source.ts';

/** A line of the table of a map's tiles. */
export interface Usage extends Tile {
  hexes: Hex[];
}

/** The commonest first. */
export function usagesIn({ hexes }: Source): Usage[] {
  const usages = new Map<string, Usage>();
  for (const [hex, { tiles }] of hexes.entries()) {
    for (const tile of tiles) {
      const used = cached(usages, tile.key, () => ({ ...tile, hexes: [] })).hexes;
      if (used.at(-1) !== hex) used.push(hex);
    }
  }
  return [...usages.values()].sort((a, b) => b.hexes.length - a.hexes.length);
}

/** The ground alone, with no zones. A hex whose tiles give it no terrain is open. */
export function mapFrom(source: Source, mapping: Mapping): { map: GameMap; codes: string[]; warnings: Remark[] } {
  const { grid, hexes, areas = new Map<string, Hex>() } = source;
  const meanings = hexes.map(({ tiles }) =>
    tiles.reduce<Meaning>((below, { key, guess }) => Object.assign(below, mapping.get(key) ?? guess), {}),
  );
  const codes = meanings.map(({ terrain = '' }, hex) => CODES.get(terrain) ?? (hexes[hex]?.tiles[0] ? OPEN : HOLE));
  const isLand = (hex: Hex) => (codes[hex] ?? HOLE) !== HOLE;
  const levels = meanings.map(({ elevation = 0 }, hex) => (isLand(hex) ? elevation + (hexes[hex]?.level ?? 0) : 0));
  const heights = levels.map((level) => String(clamp(level, -HIGHEST, HIGHEST)));
  const places = (some: readonly Hex[]) => labelsOf(grid, some).join(' ');

  const joined = roadsOf(
    source,
    codes,
    meanings.map(({ road }) => road),
  );
  const roads = [...joined.roads, ...drawnRoads(source, isLand)].map(({ kind, path }) => ({
    kind,
    path: places(path),
  }));
  const obstacles = PLAIN_OBSTACLES.flatMap((kind) => {
    const at = places([...meanings.keys()].filter((hex) => meanings[hex]?.obstacle === kind && isLand(hex)));
    return at ? [{ kind, at }] : [];
  });
  const labelled = [...areas].filter(([, hex]) => isLand(hex)).map(([key, hex]) => [key, grid.label(hex)]);

  let map = withWords(blankMap(grid.layout), grid, 'terrain', codes.entries());
  map = withWords(map, grid, 'elevation', heights.entries());
  map = addEntries(addEntries(map, 'roads', roads), 'edges', drawnEdges(source, isLand));
  map = addEntries(labelled.length > 0 ? { ...map, areas: Object.fromEntries(labelled) } : map, 'obstacles', obstacles);

  const warnings = [...source.warnings];
  const [first] = joined.stranded;
  if (first !== undefined)
    warnings.push(remark('import.stranded', { count: joined.stranded.length, hex: grid.label(first) }));
  if (levels.some((level) => Math.abs(level) > HIGHEST)) warnings.push(remark('import.tooHigh', { limit: HIGHEST }));
  return { map, codes, warnings };
}

/** A scenario with no forces. Its map has zones if the rules play on them. */
export function draftFrom(source: Source, mapping: Mapping, ruleset: Ruleset, title: string) {
  const { map, codes, warnings } = mapFrom(source, mapping);
  let draft: Draft = { ...blankOf(ruleset), title, map };
  if (source.original) {
    // Painting the new terrain over the old keeps the zones and the names on their ground.
    const kept = reshape({ ...draft, map: source.original }, { codes: new Map(codes.entries()) }).map;
    draft = {
      ...draft,
      map: addEntries({ ...kept, ...map, obstacles: kept.obstacles }, 'obstacles', map.obstacles ?? []),
    };
  }
  const needsZones = ruleset.scale === 'zones' && !draft.map.zones;
  return { draft: needsZones ? divideIntoZones(draft, 'everything') : draft, warnings };
}
