import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { reach, type Stride } from '../../board/reach.ts';
import { isPresent } from '../../engine/position.ts';
import { type Crossing, crossingBetween, crossingsFrom } from './ground.ts';
import { hasRoom } from './stacking.ts';
import type { Field } from './state.ts';
import { allowanceOf, type Gait, gaitOf, isLeader, type Piece, shiesFrom } from './unit.ts';

export interface Way extends Stride {
  /** The movement points that it takes. */
  readonly points: number;
  readonly previous: Way | null;
}

/** Ways are ranked by their half points, and then by their open ground, which never adds up to this. */
const HALF_POINT = 64;

/** What the slowest of some units that go together has left. */
export function pointsOf({ tables }: Field, party: readonly Piece[]): number {
  const led = party.some(isLeader);
  return Math.max(0, Math.min(...party.map((unit) => allowanceOf(tables, unit, led) - unit.spent)));
}

/** Where some units could go together, from the hex that they share. */
export class Mover {
  readonly lead: Piece;
  readonly gait: Gait;
  readonly points: number;
  /** Where its move began. */
  readonly start: Space;
  private readonly enemies = new Set<Space>();
  private readonly friends = new Set<Space>();
  private known: Way[] | undefined;

  constructor(
    private readonly position: Field,
    readonly party: readonly Piece[],
  ) {
    this.lead = item(party, 0);
    this.gait = gaitOf(this.lead);
    this.points = pointsOf(position, party);
    this.start = this.lead.trail?.[0] ?? this.lead.at;
    for (const unit of position.units)
      if (isPresent(unit)) (unit.side === this.lead.side ? this.friends : this.enemies).add(unit.at);
  }

  /** Of a crossing that comes after so many more points. A wagon enters a wood only with all that it has. */
  costOf(crossing: Crossing, after: number): number {
    const cost = crossing[this.gait];
    if (this.gait !== 'wagon' || !crossing.bogs || cost === Infinity) return cost;
    return after === 0 && !this.lead.moved && this.points > 0 ? this.points : Infinity;
  }

  isEnemyIn(space: Space): boolean {
    return this.enemies.has(space);
  }

  /** Why the party cannot end a move in a hex. It may pass through one that is full. */
  stopBar(space: Space): 'start' | 'full' | null {
    if (space === this.start) return 'start';
    return this.friends.has(space) && !hasRoom(this.position, this.party, space) ? 'full' : null;
  }

  /** The cheapest way to each hex within so many points, the party's own first; of those, the one with least open ground. */
  search(most: number): Way[] {
    const { at } = this.lead;
    return reach<Way>({ key: at, space: at, cost: 0, points: 0, previous: null }, (from, offer) => {
      if (from.points >= most) return;
      for (const crossing of crossingsFrom(this.position, from.space)) {
        const { to, isOpen } = crossing;
        if (to === from.previous?.space) continue;
        const paid = this.costOf(crossing, from.points);
        const points = from.points + paid;
        if (points > most || this.enemies.has(to)) continue;
        offer({ key: to, space: to, cost: from.cost + 2 * HALF_POINT * paid + Number(isOpen), points, previous: from });
      }
    });
  }

  get ways(): Way[] {
    this.known ??= this.search(this.points);
    return this.known;
  }

  get destinations(): Way[] {
    return this.ways.filter(({ space, previous }) => previous && !this.stopBar(space));
  }

  /** The points that a path takes, or why it cannot be taken. Only a charge ends among the enemy. */
  follow(path: readonly Space[], isCharge = false) {
    let [at, points] = [this.lead.at, 0];
    for (const [index, to] of path.entries()) {
      const crossing = crossingBetween(this.position, at, to);
      if (!crossing) return 'path';
      if (this.enemies.has(to) && !(isCharge && index === path.length - 1)) return 'enemy';
      const cost = this.costOf(crossing, points);
      if (cost === Infinity) return 'ground';
      [at, points] = [to, points + cost];
    }
    if (at === this.lead.at) return 'path';
    return points > this.points ? 'far' : (this.stopBar(at) ?? points);
  }

  /** The hexes next to it that it could advance into, the enemy's among them. */
  get advances(): Space[] {
    return crossingsFrom(this.position, this.lead.at)
      .filter((crossing) => crossing[this.gait] < Infinity && hasRoom(this.position, this.party, crossing.to))
      .map(({ to }) => to)
      .filter((to) => !(this.enemies.has(to) && this.party.some((unit) => shiesFrom(unit, to))));
  }
}
