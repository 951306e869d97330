import type { Space } from '../../../board/board.ts';
import { isFaceDown } from '../../../engine/view.ts';
import { conditionOf, firearmIn, HOLDS, reachOf } from '../arms.ts';
import { isSheltered, sceneryOf, sees } from '../sight.ts';
import { COVERS, type Rate } from '../tables.ts';
import { isAfoot, isVehicle, type Model } from '../unit.ts';
import { natureOf } from '../weapons.ts';
import type { Appraisal } from './appraisal.ts';
import { harmOf, lossBy, skillOf } from './worth.ts';

/** What one of an enemy's weapons could do to a unit: the share that it would cost, under each cover. */
interface Threat {
  readonly at: Space;
  readonly reach: number;
  readonly losses: readonly number[];
  /** How likely it is to be fired in the enemy's next activation, and how likely at a unit that moves. */
  readonly due: number;
  readonly alert: number;
}

const WEIGHT = {
  /** Of all but the worst, since each enemy has other targets. */
  lesser: 0.45,
  /** Of an enemy who must move to see. */
  roundTheCorner: 0.2,
  /** Of one who has yet to load, and of a marker. */
  unready: 0.6,
  marker: 0.6,
  /** Of the grenades and blades of an enemy within `CLOSE`. */
  close: 0.03,
};
const CLOSE = 4;

/** The danger that a unit would be in, here or there, as a share of it. */
export class Perils {
  /** The share of any danger that a marker runs. */
  static readonly HIDDEN = 0.25;
  private readonly threats: Threat[] = [];
  private readonly near: Space[] = [];
  private readonly watchers: Threat[];

  constructor(
    private readonly mind: Appraisal,
    private readonly unit: Model,
  ) {
    for (const enemy of mind.enemies) {
      const acts = enemy.stunned || enemy.shaken ? 0.3 : mind.turnsLeft > 0 || !enemy.activated ? 1 : 0;
      for (const hold of HOLDS) this.reckonWith(enemy, hold, acts);
      if (acts === 1 && isAfoot(enemy) && isAfoot(unit)) this.near.push(enemy.at);
    }
    this.watchers = this.threats.filter(({ alert }) => alert > 0);
  }

  /** Of staying in a hex until its next activation. */
  in(space: Space, hidden = false): number {
    const { view } = this.mind;
    let worst = 0;
    let all = 0;
    for (const threat of this.threats) {
      const distance = view.board.distance(threat.at, space);
      if (distance > threat.reach + CLOSE) continue;
      const isSeen = distance <= threat.reach && sees(view, threat.at, space);
      if (!isSeen && distance > 3 * CLOSE) continue;
      const loss = this.lossTo(threat, space) * threat.due * (isSeen ? 1 : WEIGHT.roundTheCorner);
      worst = Math.max(worst, loss);
      all += loss;
    }
    let danger = WEIGHT.lesser * (all + 0.5 * worst);
    for (const at of this.near) if (view.board.distance(at, space) <= CLOSE) danger += WEIGHT.close;
    return Math.min(0.8, danger) * (hidden ? Perils.HIDDEN : 1);
  }

  /** Of passing through it. */
  through(space: Space): number {
    const { view } = this.mind;
    let danger = 0;
    for (const threat of this.watchers) {
      if (view.board.distance(threat.at, space) <= threat.reach && sees(view, threat.at, space))
        danger += this.lossTo(threat, space) * threat.alert;
    }
    return danger;
  }

  private lossTo({ at, losses }: Threat, space: Space): number {
    return losses[COVERS.indexOf(sceneryOf(this.mind.view, at, space))] ?? 0;
  }

  private reckonWith(enemy: Model, hold: (typeof HOLDS)[number], acts: number): void {
    const { unit } = this;
    const { view } = this.mind;
    const { tables } = view;
    const [weapon, condition] = [firearmIn(enemy, hold), conditionOf(enemy, hold)];
    if (!weapon || condition === 'empty') return;
    // A figure fires one weapon, which is his first unless that is of no use.
    if (hold === 'second' && !isVehicle(enemy) && this.threats.at(-1)?.at === enemy.at) return;
    const { punch, blast, lobs } = natureOf(weapon);
    const rate = Math.min(3, tables.weapon[weapon].rate.value) as Rate;
    const losses = COVERS.map((cover) => {
      const scenery = punch === 'flame' ? 'none' : cover;
      const isDim = scenery !== 'none' || unit.posture === 'prone';
      const skill = skillOf(tables, enemy) + (isDim ? tables.shot.obscured.value : 0);
      const harm = harmOf(view, unit, punch, enemy.at, !blast && isSheltered(unit, scenery));
      return lossBy(tables, rate, skill, harm) * (blast && isAfoot(unit) ? 1.5 : 1);
    });
    if (losses[0] === 0) return;
    const isMarker = isFaceDown(enemy);
    const due = acts * (isMarker ? WEIGHT.marker : condition === 'ready' ? 1 : WEIGHT.unready);
    const alert = isMarker ? 0.35 : enemy.watching && condition === 'ready' && !lobs ? 0.7 / (1 + 0.2 * (rate - 1)) : 0;
    this.threats.push({ at: enemy.at, reach: reachOf(tables, weapon, 0), losses, due, alert });
  }
}
