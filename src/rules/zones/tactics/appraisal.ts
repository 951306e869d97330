import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { distanceToEnemy, forceOf, isPresent } from '../../../engine/position.ts';
import type { Posture } from '../../../engine/script.ts';
import type { Intent } from '../../../engine/tactics.ts';
import { commandPenalty } from '../command.ts';
import { aimsAllowed, burstsAllowed, fireRefusal } from '../fire.ts';
import { groupsIn } from '../ground.ts';
import { type Group, has, isPassenger, weaponOf } from '../group.ts';
import { mineTest } from '../march.ts';
import { hazardsFor } from '../movement.ts';
import type { Shot, ZonePosition } from '../state.ts';
import { targetsOf } from '../verb.ts';
import { chanceToPass, harmOfShot, PLAIN_SHOT } from './harm.ts';

/** For each posture: what a move's progress is worth, how much the enemy's fire deters, and how much a target attracts. */
const TEMPERS: Record<Posture, { progress: number; caution: number; zeal: number }> = {
  hold: { progress: 0.4, caution: 0.5, zeal: 0.5 },
  ambush: { progress: 0.4, caution: 0.5, zeal: 0.4 },
  advance: { progress: 0.13, caution: 0.6, zeal: 0.5 },
  assault: { progress: 0.17, caution: 0.45, zeal: 0.5 },
  support: { progress: 0.09, caution: 0.7, zeal: 0.9 },
  withdraw: { progress: 0.3, caution: 0.8, zeal: 0.1 },
  exit: { progress: 0.3, caution: 0.3, zeal: 0.1 },
};
const OBJECTIVE_POINT = 0.2;
const LOST_ORDER = 0.05;
const MINE_BLAST = 0.4;
/** Besides the worst enemy that bears on a zone, the others count for this much: they have other targets too. */
const OTHER_GUNS = 0.4;

/** One group's view of the ground: what each zone is worth to it, counted like harm, in whole groups. */
export class Appraisal {
  readonly temper: (typeof TEMPERS)[Posture];
  /** What one move nearer to the goal is worth. It rises as the turns run out. */
  readonly haste: number;
  private readonly targets: Group[];
  private readonly enemies: Group[];
  private readonly worths = new Map<Space, number>();
  private readonly shots = new Map<number, number>();

  constructor(
    private readonly view: ZonePosition,
    readonly group: Group,
    readonly intent: Intent,
  ) {
    this.temper = TEMPERS[intent.posture];
    this.targets = targetsOf(view, group);
    this.enemies = view.units.filter((other) => other.side !== group.side && isPresent(other) && !isPassenger(other));
    const turnsLeft = view.script.lastTurn - view.turn + 1;
    const pressure = Math.min(2.5, (1.5 * (intent.remaining(group.at) + 1)) / turnsLeft);
    this.haste = this.temper.progress * (1 + pressure) * (group.state === 'shocked' ? 0.4 : 1);
  }

  /** What the group would gain by standing in a zone, in plain sight, and not where it is. */
  gainOf(zone: Space): number {
    const exposure = this.group.hidden ? this.temper.caution * this.danger(this.group.at) : 0;
    return this.worthOf(zone) - this.worthOf(this.group.at) - exposure;
  }

  progressTo(zone: Space): number {
    return this.haste * (this.intent.remaining(this.group.at) - this.intent.remaining(zone));
  }

  /** The harm likely from the enemy's next shots, were the group standing, or lying, in a zone. */
  danger(zone: Space, prone = zone === this.group.at && this.group.prone): number {
    const me = { ...this.group, at: zone, prone };
    let [worst, all] = [0, 0];
    for (const enemy of this.enemies) {
      if (weaponOf(enemy) === 'none' || fireRefusal(this.view, enemy, zone)) continue;
      const harm = harmOfShot(this.view, enemy, me, bestShot(this.view, enemy, 2), [me]);
      worst = Math.max(worst, harm);
      all += harm;
    }
    const friends = groupsIn(this.view, zone).filter(({ id, side }) => id !== me.id && side === me.side).length;
    return (worst + OTHER_GUNS * (all - worst)) * (1 + 0.4 * friends);
  }

  /** The most harm that the group could do from a zone with so many orders. */
  firepower(zone: Space, orders: number): number {
    if (orders < 1 || weaponOf(this.group) === 'none' || isPassenger(this.group)) return 0;
    return cached(this.shots, zone * 4 + orders, () => {
      const me = { ...this.group, at: zone, hidden: this.group.hidden && zone === this.group.at };
      const inSight = this.targets.filter(({ at }) => !fireRefusal(this.view, me, at));
      return Math.max(0, ...inSight.map((target) => this.harmTo(target, bestShot(this.view, me, orders), me)));
    });
  }

  /** Harm to an enemy on ground that the group wants counts for more, and so fire gathers on it. */
  harmTo(target: Group, shot: Shot, shooter = this.group): number {
    const harm = harmOfShot(this.view, shooter, target, shot, groupsIn(this.view, target.at));
    return harm * (this.prizeIn(target.at) > 0 || target.state !== 'unharmed' ? 1.25 : 1);
  }

  /** An ambush lets the enemy come close, unless time is up. */
  get holdsFire(): boolean {
    const { view, group, intent } = this;
    if (!group.hidden || intent.posture !== 'ambush' || view.turn >= view.script.lastTurn) return false;
    return distanceToEnemy(view, group.side, group.at) > intent.within;
  }

  /** What taking a zone is worth, if it is part of an objective that the side does not hold. */
  prizeIn(zone: Space): number {
    const { script, holders } = this.view;
    const { side } = this.group;
    const objective = script.victory.objectives.find(
      ({ spaces }, index) => holders[index] !== side && spaces.includes(zone),
    );
    if (!objective) return 0;
    return (
      OBJECTIVE_POINT *
      Math.min(4, objective.points[0] / 2 + objective.points[1] / 2) *
      (0.5 + this.view.turn / script.lastTurn)
    );
  }

  riskOfMines(path: readonly Space[]): number {
    const { view, group } = this;
    const tests = path
      .flatMap((zone) => hazardsFor(view, group, zone))
      .map((hazard) => mineTest(view.tables, group, hazard));
    return tests.reduce((risk, test) => risk + MINE_BLAST * (1 - chanceToPass(view.tables, test)), 0);
  }

  private worthOf(zone: Space): number {
    return cached(this.worths, zone, () => {
      const { view, group, temper } = this;
      const lastTurn = view.turn >= view.script.lastTurn;
      const fighting = temper.zeal * this.firepower(zone, 2) - temper.caution * this.danger(zone);
      const command = has(group, 'leader')
        ? this.commandFrom(zone)
        : (commandPenalty(view, group.side, zone)?.value ?? 0);
      return this.progressTo(zone) + this.prizeIn(zone) + (fighting + LOST_ORDER * command) * (lastTurn ? 0.3 : 1);
    });
  }

  /** In orders: what a leader in a zone would cost the others, less a little for steadying those beside him. */
  private commandFrom(zone: Space): number {
    const { view, group } = this;
    const moved = { ...view, units: view.units.with(group.id, { ...group, at: zone }) };
    const others = forceOf(view, group.side).filter(({ id, dummy }) => id !== group.id && !dummy);
    const steadied = others.filter(({ at, state }) => at === zone && state !== 'unharmed').length;
    return others.reduce(
      (total, { side, at }) => total + (commandPenalty(moved, side, at)?.value ?? 0),
      1.5 * steadied,
    );
  }
}

/** The usual best use of so many orders on one shot: a burst if the weapon allows, and otherwise aim. */
export function bestShot({ tables }: ZonePosition, shooter: Group, orders: number): Shot {
  if (orders <= 1 && !shooter.hidden) return PLAIN_SHOT;
  const burst = Math.min(orders - 1, burstsAllowed(tables, shooter));
  return { burst, aim: burst > 0 ? 0 : Math.min(orders - 1, aimsAllowed(tables, shooter)), ambush: shooter.hidden };
}
