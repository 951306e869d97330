import type { Action } from '../../../engine/actions.ts';
import { unitOf } from '../../../engine/position.ts';
import { weaponOf } from '../arms.ts';
import { reactionOf } from '../reaction.ts';
import { isSheltered, sceneryOf } from '../sight.ts';
import type { Shot, Spray } from '../state.ts';
import type { Model } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { gainOfShot } from './gains.ts';
import { Marksman } from './marksman.ts';
import { Perils } from './perils.ts';
import { harmOf } from './worth.ts';

export function gainOfAction(mind: Appraisal, { unit: id, using, rate, at, target, aimed, hindrance }: Shot): number {
  const { view } = mind;
  const unit = unitOf(view, id);
  const weapon = weaponOf(unit, using);
  // No grenade is worth weighing that falls far from the enemy.
  if (!weapon || (using === 'grenade' && !mind.enemies.some((one) => view.board.distance(one.at, at) <= 1))) return 0;
  const manner = { weapon, rate, aimed, shift: hindrance ? view.tables.shot.hampered.value : 0 };
  const enemy = view.units[target ?? -1];
  const gain = gainOfShot(mind, unit, manner, unit.at, enemy ?? at, enemy && sceneryOf(view, unit.at, at));
  return using === 'both' ? 1.9 * gain : gain;
}

/** A poorer shot than this is not worth the point that was kept for a better. */
const WORTH_A_SHOT = 0.015;

export function ofReactions(mind: Appraisal, mover: Model, actions: readonly Action[]): number[] {
  const { view } = mind;
  return actions.map((action) => {
    if (action.unit === undefined) return 0;
    const [unit, shot] = [unitOf(view, action.unit), reactionOf(view, action, mover)];
    const { posture, within } = mind.intentOf(unit);
    if (unit.hidden && posture === 'ambush' && view.board.distance(unit.at, mover.at) > within) return -1;
    const exposure = unit.hidden ? new Perils(mind, unit).in(unit.at) * mind.priceOf(unit) * (1 - Perils.HIDDEN) : 0;
    const debt = new Marksman(mind, unit).debtOf(shot.using, shot.rate);
    return gainOfAction(mind, shot) - debt - exposure / 2 - (mind.turnsLeft > 0 ? WORTH_A_SHOT : 0);
  });
}

/** Each die goes where it will do most, and a man who has had one is worth less for the next. */
export function ofSpray(mind: Appraisal, { shot, struck }: Spray, actions: readonly Action[]): number[] {
  const { view } = mind;
  const from = unitOf(view, shot.unit).at;
  return actions.map(({ target }) => {
    const enemy = unitOf(view, target);
    const harm = harmOf(view, enemy, 'small', from, isSheltered(enemy, sceneryOf(view, from, enemy.at)));
    return harm * mind.priceOf(enemy) * (1 - 0.15 * struck.filter((id) => id === target).length);
  });
}
