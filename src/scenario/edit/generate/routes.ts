import FlatQueue from 'flatqueue';
import { cached, item } from '../../../board/basics.ts';
import { DIRECTIONS, type Hex, NOWHERE } from '../../../board/grid.ts';
import type { RoadKind } from '../../../board/map.ts';
import { linkOf, stretchesOf } from '../ground/roads.ts';
import { neighboursOf } from '../ground/shapes.ts';
import type { Field, Land } from './land.ts';

const ON_ROAD = 0.6;

/** A cheap way; the cheapest, if no step costs less than 1. */
export function route({ grid }: Land, from: Hex, to: Hex, cost: (from: Hex, to: Hex, way: number) => number): Hex[] {
  const reached = new Map([[from, { spent: 0, by: NOWHERE }]]);
  const [queue, settled] = [new FlatQueue<Hex>(), new Set([NOWHERE])];
  for (let hex: Hex | undefined = from; hex !== undefined && hex !== to; hex = queue.pop()) {
    if (settled.has(hex)) continue;
    settled.add(hex);
    for (const direction of DIRECTIONS) {
      const next = grid.neighbour(hex, direction);
      if (settled.has(next)) continue;
      const spent = (reached.get(hex)?.spent ?? 0) + cost(hex, next, direction);
      if (spent >= (reached.get(next)?.spent ?? Infinity)) continue;
      reached.set(next, { spent, by: hex });
      queue.push(next, spent + grid.distance(next, to));
    }
  }
  const way = [to];
  for (let hex = to; hex !== from; way.push(hex)) hex = reached.get(hex)?.by ?? from;
  return way.reverse();
}

/** Lays roads that keep to easy ground and to each other, and cross water where it is narrow. */
function roadBuilder(land: Land, rough: Field): (kind: RoadKind, from: Hex, to: Hex) => void {
  const { grid, paved } = land;
  const links = new Set<number>();
  const whim = land.noise(2.2);
  const cost = (from: Hex, to: Hex, direction: number) => {
    if (links.has(linkOf(grid, from, to))) return ON_ROAD;
    const beside = !paved.has(to) && !paved.has(from) && neighboursOf(grid, to).some((hex) => paved.has(hex));
    const wet = land.is(to, 'wa', 'br', 'fd') ? 9 : land.sides.has(from * 6 + direction) ? 2 : 0;
    const shortcut = paved.has(from) && paved.has(to);
    return 1.6 + whim(to) + Math.max(0, rough(to)) + wet + (beside || shortcut ? 2 : 0) + (land.inset(to) ? 0 : 4);
  };
  return (kind, from, to) => {
    const way = route(land, from, to, cost);
    for (const path of stretchesOf(way, (a, b) => links.has(linkOf(grid, a, b)))) {
      land.roads.push({ kind, path });
      for (const [step, hex] of path.entries()) {
        if (step > 0) links.add(linkOf(grid, item(path, step - 1), hex));
        if (land.is(hex, 'wa')) land.codes[hex] = kind === 'road' ? 'br' : 'fd';
        paved.add(hex);
      }
    }
  };
}

/** The nearest to a hex that is not in the water, or next to it if that can be helped. */
function dry(land: Land, hexes: readonly Hex[], near: Hex): Hex {
  const wetness = (hex: Hex) =>
    [hex, hex, hex, ...neighboursOf(land.grid, hex)].filter((one) => land.is(one, 'wa')).length;
  const scores = new Map<Hex, number>();
  const score = (hex: Hex) => cached(scores, hex, () => land.grid.distance(hex, near) + 3 * wetness(hex));
  return hexes.reduce((best, hex) => (score(hex) < score(best) ? hex : best));
}

/** Places about so far apart, on dry land; the nearest to the middle of the map is first. */
export function sitesOn(land: Land, spacing: number): Hex[] {
  const { grid, length, breadth } = land;
  const [columns, rows] = [length, breadth].map((side) => Math.max(1, Math.round(side / spacing))) as [number, number];
  const middle = land.at(length * land.random(0.4, 0.6), breadth * land.random(0.38, 0.58));
  const spots = Array.from({ length: columns * rows }, (_, cell) =>
    land.at(
      (((cell % columns) + land.random(0.2, 0.8)) * length) / columns,
      ((Math.floor(cell / columns) + land.random(0.15, 0.85)) * (breadth - 1)) / rows,
    ),
  );
  const others = spots.filter((hex) => grid.distance(hex, middle) > spacing * 0.6);
  const around = (hex: Hex) =>
    [-3, -2, -1, 0, 1, 2, 3].map((step) => land.at(land.along(hex) + step, land.across(hex)));
  return [middle, ...others.sort((a, b) => grid.distance(a, middle) - grid.distance(b, middle))].map((hex) =>
    dry(land, around(hex), hex),
  );
}

export interface Network {
  /** What the ways are that cross the map from side to side, and from end to end. */
  highway: RoadKind;
  byway: RoadKind;
  /** The share of sites that are joined to two others, and not just one. */
  loops: number;
  /** What each hex adds to the cost of a road. */
  rough?: Field;
}

/** One network: two ways that meet at the first site and reach all four edges, and tracks to the other sites. */
export function layNetwork(
  land: Land,
  sites: readonly Hex[],
  { highway, byway, loops, rough = () => 0 }: Network,
): void {
  const { grid, length, breadth } = land;
  const build = roadBuilder(land, rough);
  const hub = item(sites, 0);
  const ends = [0, length - 1].map((along) => land.hexes.filter((hex) => land.along(hex) === along));
  const flanks = [0, breadth - 1].map((across) => land.hexes.filter((hex) => land.across(hex) === across));
  const gate = (edge: readonly Hex[], share: number) => dry(land, edge, item(edge, Math.floor(edge.length * share)));
  for (const edge of ends) build(highway, gate(edge, land.random(0.25, 0.75)), hub);
  for (const edge of flanks) build(byway, gate(edge, land.random(0.3, 0.7)), hub);
  const nearest = (hex: Hex, among: readonly Hex[]) =>
    among.toSorted((a, b) => grid.distance(a, hex) - grid.distance(b, hex));
  for (const [index, site] of sites.entries()) {
    const neighbours = nearest(site, sites.slice(0, index)).slice(0, land.chance(loops) ? 2 : 1);
    for (const other of neighbours) build('track', site, other);
    // A site near the edge of the map is on a way out of it.
    const [exit] =
      land.inset(site) < 7 && index > 0 && land.chance(loops) ? nearest(site, [...ends, ...flanks].flat()) : [];
    if (exit !== undefined && !land.is(exit, 'wa')) build('track', exit, site);
  }
}
