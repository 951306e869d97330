import { entry, lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Corner, facingFor, turnsBetween } from '../../board/facing.ts';
import type { Grid } from '../../board/grid.ts';
import type { Manner } from '../../board/pieces.ts';
import { reach, type Stride } from '../../board/reach.ts';
import { type Crossing, crossingsFrom, goingFor, isUpsetByGround } from './ground.ts';
import { type Field, facingOf, troopsOf } from './state.ts';
import { type Body, isCommander } from './unit.ts';

/** A unit on its way. It turns only when its next hex is not to its front, and then as little as it must. */
export interface Pace extends Stride {
  readonly facing: Corner;
  /** The ground has disorganised it. */
  readonly upset: boolean;
  previous: Pace | null;
}

const FRIEND = 1;
const ENEMY = 2;
/** Next to an enemy. */
const CONTACT = 4;

/** One unit's ways across the field as it stands. Commanders are in nobody's way. */
export class Mover {
  readonly start: Pace;
  private readonly hexes: Uint8Array;
  private readonly turnCost: number;
  private readonly delicate: boolean;

  /** A march or a rout passes through friends and keeps out of contact. A charge does neither, and ends in contact. */
  constructor(
    private readonly position: Field,
    readonly unit: Body,
    private readonly manner: Manner,
  ) {
    const { board, tables } = position;
    this.hexes = new Uint8Array(board.grid.size);
    const note = (hex: Space, bit: number) => (this.hexes[hex] = entry(this.hexes, hex) | bit);
    for (const other of troopsOf(position)) {
      if (other.id !== unit.id) note(other.at, other.side === unit.side ? FRIEND : ENEMY);
      if (other.side !== unit.side) for (const { to } of board.links(other.at)) note(to, CONTACT);
    }
    this.turnCost = isCommander(unit) || manner === 'rout' ? 0 : tables.move.turn.value;
    this.delicate = isUpsetByGround(unit);
    this.start = paceAt(unit.at, facingOf(position, unit), false, 0, null);
  }

  /** What it costs to have come so far, and to turn there to a facing. */
  costTo({ cost, facing }: Pace, final = facing): number {
    return cost + this.turnCost * turnsBetween(facing, final);
  }

  holdsFriend(space: Space): boolean {
    return (entry(this.hexes, space) & FRIEND) !== 0;
  }

  /** The next pace, or what bars it. */
  step(from: Pace, { link, direction, going }: Crossing): Pace | 'ground' | 'occupied' | 'contact' {
    const found = goingFor(this.unit, going, link.road);
    const there = entry(this.hexes, link.to);
    if (found === 'impassable') return 'ground';
    if (this.manner === 'charge') {
      if (there & (FRIEND | ENEMY)) return 'occupied';
      if (from.previous && entry(this.hexes, from.space) & CONTACT) return 'contact';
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
  ways(paces: number): Map<Space, Pace[]> {
    const { position, start } = this;
    const ways = new Map([[start.space, [start]]]);
    const beats = (one: Pace, other: Pace) =>
      (other.upset || !one.upset) && this.costTo(one, other.facing) <= other.cost;
    reach(start, (from, offer) => {
      if (from.cost >= paces) return;
      for (const crossing of crossingsFrom(position, from.space)) {
        const next = this.step(from, crossing);
        if (typeof next === 'string' || next.cost > paces) continue;
        const rivals = ways.get(next.space);
        const better = rivals?.find((rival) => beats(rival, next));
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
    return lowest(
      ways.filter((pace) => this.costTo(pace, final) <= paces),
      (pace) => Number(pace.upset) * 1000 + this.costTo(pace, final) * 4 + turnsBetween(pace.facing, this.start.facing),
    );
  }
}

function paceAt(space: Space, facing: Corner, upset: boolean, cost: number, previous: Pace | null): Pace {
  return { space, facing, upset, cost, previous, key: space * 12 + facing * 2 + Number(upset) };
}

/** Of two equal ways, keeps the one that comes by the hex nearer to the straight line. */
function straighten(grid: Grid, start: Space, pace: Pace, other: Pace): void {
  const q = ({ space }: Pace) => entry(grid.q, space) - entry(grid.q, start);
  const r = ({ space }: Pace) => entry(grid.r, space) - entry(grid.r, start);
  const stray = (by: Pace) => Math.abs(q(by) * r(pace) - r(by) * q(pace));
  if (pace.previous && stray(other) < stray(pace.previous)) pace.previous = other;
}
