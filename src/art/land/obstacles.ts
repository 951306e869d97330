import { item, lowest } from '../../board/basics.ts';
import type { Board } from '../../board/board.ts';
import { DIRECTIONS, type Hex } from '../../board/grid.ts';
import { OBSTACLES, type ObstacleKind } from '../../board/map.ts';
import type { Obstacle } from '../../board/pieces.ts';
import { bearing, polar, TURN, times } from '../drawing/geometry.ts';
import { vary } from '../drawing/scatter.ts';
import type { Shape } from '../drawing/shapes.ts';
import { Lanes } from './lanes.ts';
import { Lattice, type Site } from './lattice.ts';
import { groupBy } from './survey.ts';
import { WORKS } from './works.ts';

/** What lies on a zone's central hex alone would be under its counters, so it is shown elsewhere in the zone too. */
function shownOn(board: Board, kind: ObstacleKind, hexes: readonly Hex[]): readonly Hex[] {
  return [...groupBy(hexes, (hex) => board.spaceOf(hex))].flatMap(([space, marked]) => {
    if (marked.some((hex) => hex !== space)) return marked;
    const zone = board.hexesOf(space);
    if (kind === 'wreck') return lowest(zone, (hex) => -board.grid.centre(hex).x) ?? space;
    return kind === 'barricade' && board.hasRoad(space) ? zone.filter((hex) => board.hexHasRoad(hex)) : zone;
  });
}

/** Joins neighbours, but never three in a triangle; a line that would end in a hex crosses it. */
function armsAt(lattice: Lattice, site: Site, all: ReadonlySet<Site>): number[] {
  const has = (direction: number) => all.has(lattice.beside(site, direction));
  const joined = DIRECTIONS.filter((way) => has(way) && (way % 3 !== 1 || !(has(way + 1) || has(way + 5))));
  const [first = 0, ...others] = joined.map((way) => lattice.angle(way));
  return others.length > 0 ? [first, ...others] : [first, first + TURN / 2];
}

/** Across the road, if there is one. */
function athwart(site: Site, lanes: Lanes): number[] {
  const [from, to] = lanes.through(site)[0]?.points ?? [];
  const angle = from && to ? bearing(from, to) + TURN / 4 : vary(site, 0, -0.4, 0.4);
  return [angle, angle + TURN / 2];
}

export function drawObstacles(board: Board, obstacles: readonly Obstacle[]): Shape[] {
  const lattice = new Lattice(board);
  const lanes = new Lanes(board, lattice);
  return OBSTACLES.flatMap((kind) => {
    const hexes = obstacles.filter((obstacle) => obstacle.kind === kind).map(({ hex }) => hex);
    const sites = new Set(shownOn(board, kind, hexes).map((hex) => lattice.of(hex)));
    const drawn = [...sites].map((site) => {
      const rim = times(6, (corner) => polar(site, lattice.angle(corner - 0.5), board.scale === 'hexes' ? 31 : 26));
      const arms = kind === 'barricade' ? athwart(site, lanes) : armsAt(lattice, site, sites);
      return WORKS[kind]({ site, rim, arms });
    });
    return times(drawn[0]?.length ?? 0, (layer) => drawn.map((layers) => item(layers, layer))).flat();
  });
}
