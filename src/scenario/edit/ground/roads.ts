import { item } from '../../../board/basics.ts';
import type { Ground } from '../../../board/board.ts';
import { type Grid, type Hex, NOWHERE } from '../../../board/grid.ts';
import type { GameMap, RoadKind } from '../../../board/map.ts';
import { words } from '../../../board/places.ts';
import type { Draft } from '../draft.ts';
import { groundIn } from '../reading.ts';
import { addEntries, changeEntries, labelsOf, withMap } from './lists.ts';
import { trail, unwound } from './shapes.ts';

/** A number for the link between two hexes, the same from either end. */
export const linkOf = (grid: Grid, from: Hex, to: Hex): number => Math.min(from, to) * grid.size + Math.max(from, to);

const stepsOf = (path: readonly Hex[]) => path.slice(1).map((to, step): [Hex, Hex] => [item(path, step), to]);

/** What a path is left as when some of its steps are cut, each of which is asked about once, in order. */
export function stretchesOf<T>(path: readonly T[], isCut: (from: T, to: T) => boolean): T[][] {
  const stretches: T[][] = [];
  for (const [step, place] of path.entries()) {
    if (step === 0 || isCut(item(path, step - 1), place)) stretches.push([place]);
    else stretches.at(-1)?.push(place);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

/** The kind of each link. Where a road and a track run together, it is a road. */
export function linksIn({ grid, roads }: Ground): Map<number, RoadKind> {
  const links = new Map<number, RoadKind>();
  for (const { kind, path } of roads) {
    for (const [from, to] of stepsOf(path)) {
      if (links.get(linkOf(grid, from, to)) !== 'road') links.set(linkOf(grid, from, to), kind);
    }
  }
  return links;
}

/** A word that is no hex of the grid is given as NOWHERE. */
export function cutRoads(map: GameMap, grid: Grid, isCut: (from: Hex, to: Hex) => boolean): GameMap {
  const hexOf = (word: string) => {
    const [, column, row] = /^(\d+),(\d+)$/.exec(word) ?? [];
    return column && row ? grid.at(Number(column), Number(row)) : NOWHERE;
  };
  return changeEntries(map, 'roads', (road) => {
    const path = words(road.path);
    const stretches = stretchesOf(path, (from, to) => isCut(hexOf(from), hexOf(to)));
    if (path.length < 2 || stretches[0]?.length === path.length) return [road];
    return stretches.map((stretch) => ({ ...road, path: stretch.join(' ') }));
  });
}

/** Lays chains of neighbouring hexes. No link is laid twice, and one of the other kind is replaced. */
export function layPaths(draft: Draft, kind: RoadKind, paths: readonly (readonly Hex[])[]): Draft {
  const ground = groundIn(draft.map);
  const { grid, cells } = ground;
  const links = linksIn(ground);
  const laid = new Set<number>();
  const isSkipped = (from: Hex, to: Hex) => {
    const link = linkOf(grid, from, to);
    return !cells[from] || !cells[to] || links.get(link) === kind || laid.has(link) || !laid.add(link);
  };
  const roads = paths
    .flatMap((path) => stretchesOf(path, isSkipped))
    .map((stretch) => ({ kind, path: labelsOf(grid, stretch).join(' ') }));
  const cleared = cutRoads(draft.map, grid, (from, to) => laid.has(linkOf(grid, from, to)));
  return withMap(draft, addEntries(cleared, 'roads', roads));
}

/** Along the hexes that a pointer was dragged through. */
export const layRoad = (draft: Draft, kind: RoadKind, hexes: readonly Hex[]): Draft =>
  layPaths(draft, kind, [unwound(trail(groundIn(draft.map).grid, hexes))]);

/** Where the drag follows a road, that road alone goes, so that crossings are spared. Elsewhere, all that it touches. */
export function eraseRoads(draft: Draft, hexes: readonly Hex[]): Draft {
  const ground = groundIn(draft.map);
  const { grid } = ground;
  const [path, links] = [trail(grid, hexes), linksIn(ground)];
  const followed = stepsOf(path).filter(([from, to]) => links.has(linkOf(grid, from, to)));
  const erased = new Set(followed.map(([from, to]) => linkOf(grid, from, to)));
  const crossed = new Set(path);
  for (const hex of followed.flat()) crossed.delete(hex);
  const isCut = (from: Hex, to: Hex) => crossed.has(from) || crossed.has(to) || erased.has(linkOf(grid, from, to));
  return withMap(draft, cutRoads(draft.map, grid, isCut));
}
