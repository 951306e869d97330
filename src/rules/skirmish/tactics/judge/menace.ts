import { isPassenger } from '../../../../engine/toolbox/passengers.ts';
import { conditionOf, firearmIn, HOLDS, reachOf } from '../../arms.ts';
import { isSheltered, sceneryOf, sees } from '../../sight.ts';
import type { Field } from '../../state.ts';
import type { Rate } from '../../tables.ts';
import type { Model } from '../../unit.ts';
import { natureOf } from '../../weapons.ts';
import { harmOf, lossBy, skillOf } from '../worth.ts';

/** A shot that costs its target this share of it is as bad as any. */
const DEADLY = 0.25;

/** From 0 to 1: what a unit's best firearm could do to an enemy from where both stand, once it is loaded. */
export function menaceOf(position: Field, unit: Model, target: Model): number {
  if (unit.dummy || isPassenger(unit) || isPassenger(target) || !sees(position, unit.at, target.at)) return 0;
  const { tables, board } = position;
  const cover = sceneryOf(position, unit.at, target.at);
  const isDim = cover !== 'none' || target.posture === 'prone';
  const skill = skillOf(tables, unit) + (isDim ? tables.shot.obscured.value : 0);
  let best = 0;
  for (const hold of HOLDS) {
    const weapon = firearmIn(unit, hold);
    if (!weapon || conditionOf(unit, hold) === 'empty') continue;
    if (board.distance(unit.at, target.at) > reachOf(tables, weapon, 0)) continue;
    const { punch, blast } = natureOf(weapon);
    const harm = harmOf(position, target, punch, unit.at, !blast && isSheltered(target, cover));
    best = Math.max(best, lossBy(tables, Math.min(3, tables.weapon[weapon].rate.value) as Rate, skill, harm));
  }
  return Math.min(1, best / DEADLY);
}
