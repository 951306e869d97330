import { lowest } from '../../../board/basics.ts';
import { DIRECTIONS, type Grid, type Hex } from '../../../board/grid.ts';
import { brush, type Joins, neighboursOf, piecesOf } from './shapes.ts';

type Parcel = Hex[];

const SMOOTHINGS = 4;

/** Hexes being shared out into parcels of about a size, none with a closed hexside within it. */
class Division {
  readonly parcels: Parcel[] = [];
  private readonly owners: (Parcel | undefined)[];

  constructor(
    private readonly grid: Grid,
    private readonly size: number,
    private readonly joins: Joins,
  ) {
    this.owners = new Array(grid.size).fill(undefined);
  }

  /** Parcel after parcel, each taking what is nearest, and for choice a corner that would otherwise be left over. */
  shareOut(region: Hex[], whim: (hex: Hex) => number): void {
    const { grid, size } = this;
    const free = new Set(region.sort((a, b) => a - b));
    for (const start of free) {
      const even = free.size / Math.max(1, Math.round(free.size / size));
      const wanted = free.size < size * 1.5 ? free.size : Math.max(1, Math.round(even * (0.7 + 0.6 * whim(start))));
      const parcel: Parcel = [];
      const rim = new Set<Hex>();
      const cost = (hex: Hex) =>
        this.remoteness(hex, parcel) + 0.1 * this.count(hex, (next) => free.has(next)) + 0.4 * whim(hex);
      for (let next: Hex | undefined = start; next !== undefined && parcel.length < wanted; next = lowest(rim, cost)) {
        this.give(next, parcel);
        free.delete(next);
        rim.delete(next);
        for (const hex of neighboursOf(grid, next)) {
          if (free.has(hex) && this.fits(hex, parcel)) rim.add(hex);
          else rim.delete(hex);
        }
      }
      this.parcels.push(parcel);
    }
  }

  /** A parcel that is too small joins its smallest neighbour. */
  absorb(scrap: Parcel): void {
    if (scrap.length > this.size / 2) return;
    const host = lowest(this.rivalsFor(scrap, scrap), ({ length }) => length);
    if (host && host.length + scrap.length <= this.size * 1.75) for (const hex of [...scrap]) this.give(hex, host);
  }

  /** A hex that sticks out goes to a parcel that it suits better. Tells whether it did. */
  smooth(hex: Hex): boolean {
    const own = this.owners[hex] ?? [];
    const contacts = (parcel: Parcel) => this.count(hex, (next) => this.owners[next] === parcel);
    if (own.length - 1 <= this.size / 2 || contacts(own) > 3) return false;
    const rest = own.filter((one) => one !== hex);
    const strain = (parcel: Parcel, others = parcel) =>
      this.remoteness(hex, others) - 0.4 * contacts(parcel) + (0.8 * others.length) / this.size;
    const best = lowest(this.rivalsFor([hex], own), strain);
    if (!best || strain(best) >= strain(own, rest) - 0.1 || piecesOf(this.grid, rest).length > 1) return false;
    this.give(hex, best);
    return true;
  }

  private count(hex: Hex, isCounted: (neighbour: Hex) => boolean): number {
    let count = 0;
    for (const direction of DIRECTIONS) if (isCounted(this.grid.neighbour(hex, direction))) count++;
    return count;
  }

  private remoteness(hex: Hex, parcel: Parcel): number {
    return parcel.reduce((sum, other) => sum + this.grid.distance(hex, other), 0) / parcel.length;
  }

  private fits(hex: Hex, parcel: Parcel): boolean {
    return DIRECTIONS.every((direction) => {
      const next = this.grid.neighbour(hex, direction);
      return this.owners[next] !== parcel || this.joins(hex, next, direction);
    });
  }

  /** The other parcels that could take some hexes. */
  private rivalsFor(hexes: readonly Hex[], own: Parcel): Parcel[] {
    const near = new Set<Parcel>();
    for (const hex of hexes) for (const way of DIRECTIONS) near.add(this.owners[this.grid.neighbour(hex, way)] ?? own);
    return [...near].filter((parcel) => parcel !== own && hexes.every((hex) => this.fits(hex, parcel)));
  }

  private give(hex: Hex, parcel: Parcel): void {
    const former = this.owners[hex];
    former?.splice(former.indexOf(hex), 1);
    this.owners[hex] = parcel;
    parcel.push(hex);
  }
}

/** Compact parcels, always the same. `whim` gives each hex a number from 0 to 1 that makes them less regular. */
export function parcelsOf(
  grid: Grid,
  hexes: readonly Hex[],
  size: number,
  joins: Joins,
  whim: (hex: Hex) => number = () => 0.5,
): Hex[][] {
  const division = new Division(grid, size, joins);
  for (const region of piecesOf(grid, hexes, joins)) division.shareOut(region, whim);
  for (const parcel of division.parcels) division.absorb(parcel);
  let unsettled = hexes;
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    const moved = unsettled.filter((hex) => division.smooth(hex));
    unsettled = brush(grid, moved, 3);
  }
  return division.parcels.filter(({ length }) => length > 0);
}
