import { cached, item } from '../../../board/basics.ts';
import type { Hex } from '../../../board/grid.ts';
import type { EdgeKind } from '../../../board/map.ts';
import { outlineOf, sidesBetween } from '../ground/corners.ts';
import { OPEN } from '../ground/layers.ts';
import { parcelsOf } from '../ground/parcels.ts';
import { brush, neighboursOf, piecesOf } from '../ground/shapes.ts';
import { USUAL_ZONE } from '../ground/zones.ts';
import type { Field, Land } from './land.ts';

export type Plot = readonly Hex[];

/** In hexes. */
const LEAST_RISE = 4;

const meanOver = (plot: Plot, field: Field) => plot.reduce((sum, hex) => sum + field(hex), 0) / plot.length;

/** Builds on so many hexes round a site, along its roads for choice. Gives them, the innermost first. */
export function settle(land: Land, site: Hex, count: number, code: string): Hex[] {
  const { grid, paved } = land;
  const wanted = Math.min(count, Math.ceil(grid.size / 7));
  const offRoad = (hex: Hex) =>
    paved.has(hex) ? 0 : neighboursOf(grid, hex).some((one) => paved.has(one)) ? 0.7 : 2.2;
  const built = brush(grid, [site], 3 + Math.sqrt(wanted))
    .filter((hex) => land.is(hex, OPEN))
    .map((hex) => ({ hex, cost: grid.distance(hex, site) + offRoad(hex) + land.random(0, 0.6) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, wanted)
    .map(({ hex }) => hex);
  land.paint(built, code);
  return built;
}

/** The open ground, as it is shared out. */
export class Countryside {
  /** What is farmed: a parcel at a time. */
  readonly plots: readonly Plot[];
  /** What grows wild: by the parcel where those will be zones, and otherwise hex by hex. */
  readonly patches: readonly Plot[];

  /** `size` is that of a parcel where it need not be that of a zone. */
  constructor(
    private readonly land: Land,
    size: number,
  ) {
    const open = land.hexes.filter((hex) => land.is(hex, OPEN));
    const whims = land.hexes.map(() => land.random());
    const joins = (from: Hex, _: Hex, direction: number) => !land.sides.has(from * 6 + direction);
    const zoned = land.scale === 'zones';
    this.plots = parcelsOf(land.grid, open, zoned ? USUAL_ZONE : size, joins, (hex) => item(whims, hex));
    this.patches = zoned ? this.plots : open.map((hex) => [hex]);
  }

  /** Wild ground, on the share of the country where a field is highest. */
  grow(code: string, share: number, field: Field): Plot[] {
    return this.cover(this.patches, code, share, field, 0.06);
  }

  /** Crops, likewise, but mixed with their neighbours. */
  sow(code: string, share: number, field: Field = () => 0): Plot[] {
    return this.cover(this.plots, code, share, field, 0.5);
  }

  /** Raises by one level the share of the country where a field is highest. */
  lift(share: number, field: Field): void {
    const { land } = this;
    const highestFirst = this.patches
      .map((patch) => ({ patch, level: meanOver(patch, field) }))
      .sort((a, b) => b.level - a.level);
    const upland = highestFirst.slice(0, share * highestFirst.length).flatMap(({ patch }) => patch);
    const rises = piecesOf(land.grid, upland).filter((piece) => piece.length >= LEAST_RISE);
    for (const hex of rises.flat()) land.heights[hex] = 1;
    // A village stands all at one height: that of most of the country round it.
    const houses = land.hexes.filter((hex) => land.is(hex, 'bu', 'bw'));
    for (const village of piecesOf(land.grid, houses)) {
      const round = brush(land.grid, village, 2).slice(village.length);
      const height = meanOver(round, (hex) => item(land.heights, hex)) > 0.5 ? 1 : 0;
      for (const hex of village) land.heights[hex] = height;
    }
  }

  /** Lines a share of the borders between some parcels and whatever is beside them. */
  enclose(plots: readonly Plot[], kind: EdgeKind, share: number): void {
    const { land } = this;
    const owners = new Map(this.plots.flatMap((plot, index) => plot.map((hex) => [hex, index] as const)));
    const lots = new Map<string, boolean>();
    const isTame = (hex: Hex) => land.is(hex, OPEN, 'fi', 'or', 'vi', 'pa');
    for (const plot of plots) {
      const own = owners.get(item(plot, 0)) ?? 0;
      const isLined = (hex: Hex) => {
        const other = owners.get(hex) ?? own;
        return other !== own && isTame(hex) && cached(lots, [own, other].sort().join(), () => land.chance(share));
      };
      land.line(sidesBetween(land.grid, plot.filter(isTame), isLined), kind);
    }
  }

  private cover(among: readonly Plot[], code: string, share: number, field: Field, mixing: number): Plot[] {
    const { land } = this;
    const bare = (plot: Plot) => plot.filter((hex) => land.is(hex, OPEN));
    // Roads mostly run through open ground.
    const traffic: Field = (hex) => (land.paved.has(hex) ? 1.1 : 0);
    const chosen = among
      .filter((plot) => bare(plot).length * 2 > plot.length)
      .map((plot) => ({ plot, score: meanOver(plot, field) - meanOver(plot, traffic) + land.random(-mixing, mixing) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, Math.round(share * among.length))
      .map(({ plot }) => plot);
    for (const plot of chosen) land.paint(bare(plot), code);
    return chosen;
  }
}

/** A wall round some houses, where they give on dry land. */
export function wallIn(land: Land, houses: readonly Hex[]): void {
  const dry = (side: number) => !land.is(land.grid.neighbour(Math.floor(side / 6), side % 6), 'wa', 'br', 'fd', 'bu');
  land.line(outlineOf(land.grid, houses).filter(dry), 'wall');
}
