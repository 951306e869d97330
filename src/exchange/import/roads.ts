import { cached, item, lowest } from '../../board/basics.ts';
import { DIRECTIONS, type Hex } from '../../board/grid.ts';
import { CELL_CODES, ROADS, type RoadKind } from '../../board/map.ts';
import type { Source } from './source.ts';

/** For each hex, those that a road leads to from it. */
type Links = Map<Hex, Set<Hex>>;

/** Where a road that would otherwise lead nowhere had best lead. */
const ENDS = ['bridge', 'ford', 'building', 'open'];

/** Chains that use each link once. They start at dead ends where they can, so that they are few and long. */
function pathsOf(links: Links): Hex[][] {
  const isEnd = (hex: Hex) => (links.get(hex)?.size ?? 0) % 2;
  const next = (hex: Hex): Hex | undefined => links.get(hex)?.values().next().value;
  const paths: Hex[][] = [];
  for (const start of [...links.keys()].sort((a, b) => isEnd(b) - isEnd(a))) {
    while (next(start) !== undefined) {
      const path = [start];
      for (let [from, to] = [start, next(start)]; to !== undefined; [from, to] = [to, next(to)]) {
        links.get(from)?.delete(to);
        links.get(to)?.delete(from);
        path.push(to);
      }
      paths.push(path);
    }
  }
  return paths;
}

/**
 * Joins the hexes that have a road. Exits that the source gives are kept to, and must meet. Without them a hex joins all
 * its neighbours, but closes no triangle, or every bend would be a roundabout. A road cannot lie in one hex alone, so
 * one that is `stranded` is led into the next.
 */
export function roadsOf({ grid, hexes }: Source, codes: readonly string[], kinds: readonly (RoadKind | undefined)[]) {
  const terrainOf = (hex: Hex) => CELL_CODES.get(codes[hex] ?? '')?.terrain;
  const exitsOf = (hex: Hex): readonly number[] => hexes[hex]?.exits ?? DIRECTIONS;
  const byKind: Record<RoadKind, Links> = { road: new Map(), track: new Map() };
  const linked = (hex: Hex) => ROADS.flatMap((kind) => [...(byKind[kind].get(hex) ?? [])]);
  const link = (from: Hex, to: Hex) => {
    const links = byKind[[from, to].some((hex) => kinds[hex] === 'track') ? 'track' : 'road'];
    cached(links, from, () => new Set()).add(to);
    cached(links, to, () => new Set()).add(from);
  };
  const paved = [...kinds.keys()].filter((hex) => kinds[hex] && terrainOf(hex));
  const isDry = (hex: Hex) => (terrainOf(hex) ?? 'water') !== 'water';
  // A bridge comes down on its banks, whether or not a road goes on from there.
  const mayEnd = (from: Hex, to: Hex) => hexes[to]?.paved || (terrainOf(from) === 'bridge' && isDry(to));
  const isSpelledOut = (hex: Hex) => item(hexes, hex).exits !== undefined;

  for (const from of [...paved.filter(isSpelledOut), ...paved.filter((hex) => !isSpelledOut(hex))]) {
    for (const direction of exitsOf(from)) {
      const to = grid.neighbour(from, direction);
      const meets = kinds[to] ? exitsOf(to).includes((direction + 3) % 6) : isSpelledOut(from) && mayEnd(from, to);
      if (!meets || !terrainOf(to)) continue;
      if (isSpelledOut(from) || !linked(from).some((corner) => linked(to).includes(corner))) link(from, to);
    }
  }

  const stranded = paved.filter((hex) => linked(hex).length === 0);
  const appeal = (hex: Hex) => ENDS.indexOf(terrainOf(hex) ?? '') + 1 || ENDS.length + 1;
  for (const from of stranded) {
    const beside = (directions: readonly number[]) => directions.map((way) => grid.neighbour(from, way)).filter(isDry);
    const pointedAt = beside(item(hexes, from).exits ?? []);
    for (const to of pointedAt.length > 0 ? pointedAt : [lowest(beside(DIRECTIONS), appeal) ?? []].flat())
      link(from, to);
  }
  return { roads: ROADS.flatMap((kind) => pathsOf(byKind[kind]).map((path) => ({ kind, path }))), stranded };
}
