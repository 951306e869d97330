import { cached, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Setup } from '../../engine/course.ts';
import type { Unit } from '../../engine/position.ts';
import type { Recruit } from '../../engine/script/script.ts';
import { batchesOf, musterOf } from '../compile/forces.ts';
import { Ways } from './ways.ts';

/** Each takes a search of the whole map. */
const MOST_ZONES_MEASURED = 8;

/** Knows every place in which each unit may start. */
export class Scout {
  readonly units: readonly Unit[];
  private readonly field;
  private readonly ways;
  private readonly starts = new Map<string, (readonly Space[])[]>();

  constructor(setup: Setup) {
    const { alternatives, deployment } = setup.script;
    const recruits = batchesOf(setup).flat();
    this.field = musterOf(setup, recruits);
    this.units = this.field.units;
    this.ways = new Ways(this.field);
    const mayStart = ({ key, spaces }: Pick<Recruit, 'key' | 'spaces'>) =>
      cached(this.starts, key, () => []).push(spaces);
    for (const recruit of [...recruits, ...alternatives.flat().flatMap((one) => one.recruits)]) mayStart(recruit);
    for (const { keys, spaces } of deployment.flat()) for (const key of keys) mayStart({ key, spaces });
  }

  /** One that does not hold its own ground may be riding with another. */
  reaches(unit: Unit, goal: readonly Space[]): boolean {
    const { field, units, ways } = this;
    const company = field.ruleset.holdsGround(field, unit) ? [unit] : units.filter(({ at }) => at === unit.at);
    return company.some((one) => this.starts.get(one.key)?.some((spaces) => ways.join(one, spaces, goal)));
  }

  /** Whether any unit of a side is near enough as the crow flies. */
  isInTime(side: Side, goal: readonly Space[]): boolean {
    const { ruleset, board, script, tables } = this.field;
    const isWithin = (distance: (from: Space, to: Space) => number, ends: readonly Space[]) =>
      this.units.some((unit) => {
        if (unit.side !== side) return false;
        const most = script.lastTurn * ruleset.farthestInATurn(tables, unit);
        const isNear = (start: Space) => ends.some((end) => distance(end, start) <= most);
        return this.starts.get(unit.key)?.some((spaces) => spaces.some(isNear));
      });
    // Hexes are quicker to count, and never fewer than zones.
    if (isWithin((from, to) => board.grid.distance(from, to), goal)) return true;
    return (
      board.scale === 'zones' &&
      (goal.length > MOST_ZONES_MEASURED || isWithin((from, to) => board.distance(from, to), goal))
    );
  }
}
