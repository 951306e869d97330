import fc from 'fast-check';
import { item } from '../../src/board/basics.ts';
import { Grid, type Layout, STEPS } from '../../src/board/grid.ts';
import { codeOf, EDGES, type GameMap, HOLE, NO_ZONE, TERRAINS } from '../../src/board/map.ts';
import { range } from './battles.ts';

export const LAYOUTS = (['flat', 'pointy'] as const).flatMap((orientation) =>
  (['odd', 'even'] as const).map((shifted) => ({ orientation, shifted })),
);

export interface Axial {
  q: number;
  r: number;
}

const RADIUS = 3;
/** The hexes of a landscape, which is a hexagon round 0,0. */
export const PLOTS: Axial[] = range(2 * RADIUS + 1, -RADIUS).flatMap((q) =>
  range(2 * RADIUS + 1, -RADIUS)
    .filter((r) => Math.abs(q + r) <= RADIUS)
    .map((r) => ({ q, r })),
);

const sometimes = <T>(one: fc.Arbitrary<T>, inEvery: number) =>
  fc.oneof({ arbitrary: fc.constant(null), weight: inEvery - 1 }, { arbitrary: one, weight: 1 });
const direction = fc.nat(5);

/** For each plot its ground, and the directions of a neighbour whose zone it joins, of a road and of a lined side. */
export const landscapes = fc.array(
  fc.record({
    terrain: fc.oneof(fc.constant('open' as const), fc.constantFrom(...TERRAINS)),
    height: sometimes(fc.integer({ min: -1, max: 2 }), 4),
    joins: sometimes(direction, 2),
    road: sometimes(direction, 3),
    edge: sometimes(fc.tuple(direction, fc.constantFrom(...EDGES)), 4),
  }),
  { minLength: PLOTS.length, maxLength: PLOTS.length },
);
export type Landscape = typeof landscapes extends fc.Arbitrary<infer Value> ? Value : never;

function beside(plot: number, way: number | null | undefined): number {
  const [{ q, r }, step] = [item(PLOTS, plot), STEPS[way ?? -1]];
  return step ? PLOTS.findIndex((other) => other.q === q + step.q && other.r === r + step.r) : -1;
}

/** Draws a landscape on a grid, wherever and however `place` puts it. `hexes` gives each plot's hex. */
export function laidOut(
  landscape: Landscape,
  layout: Pick<Layout, 'orientation' | 'shifted'>,
  place = (plot: Axial) => plot,
): { map: GameMap; hexes: number[] } {
  const size = 2 * RADIUS + 7;
  const grid = new Grid({ columns: size, rows: size, ...layout });
  const middle = grid.at(RADIUS + 3, RADIUS + 3);
  const hexes = PLOTS.map(place).map(({ q, r }) => grid.atAxial(q + item(grid.q, middle), r + item(grid.r, middle)));
  const founderOf = (plot: number): number => {
    const joined = beside(plot, item(landscape, plot).joins);
    return joined >= 0 && joined < plot ? founderOf(joined) : plot;
  };
  const layer = (outside: string, word: (plot: number) => string) =>
    range(size).map((row) =>
      range(size)
        .map((column) => hexes.indexOf(grid.at(column, row)))
        .map((plot) => (plot < 0 ? outside : word(plot)))
        .join(' '),
    );
  const pairs = (plot: number, way: number | null | undefined) =>
    beside(plot, way) < 0 ? [] : [[plot, beside(plot, way)].map((one) => grid.label(item(hexes, one)))];
  const map: GameMap = {
    ...layout,
    terrain: layer(HOLE, (plot) => codeOf(item(landscape, founderOf(plot)).terrain)),
    elevation: layer('0', (plot) => String(item(landscape, plot).height ?? 0)),
    zones: layer(NO_ZONE, (plot) => `z${founderOf(plot)}`),
    roads: landscape.flatMap(({ road }, plot) =>
      pairs(plot, road).map((ends) => ({ kind: 'road' as const, path: ends.join(' ') })),
    ),
    edges: landscape.flatMap(({ edge }, plot) =>
      edge ? pairs(plot, edge[0]).map((ends) => ({ kind: edge[1], between: ends.join('/') })) : [],
    ),
  };
  return { map, hexes };
}
