import { entry } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { reach, type Stride } from '../../board/reach.ts';
import { Slate } from '../../board/slate.ts';
import { isPresent } from '../../engine/position.ts';
import { type Crossing, crossingBetween, crossingsFrom } from './ground.ts';
import { zoneOf } from './sight.ts';
import type { Field } from './state.ts';
import { isStaff, isTroops, type Piece } from './unit.ts';

/** A way to a hex. The search counts in halves of a point, which `points` puts right. */
export interface Way extends Stride {
  readonly previous: Way | null;
  readonly points: number;
}

/** Why a hex cannot be entered. */
export type Bar = 'ground' | 'enemy' | 'zone' | 'range' | 'stopped';

/** What a mover is forbidden, beyond what always holds. */
export interface Limits {
  /** It may not enter an enemy's reaction zone. */
  readonly shy?: boolean;
  within?(space: Space): boolean;
  /** Troops may pass through these, but not stop. */
  readonly kept?: readonly Space[];
}

/** The low bits count friendly troops. */
const FRIENDS = 15;
const ENEMY = 16;
const ENEMY_STAFF = 32;
const ZONE = 64;

/** The least cost of each hex so far, in the search that is going on. */
const least = new Slate();

/** One unit's ways across the field as it stands. It passes through friends, and stops in an enemy's reaction zone. */
export class Mover {
  readonly start: Way;
  private readonly hexes: Uint8Array;
  private readonly roadCost: number | null;
  private found: Way[] | undefined;

  /** Those that move `with` it are in nobody's way. */
  constructor(
    private readonly position: Field,
    readonly unit: Piece,
    private readonly limits: Limits = {},
    together: readonly Piece[] = [],
  ) {
    const hexes = new Uint8Array(position.board.grid.size);
    for (const other of position.units) {
      if (!isPresent(other) || other.id === unit.id) continue;
      const was = entry(hexes, other.at);
      if (other.side === unit.side) hexes[other.at] = was + Number(isTroops(other) && !together.includes(other));
      else if (isStaff(other)) hexes[other.at] = was | ENEMY_STAFF;
      else {
        hexes[other.at] = was | ENEMY;
        for (const hex of zoneOf(position, other)) hexes[hex] = entry(hexes, hex) | ZONE;
      }
    }
    this.hexes = hexes;
    this.roadCost = unit.column || isStaff(unit) ? 1 / position.tables.move.road.value : null;
    this.start = { space: unit.at, key: unit.at, cost: 0, points: 0, previous: null };
  }

  isInZone(space: Space): boolean {
    return (entry(this.hexes, space) & ZONE) !== 0;
  }

  friendsIn(space: Space): number {
    return entry(this.hexes, space) & FRIENDS;
  }

  /** Whether so many units could stop there. Troops drive an enemy commander off; a commander cannot. */
  hasRoom(space: Space, count = 1): boolean {
    if (isStaff(this.unit)) return (entry(this.hexes, space) & ENEMY_STAFF) === 0;
    return this.friendsIn(space) + count <= this.position.tables.move.stack.value && !this.isKept(space);
  }

  isKept(space: Space): boolean {
    return space !== this.unit.at && (this.limits.kept?.includes(space) ?? false);
  }

  costOf({ cost, road }: Crossing): number {
    return road ? (this.roadCost ?? cost) : cost;
  }

  /** A commander enters a zone only to join friends there. */
  barTo(space: Space): Bar | null {
    const there = entry(this.hexes, space);
    if (there & ENEMY) return 'enemy';
    if (there & ZONE && (isStaff(this.unit) ? (there & FRIENDS) === 0 : this.limits.shy)) return 'zone';
    return this.limits.within?.(space) === false ? 'range' : null;
  }

  isStopped({ space, previous }: Way): boolean {
    return previous !== null && this.isInZone(space);
  }

  /** The end of a given path, whatever it costs, or what bars it. */
  follow(path: readonly Space[]): Way | Bar | 'gap' {
    let way = this.start;
    for (const space of path) {
      const crossing = crossingBetween(this.position, way.space, space);
      if (!crossing) return this.position.board.link(way.space, space) ? 'ground' : 'gap';
      const bar = this.isStopped(way) ? 'stopped' : this.barTo(space);
      if (bar) return bar;
      way = this.onward(way, crossing);
    }
    return way;
  }

  /** The cheapest way to each hex that its points reach, cheapest first, from its own. It may not have room in all. */
  get ways(): Way[] {
    this.found ??= this.search(this.unit.points);
    return this.found;
  }

  search(points: number): Way[] {
    least.wipe();
    return reach(this.start, (from, offer) => {
      if (from.points >= points || this.isStopped(from)) return;
      for (const crossing of crossingsFrom(this.position, from.space)) {
        const cost = from.cost + 2 * this.costOf(crossing);
        const known = least.at(crossing.to);
        if (cost > 2 * points || (known > 0 && known <= cost) || this.barTo(crossing.to)) continue;
        least.write(crossing.to, cost);
        offer(this.onward(from, crossing));
      }
    });
  }

  private onward(previous: Way, crossing: Crossing): Way {
    const points = previous.points + this.costOf(crossing);
    return { space: crossing.to, key: crossing.to, cost: 2 * points, points, previous };
  }
}
