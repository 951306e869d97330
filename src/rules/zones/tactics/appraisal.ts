import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import { asIf } from '../../../engine/copies.ts';
import { distanceToEnemy, type Unit } from '../../../engine/position.ts';
import { stageOf } from '../../../engine/script/plans.ts';
import type { Posture } from '../../../engine/script/script.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { fireRefusal, piercesArmour } from '../fire.ts';
import { groupsIn } from '../ground.ts';
import { type Group, has, weaponOf } from '../group.ts';
import type { Shot, ZonePosition } from '../state.ts';
import { targetsOf } from '../verb.ts';
import { bestShot, harmOfShot } from './harm.ts';
import { commandValues } from './leading.ts';
import { prizeIn } from './prizes.ts';
import { Threats } from './threat.ts';

/** For each posture: what a move's progress is worth, how much the enemy's fire deters, and how much a target attracts. */
const TEMPERS: Record<Posture, { progress: number; caution: number; zeal: number }> = {
  hold: { progress: 0.3, caution: 0.5, zeal: 0.5 },
  ambush: { progress: 0.3, caution: 0.5, zeal: 0.4 },
  advance: { progress: 0.13, caution: 0.5, zeal: 0.5 },
  assault: { progress: 0.17, caution: 0.4, zeal: 0.5 },
  support: { progress: 0.1, caution: 0.5, zeal: 0.8 },
  withdraw: { progress: 0.3, caution: 0.6, zeal: 0.1 },
  exit: { progress: 0.3, caution: 0.4, zeal: 0.1 },
};
/** A group that cannot shoot back waits for the way to be cleared, for as long as time allows. */
const UNARMED_CAUTION = 1;
/** What one more order a turn is worth. */
const ORDER = 0.08;
/** A leader who keeps up is worth more than the orders of this turn alone. */
const LEADING = 2;
/** Fire gathers on an enemy that is already shaken, or stands on ground that is wanted. */
const FOCUS = 1.25;
/** A group on its way out fires only with orders to spare. */
const PARTING_SHOT = 0.4;

/** One group's view of the ground: what each zone is worth to it, counted like harm, in whole groups. */
export class Appraisal {
  readonly intent: Intent;
  readonly temper: (typeof TEMPERS)[Posture];
  readonly threats: Threats;
  readonly targets: Group[];
  /** What one move nearer to the goal is worth. It rises as the turns run out. */
  readonly haste: number;
  private commandIn?: (zone: Space) => number;
  private readonly worths = new Map<Space, number>();
  private readonly shots = new Map<number, number>();

  constructor(
    readonly view: ZonePosition,
    readonly group: Group,
    readonly intentOf: (unit: Unit) => Intent,
  ) {
    this.intent = intentOf(group);
    const temper = TEMPERS[this.intent.posture];
    this.temper = weaponOf(group) === 'none' ? { ...temper, caution: UNARMED_CAUTION } : temper;
    this.threats = new Threats(view, group);
    this.targets = targetsOf(view, group);
    const turnsLeft = view.script.lastTurn - view.turn + 1;
    const pressure = Math.min(2.5, (1.5 * (this.intent.remaining(group.at) + 1)) / turnsLeft);
    this.haste = this.temper.progress * (1 + pressure) * (group.state === 'shocked' ? 0.3 : 1);
  }

  /** It stands on the ground that it was told to keep. */
  get isPosted(): boolean {
    const { posture, remaining } = this.intent;
    return (posture === 'hold' || posture === 'ambush') && remaining(this.group.at) === 0;
  }

  /** An ambush lets the enemy come close, unless time is up. */
  get holdsFire(): boolean {
    const { view, group, intent } = this;
    if (!group.hidden || intent.posture !== 'ambush' || view.turn >= view.script.lastTurn) return false;
    return distanceToEnemy(view, group.side, group.at) > intent.within;
  }

  /** What the group would gain by standing in a zone, in plain sight, and not where it is. */
  gainOf(zone: Space): number {
    const exposure = this.group.hidden ? this.temper.caution * this.threats.in(this.group.at).lasting : 0;
    return this.worthOf(zone) - this.worthOf(this.group.at) - exposure;
  }

  progressTo(zone: Space): number {
    return this.haste * (this.intent.remaining(this.group.at) - this.intent.remaining(zone));
  }

  prizeIn(zone: Space): number {
    return prizeIn(this.view, this.group, zone);
  }

  /** The most harm that the group could do from a zone with so many orders. */
  firepower(zone: Space, orders: number): number {
    if (orders < 1 || weaponOf(this.group) === 'none' || isPassenger(this.group)) return 0;
    return cached(this.shots, zone * 16 + orders, () => {
      const me = zone === this.group.at ? this.group : asIf(this.view, this.group, { at: zone, hidden: false });
      const shot = bestShot(this.view, me, orders);
      const inSight = this.targets.filter(({ at }) => !fireRefusal(this.view, me, at));
      return inSight.reduce((best, target) => Math.max(best, this.harmTo(target, shot, me)), 0);
    });
  }

  harmTo(target: Group, shot: Shot, shooter = this.group): number {
    if (target.armoured && !piercesArmour(shooter)) return 0;
    const harm = harmOfShot(this.view, shooter, target, shot, groupsIn(this.view, target.at));
    const { posture, remaining } = this.intent;
    if ((posture === 'withdraw' || posture === 'exit') && remaining(this.group.at) > 0) return harm * PARTING_SHOT;
    return harm * (target.state !== 'unharmed' || this.prizeIn(target.at) > 0 ? FOCUS : 1);
  }

  /** Its plan names a place, which a leader makes for and keeps even if nobody follows. */
  private get isSentSomewhere(): boolean {
    const { view, group, intent } = this;
    const waypoints = stageOf(view, group)?.waypoints ?? [];
    return (
      intent.posture === 'exit' ||
      group.waypoint < waypoints.length ||
      (intent.remaining(group.at) === 0 && waypoints.length > 0)
    );
  }

  private worthOf(zone: Space): number {
    return cached(this.worths, zone, () => {
      const { view, group, temper } = this;
      const ground = this.progressTo(zone) + this.prizeIn(zone) - temper.caution * this.threats.in(zone).lasting;
      if (view.turn >= view.script.lastTurn) return ground;
      this.commandIn ??= commandValues(view, group);
      if (has(group, 'leader')) return this.isSentSomewhere ? ground : ground + LEADING * ORDER * this.commandIn(zone);
      // Losing touch with its leader may slow a group down, but must never stop it.
      const order = group.state === 'unharmed' ? Math.min(ORDER, 0.2 * this.haste) : ORDER;
      return ground + order * this.commandIn(zone) + temper.zeal * this.firepower(zone, 2);
    });
  }
}
