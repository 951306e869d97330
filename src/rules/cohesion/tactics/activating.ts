import { gather } from '../../../board/basics.ts';
import { facingOf } from '../../../engine/toolbox/fronts.ts';
import { aimBar, weaponBar } from '../fire.ts';
import { isWithinRange, membersOf } from '../formation.ts';
import { alertnessIn } from '../march.ts';
import { assaultBar } from '../marking.ts';
import { watchersOf } from '../sight.ts';
import { stackIn } from '../state.ts';
import { allowanceOf, type Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { isSafeForColumn } from './column.ts';
import { FAR } from './spots.ts';
import { worthAt, worthOfFire, worthOfRest } from './worth.ts';

const WORTH = { march: 0.9, assault: 0.8, flight: 0.5, flanked: 0.5, deploy: 1.5, gather: 0.8, rest: 1.8 };

/** An activation must promise this much more than a rest. */
const LEAST = 0.15;

/** What a unit might do with an activation, at a glance: no ways are searched. */
function useOf(mind: Appraisal, unit: Piece): number {
  const { view } = mind;
  const { posture, remaining } = mind.intentOf(unit);
  const isSpent = mind.isSpent(unit);
  const march =
    WORTH.march * (posture === 'exit' ? 1 + Number(isSpent) : isSpent ? 0 : Math.min(1, remaining(unit.at)));
  const reach = allowanceOf(view.tables, unit) + 1;
  const gap = mind.gap(unit.at);
  const wanted = gather(view.script.victory.objectives, ({ spaces }) => (spaces.includes(unit.at) ? [] : spaces));
  const near = wanted.filter((space) => view.board.distance(space, unit.at) < reach);
  const prize = Math.max(0, ...near.map((space) => mind.prizeIn(space, unit))) / 3;
  if (gap > FAR) return Math.max(march, prize);
  if (unit.column) return march + WORTH.deploy * Number(!isSafeForColumn(mind, unit.at));
  const units = stackIn(view, unit.at);
  const own = mind.stackOf(unit.at, units);
  const blows = mind.stacks.map((enemy) => {
    const shot = weaponBar(unit) || aimBar(view, unit, enemy.at) ? 0 : worthOfFire(view, unit, enemy.at, enemy.harms);
    const spare = reach - view.board.distance(unit.at, enemy.at);
    if (spare < 0 || assaultBar(unit)) return shot;
    const modifier = mind.modifierOf(own, unit.at, enemy, enemy.at) + Math.min(2, spare >> 1);
    const gain =
      worthAt(view, modifier, own.harms, enemy.harms, mind.prizeIn(enemy.at)) - (posture === 'hold' ? 0.8 : 0);
    return Math.max(shot, (WORTH.assault * gain) / units.length);
  });
  const flight = isSpent ? (WORTH.flight * mind.dangerTo(own, unit.at, 0.7)) / units.length : 0;
  const alertness = alertnessIn(view, unit, unit.at);
  const flanked = (alertness[facingOf(view, unit)] ?? 0) < Math.max(...alertness) / 2 ? WORTH.flanked : 0;
  return Math.max(march, prize, flight, flanked, ...blows);
}

/** Above 0 if it is better to try a formation than to rest it. The more that it stands to gain, the sooner. */
export function worthOfActivating(mind: Appraisal, leader: Piece): number {
  const { view } = mind;
  let worth = -LEAST;
  for (const unit of membersOf(view, leader)) {
    if (!isWithinRange(view, leader, unit.at)) worth += WORTH.gather * Number(mind.turnsLeft > 0);
    if (unit.astray) continue;
    const couldRest = mind.turnsLeft > 0 && watchersOf(view, unit.side, unit.at).length === 0;
    worth += useOf(mind, unit) - WORTH.rest * Number(couldRest) * worthOfRest(unit);
  }
  return worth;
}
