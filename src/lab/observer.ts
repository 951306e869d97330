import { cached, item } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import { type BattleEvent, Log } from '../engine/events.ts';
import { isPresent, type Position, type Unit, unitOf } from '../engine/position.ts';
import type { Deeds } from './results.ts';
import { count, type Tally } from './tally.ts';

/**
 * A log that keeps no events, but counts where units go and what they do, from the kinds of event that every ruleset
 * shares. It starts with turn 1, when the set-up is over and ids no longer change.
 */
export class Observer extends Log {
  private readonly trails = new Map<number, { last: Space; spaces: Set<Space> }>();
  /** By a unit's id, the enemy that it last chose to act against, and those that last hit it. */
  private readonly quarries = new Map<number, number>();
  private readonly assailants = new Map<number, number[]>();
  /** Those whose attack is being worked out. They share the credit for it. */
  private strikers: number[] = [];
  private holders: Position['holders'];

  constructor(
    private readonly position: Position,
    private readonly tally: Tally,
  ) {
    super(position);
    this.holders = position.holders;
  }

  override addOvert(event: BattleEvent): void {
    this.add(event);
  }

  override add(event: BattleEvent): void {
    if (this.position.turn === 0) return;
    const { type, unit, target } = event;
    if (type === 'turn' || type === 'action' || type === 'strike') {
      const actors = [unit, type === 'strike' ? event.mate : undefined].filter((id) => id !== undefined);
      this.strikers = type === 'strike' ? actors : [];
      if (target !== undefined) for (const id of actors) this.quarries.set(id, target);
      for (const id of this.strikers) this.credit(id, 'attacks');
    }
    if (type === 'hits') this.blame(unitOf(this.position, unit));
    if (type === 'travel') for (const space of event.path) this.follow(event.unit, space);
    // A passenger is carried along with no event of its own.
    if (type !== 'roll') for (const one of this.position.units) if (isPresent(one)) this.follow(one.id, one.at);
    if (this.position.holders !== this.holders) this.creditObjectives();
  }

  /** Counts what is known only when the battle is over. */
  finish(): void {
    for (const { id, at, side, dummy, fate } of this.position.units) {
      if (dummy) continue;
      this.follow(id, at);
      for (const space of this.trails.get(id)?.spaces ?? []) count(this.tally, `went${side}`, space);
      if (fate === 'lost') this.share(this.assailants.get(id) ?? [], 'kills');
    }
  }

  private credit(id: number, deed: keyof Deeds): void {
    count(this.tally, deed, unitOf(this.position, id).key);
  }

  private share(ids: readonly number[], deed: keyof Deeds): void {
    for (const id of ids) count(this.tally, deed, unitOf(this.position, id).key, 1 / ids.length);
  }

  private follow(id: number, space: Space): void {
    const trail = cached(this.trails, id, () => ({ last: space, spaces: new Set([space]) }));
    if (trail.last === space) return;
    trail.last = space;
    trail.spaces.add(space);
    this.credit(id, 'moves');
  }

  /** Hits on the attacker are its quarry's, fighting back. Those from a friend, or from off the map, are nobody's. */
  private blame(victim: Unit): void {
    const sources = this.strikers.includes(victim.id) ? [this.quarries.get(victim.id) ?? []].flat() : this.strikers;
    const enemies = sources.filter((id) => unitOf(this.position, id).side !== victim.side);
    this.assailants.set(victim.id, enemies);
    this.share(enemies, 'hits');
  }

  private creditObjectives(): void {
    const { position } = this;
    for (const [index, side] of position.holders.entries()) {
      if (side === this.holders[index]) continue;
      const { spaces } = item(position.script.victory.objectives, index);
      for (const unit of position.units) {
        const isThere = unit.side === side && isPresent(unit) && !unit.hidden && spaces.includes(unit.at);
        if (isThere && position.ruleset.holdsGround(position, unit)) this.credit(unit.id, 'objectives');
      }
    }
    this.holders = position.holders;
  }
}
