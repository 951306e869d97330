import { cached } from '../../board/basics.ts';
import type { Board, Ground } from '../../board/board.ts';
import { HEX_RADIUS, type Hex, type Point } from '../../board/grid.ts';
import type { Terrain } from '../../board/map.ts';
import { PALETTES, type Palette } from '../drawing/colours.ts';
import { type Bounds, contains, grown } from '../drawing/geometry.ts';
import type { Pen } from '../drawing/pen.ts';
import { scatter } from '../drawing/scatter.ts';
import type { Shape } from '../drawing/shapes.ts';
import { Lanes } from './lanes.ts';
import { Lattice, type Site } from './lattice.ts';
import { borders, loopsPen, shores } from './outline.ts';

/** Draws all the sites of one terrain. */
export type Painter = (sites: readonly Site[], survey: Survey) => Shape[];

const zoneHeads = new WeakMap<Ground, Map<Hex, Hex>>();

export function groupBy<T, K>(things: Iterable<T>, keyOf: (thing: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const thing of things) cached(groups, keyOf(thing), (): T[] => []).push(thing);
  return groups;
}

/** The part of a map that is being drawn. */
export class Survey {
  readonly lattice: Lattice;
  readonly lanes: Lanes;
  readonly palette: Palette;
  /** They go far enough past the region for the false edges of outlines to fall outside it. */
  readonly sites: readonly Site[];
  private readonly nearby: Bounds;
  private readonly byTerrain: Map<Terrain | undefined, Site[]>;

  constructor(
    readonly board: Board,
    readonly region: Bounds,
  ) {
    this.lattice = new Lattice(board);
    this.lanes = new Lanes(board, this.lattice);
    this.palette = PALETTES[board.ground.scenery];
    this.sites = this.lattice.within(grown(region, 4 * HEX_RADIUS));
    this.nearby = grown(region, 2 * HEX_RADIUS);
    this.byTerrain = groupBy(this.sites, (site) => this.terrain(site));
  }

  /** Undefined in a hole. */
  terrain(site: Site): Terrain | undefined {
    return this.board.ground.cells[site.nearest]?.terrain;
  }

  sitesOf(...terrains: Terrain[]): Site[] {
    return terrains.flatMap((terrain) => this.byTerrain.get(terrain) ?? []);
  }

  /** Those whose small features can show in the region. */
  near(sites: readonly Site[]): Site[] {
    return sites.filter((site) => contains(this.nearby, site));
  }

  /** The ground that some sites cover: up to the borders of their zones, if those are drawn. */
  plot(sites: readonly Site[]): Pen {
    return this.board.scale === 'zones' ? loopsPen(borders(this.lattice, sites)) : this.patch(sites);
  }

  /** A natural outline around some sites. */
  patch(sites: readonly Site[], spread = 0): Pen {
    return loopsPen(shores(this.lattice, sites, spread));
  }

  /** So many points in each site, less those that come within `berth` of a road. */
  spots(sites: readonly Site[], count: number, radius: number, berth = 0): Point[] {
    return this.near(sites).flatMap((site) =>
      scatter(site, count, radius, count).filter((spot) => this.lanes.clearance(site, spot) >= berth),
    );
  }

  /** Farmland split into parcels, each with a point that stands for it: by zone, or else a few hexes at a time. */
  parcels(sites: readonly Site[]): { seed: Point; sites: Site[] }[] {
    const { ground, grid } = this.board;
    const heads = cached(zoneHeads, ground, () => {
      return new Map([...ground.zones.values()].flatMap((hexes) => hexes.map((hex) => [hex, hexes[0] ?? hex])));
    });
    const block = (hex: Hex) => grid.at(grid.column(hex) - (grid.column(hex) % 3), grid.row(hex) & ~1) + grid.size;
    const parcels = groupBy(sites, ({ nearest }) => heads.get(nearest) ?? block(nearest));
    return [...parcels].sort(([a], [b]) => a - b).map(([key, sites]) => ({ seed: { x: key, y: 0 }, sites }));
  }
}
