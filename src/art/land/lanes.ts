import { cached, item, lowest } from '../../board/basics.ts';
import type { Board, Ground } from '../../board/board.ts';
import type { Hex, Point } from '../../board/grid.ts';
import type { RoadKind } from '../../board/map.ts';
import { bearing, between, distance, mean, onCurve, polar, times } from '../drawing/geometry.ts';
import type { Lattice, Site } from './lattice.ts';

/** A stretch of road, from the middle of a hex to the side by which it leaves. */
export interface Lane {
  readonly kind: RoadKind;
  readonly points: readonly Point[];
}

type Network = Map<Hex, Map<Hex, RoadKind>>;
type Exit = { to: Site; kind: RoadKind };

const networks = new WeakMap<Ground, Network>();
const POINTS = 7;
/** A half would straighten a zigzag along the hexsides; in play by hexes it must show which ones it passes through. */
const EASING = { zones: 0.44, hexes: 0.3 };

function networkOf({ roads }: Ground): Network {
  const network: Network = new Map();
  const join = (from: Hex, to: Hex, kind: RoadKind) => {
    const exits = cached(network, from, () => new Map<Hex, RoadKind>());
    if (exits.get(to) !== 'road') exits.set(to, kind);
  };
  for (const { kind, path } of roads) {
    for (let step = 1; step < path.length; step++) {
      join(item(path, step - 1), item(path, step), kind);
      join(item(path, step), item(path, step - 1), kind);
    }
  }
  return network;
}

/** The course of the roads, with the zigzag of the hexes eased out of it. */
export class Lanes {
  private readonly network: Network;
  private readonly lanes = new Map<Site, Lane[]>();

  constructor(
    private readonly board: Board,
    private readonly lattice: Lattice,
  ) {
    this.network = cached(networks, board.ground, () => networkOf(board.ground));
  }

  through(site: Site): readonly Lane[] {
    if (!this.network.has(site.hex)) return [];
    return cached(this.lanes, site, () =>
      this.exits(site).map(({ to, kind }) => {
        const [start, end] = [this.node(site), this.node(to)];
        const reach = distance(start, end) / 4;
        const pull = polar(start, this.heading(site, to), reach);
        const meeting = this.network.has(to.hex) ? between(pull, polar(end, this.heading(to, site), reach)) : end;
        return { kind, points: times(POINTS, (step) => onCurve(start, pull, meeting, step / (POINTS - 1))) };
      }),
    );
  }

  /** How far a point of a site is from the middle of the site's roads. */
  clearance(site: Site, point: Point): number {
    let least = Infinity;
    for (const { points } of this.through(site)) for (const on of points) least = Math.min(least, distance(on, point));
    return least;
  }

  /** A road that ends on the edge of the map runs off it. */
  private exits(site: Site): Exit[] {
    const exits = [...(this.network.get(site.hex) ?? [])].map(([hex, kind]) => ({ to: this.lattice.of(hex), kind }));
    const [only] = exits;
    if (!only || exits.length > 1) return exits;
    const outside = this.lattice.neighbours(site).filter(({ hex }) => !this.board.ground.cells[hex]);
    const off = lowest(outside, (beyond) => distance(beyond, mean(outside)) / 4 - distance(beyond, only.to));
    return off ? [only, { to: off, kind: only.kind }] : exits;
  }

  private node(site: Site): Point {
    const exits = this.exits(site);
    return exits.length < 2 ? site : between(site, mean(exits.map(({ to }) => to)), EASING[this.board.scale]);
  }

  /** The way that a road sets out: in line with the one that it continues, if it is not a side road. */
  private heading(site: Site, to: Site): number {
    const across = (from: Site) => lowest(this.exits(site), (exit) => -Math.round(distance(exit.to, from)))?.to ?? from;
    const behind = across(to);
    return bearing(this.node(behind !== to && across(behind) === to ? behind : site), this.node(to));
  }
}
