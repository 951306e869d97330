import { cached, entry } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Corner, facingFor, turnsBetween } from '../../board/facing.ts';
import { coordinate, type Grid } from '../../board/grid.ts';
import type { Manner } from '../../board/pieces.ts';
import { pathTo, reach, type Stride } from '../../board/reach.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { oncePerGround } from '../../engine/toolbox/per-ground.ts';
import { type Crossing, crossingsFrom, goingFor, isUpsetByGround } from './ground.ts';
import { type Field, troopsOf } from './state.ts';
import { type Body, isCommander } from './unit.ts';

/** A unit on its way. It turns only when its next hex is not to its front, and then as little as it must. */
export interface Pace extends Stride {
  readonly facing: Corner;
  /** The ground has disorganised it. */
  readonly upset: boolean;
  previous: Pace | null;
  /** Kept once it has been asked for. */
  path: readonly Space[] | null;
}

export type Ways = ReadonlyMap<Space, readonly Pace[]>;

const MOST_SEARCHES_KEPT = 500;
/** Odds and playouts ask for the same ways many times over, so the latest are kept. */
const searches = oncePerGround((_: Field) => new Map<string, Ways>());

const FRIEND = 1;
const ENEMY = 2;
/** Next to an enemy. */
const CONTACT = 4;

/** One unit's ways across the field as it stands. Commanders are in nobody's way. */
export class Mover {
  readonly start: Pace;
  private readonly friends: Space[] = [];
  private readonly enemies: Space[] = [];
  private noted: Uint8Array | undefined;
  private readonly turnCost: number;
  private readonly delicate: boolean;

  /** A march or a rout passes through friends and keeps out of contact. A charge does neither, and ends in contact. */
  constructor(
    private readonly position: Field,
    readonly unit: Body,
    private readonly manner: Manner,
  ) {
    const { tables } = position;
    for (const { id, side, at } of troopsOf(position))
      if (id !== unit.id) (side === unit.side ? this.friends : this.enemies).push(at);
    this.turnCost = isCommander(unit) || manner === 'rout' ? 0 : tables.move.turn.value;
    this.delicate = isUpsetByGround(unit);
    this.start = paceAt(unit.at, facingOf(position, unit), false, 0, null);
  }

  /** What it costs to have come so far, and to turn there to a facing. */
  costTo({ cost, facing }: Pace, final = facing): number {
    return cost + this.turnCost * turnsBetween(facing, final);
  }

  holdsFriend(space: Space): boolean {
    return this.friends.includes(space);
  }

  /** The next pace, or what bars it. */
  step(from: Pace, { link, direction, going }: Crossing): Pace | 'ground' | 'occupied' | 'contact' {
    const found = goingFor(this.unit, going, link.road);
    const hexes = this.noted ?? this.note();
    const there = entry(hexes, link.to);
    if (found === 'impassable') return 'ground';
    if (this.manner === 'charge') {
      if (there & (FRIEND | ENEMY)) return 'occupied';
      if (from.previous && entry(hexes, from.space) & CONTACT) return 'contact';
    } else if (there & (ENEMY | CONTACT)) return there & ENEMY ? 'occupied' : 'contact';
    const facing = facingFor(from.facing, direction);
    const hard = found === 'difficult';
    const cost = this.costTo(from, facing) + (hard ? this.position.tables.move.difficult.value : 1);
    return paceAt(link.to, facing, from.upset || (hard && this.delicate), cost, from);
  }

  /** The end of a given path, or what bars it. */
  follow(path: readonly Space[]): ReturnType<Mover['step']> | 'gap' {
    let pace = this.start;
    for (const space of path) {
      const crossing = crossingsFrom(this.position, pace.space).find(({ link }) => link.to === space);
      const next = crossing ? this.step(pace, crossing) : 'gap';
      if (typeof next === 'string') return next;
      pace = next;
    }
    return pace;
  }

  /** For each hex within so many paces, the ways there of which none is simply better than another. */
  ways(paces: number): Ways {
    const { position, start, unit, manner } = this;
    const near = (hexes: Space[]) => hexes.filter((hex) => position.board.distance(hex, start.space) <= paces + 1);
    const others = `${near(this.enemies)} ${manner === 'charge' ? near(this.friends) : ''}`;
    const key = `${start.key} ${paces} ${manner} ${unit.type} ${unit.formation} ${this.delicate} ${others}`;
    const kept = searches(position);
    if (kept.size > MOST_SEARCHES_KEPT) kept.clear();
    return cached(kept, key, () => this.search(paces));
  }

  private note(): Uint8Array {
    const { board } = this.position;
    const hexes = new Uint8Array(board.grid.size);
    for (const hex of this.friends) hexes[hex] = FRIEND;
    for (const hex of this.enemies) {
      hexes[hex] = entry(hexes, hex) | ENEMY;
      for (const { to } of board.links(hex)) hexes[to] = entry(hexes, to) | CONTACT;
    }
    this.noted = hexes;
    return hexes;
  }

  private search(paces: number): Ways {
    const { position, start } = this;
    const ways = new Map([[start.space, [start]]]);
    const betterThan = (other: Pace, rivals: readonly Pace[]) => {
      for (const one of rivals)
        if ((other.upset || !one.upset) && this.costTo(one, other.facing) <= other.cost) return one;
      return undefined;
    };
    reach(start, (from, offer) => {
      if (from.cost >= paces) return;
      for (const crossing of crossingsFrom(position, from.space)) {
        const next = this.step(from, crossing);
        if (typeof next === 'string' || next.cost > paces) continue;
        const rivals = ways.get(next.space);
        const better = rivals && betterThan(next, rivals);
        if (better?.key === next.key && better.cost === next.cost)
          straighten(position.board.grid, start.space, better, from);
        if (better) continue;
        if (rivals) rivals.push(next);
        else ways.set(next.space, [next]);
        offer(next);
      }
    });
    return ways;
  }

  /** Of some ways to one hex, the best within so many paces: in good order, then cheap, then turning least. */
  best(ways: readonly Pace[] = [], paces: number, final?: Corner): Pace | undefined {
    let best: Pace | undefined;
    let least = Infinity;
    for (const pace of ways) {
      const cost = this.costTo(pace, final);
      const fault = Number(pace.upset) * 1000 + cost * 4 + turnsBetween(pace.facing, this.start.facing);
      if (cost > paces || fault >= least) continue;
      best = pace;
      least = fault;
    }
    return best;
  }
}

export function pathOf(pace: Pace): readonly Space[] {
  pace.path ??= pathTo(pace);
  return pace.path;
}

function paceAt(space: Space, facing: Corner, upset: boolean, cost: number, previous: Pace | null): Pace {
  return { space, facing, upset, cost, previous, path: null, key: space * 12 + facing * 2 + Number(upset) };
}

/** Of two equal ways, keeps the one that comes by the hex nearer to the straight line. */
function straighten(grid: Grid, start: Space, pace: Pace, other: Pace): void {
  const q = ({ space }: Pace) => coordinate(grid.q, space) - coordinate(grid.q, start);
  const r = ({ space }: Pace) => coordinate(grid.r, space) - coordinate(grid.r, start);
  const stray = (by: Pace) => Math.abs(q(by) * r(pace) - r(by) * q(pace));
  if (pace.previous && stray(other) < stray(pace.previous)) pace.previous = other;
}
