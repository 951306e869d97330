import { cached, gather } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { armBar } from '../aiming.ts';
import { holdsOf, reachOf, weaponOf } from '../arms.ts';
import { FACES, faceStruck, headingOf } from '../headings.ts';
import { sceneryOf, sees } from '../sight.ts';
import type { Using } from '../state.ts';
import { COVERS, type Cover, RATES, type Rate } from '../tables.ts';
import { abilityOf, isAfoot, isVehicle, type Model } from '../unit.ts';
import { natureOf, type Weapon } from '../weapons.ts';
import type { Appraisal } from './appraisal.ts';
import { gainOfShot } from './gains.ts';

interface Arm {
  readonly using: Using;
  readonly weapon: Weapon;
  readonly isReady: boolean;
  readonly reach: number;
  /** It cannot be fired after a move. */
  readonly isCumbersome: boolean;
  readonly bursts: boolean;
  /** By a mark's aspect, the points spent, and whether it is hampered. */
  readonly gains: Map<number, number>;
}

/** An enemy in sight. */
interface Mark {
  readonly enemy: Model;
  readonly distance: number;
  readonly cover: Cover;
  /** Equal for the same enemy, under the same cover, and from the same side if it is a vehicle. */
  readonly aspect: number;
}

/** What a hex offers to a marksman. */
interface Vista {
  readonly from: Space;
  readonly marks: readonly Mark[];
  readonly isEngaged: boolean;
}

/** What each point that a reload takes is worth. */
export const RELOADING = 0.022;

/** The best that one unit could do with its weapons, from here or there. */
export class Marksman {
  private readonly arms: Arm[];
  private readonly reach: number;
  private vista: Vista | undefined;

  constructor(
    private readonly mind: Appraisal,
    private readonly unit: Model,
  ) {
    const { tables } = mind.view;
    this.arms = gather(['weapon', 'second', 'grenade'] as const, (using) => {
      const [weapon, bar] = [weaponOf(unit, using), armBar(unit, using)];
      if (!weapon || ![null, 'unloaded', 'jammed', 'aboard'].includes(bar)) return [];
      const reach = reachOf(tables, weapon, abilityOf(tables, unit, 'agility')) - Number(weapon === 'grenade');
      const { load, blast } = natureOf(weapon);
      const isCumbersome = load !== 'carried' && !isVehicle(unit);
      return [{ using, weapon, isReady: bar === null, reach, isCumbersome, bursts: Boolean(blast), gains: new Map() }];
    });
    this.reach = Math.max(0, ...this.arms.map(({ reach }) => reach));
  }

  /** Whether it has something to fire out of turn, with some weapon aside. */
  mayReact(spent?: Using): boolean {
    return this.arms.some(({ using, weapon, isReady }) => isReady && using !== spent && !natureOf(weapon).lobs);
  }

  /** The worth of the points that it will take to make good a shot. */
  debtOf(using: Using, rate: Rate): number {
    const { unit, mind } = this;
    const weapon = weaponOf(unit, using);
    if (!weapon || isVehicle(unit) || mind.turnsLeft === 0 || (weapon === 'grenade' && unit.grenades === 1)) return 0;
    const { reload } = mind.view.tables.weapon[weapon];
    return RELOADING * (reload?.value ?? 0) * (this.empties(using, rate) ? 1 : 0.33);
  }

  empties(using: Using, rate: Rate): boolean {
    const { unit } = this;
    const { weapon, shot } = this.mind.view.tables;
    const name = weaponOf(unit, using);
    const isLast = holdsOf(using).some((hold) => unit[`${hold}Fired`] + 1 >= shot.magazine.value);
    return !name || weapon[name].rate.value === 1 || rate === 4 || isLast;
  }

  /** With so many points, in this activation. */
  now(from: Space, points: number, moved: boolean): number {
    return points > 0 ? this.best(from, Math.min(3, points), moved, true) : 0;
  }

  /** In its next activation, were the enemy to stay. */
  later(from: Space): number {
    return this.best(from, 3, false, false);
  }

  private best(from: Space, points: number, moved: boolean, isNow: boolean): number {
    const { marks, isEngaged } = this.vistaFrom(from);
    let best = 0;
    for (const arm of this.arms) {
      const isBarred = isNow && (!arm.isReady || (moved && arm.isCumbersome));
      if (isBarred || (isEngaged && arm.weapon !== 'pistol')) continue;
      for (const { enemy, distance, cover, aspect } of marks) {
        if (distance > arm.reach) continue;
        // A blast's worth depends on how near its maker stands.
        const key = ((aspect * 7 + (arm.bursts ? Math.min(6, distance) : 0)) * 3 + points - 1) * 2 + Number(moved);
        const gain =
          arm.gains.get(key) ?? cached(arm.gains, key, () => this.gainOn(arm, from, enemy, cover, points, moved));
        best = Math.max(best, gain);
      }
    }
    return best;
  }

  /** The last one is kept, since a hex is weighed in several ways in a row. */
  private vistaFrom(from: Space): Vista {
    if (this.vista?.from === from) return this.vista;
    const { view, enemies } = this.mind;
    const marks: Mark[] = [];
    let isEngaged = false;
    for (const enemy of enemies) {
      const distance = view.board.distance(from, enemy.at);
      isEngaged ||= distance === 1 && isAfoot(this.unit) && isAfoot(enemy) && !enemy.stunned;
      if (enemy.hidden || distance > this.reach || !sees(view, from, enemy.at)) continue;
      const cover = sceneryOf(view, from, enemy.at);
      const face = isVehicle(enemy) ? FACES.indexOf(faceStruck(view.board.grid, enemy.at, headingOf(enemy), from)) : 0;
      marks.push({ enemy, distance, cover, aspect: (enemy.id * 3 + COVERS.indexOf(cover)) * 3 + face });
    }
    this.vista = { from, marks, isEngaged };
    return this.vista;
  }

  private gainOn({ using, weapon }: Arm, from: Space, enemy: Model, cover: Cover, points: number, moved: boolean) {
    const { unit, mind } = this;
    const { tables } = mind.view;
    const shift = moved || unit.posture === 'mounted' ? tables.shot.hampered.value : 0;
    let best = 0;
    for (const rate of RATES.slice(0, tables.weapon[weapon].rate.value)) {
      const spare = isVehicle(unit) ? 0 : points - tables.rate[rate].points.value;
      if (spare < 0) continue;
      const manner = { weapon, rate, shift, aimed: spare >= tables.points.aim.value };
      best = Math.max(best, gainOfShot(mind, unit, manner, from, enemy, cover) - this.debtOf(using, rate));
    }
    return best;
  }
}
