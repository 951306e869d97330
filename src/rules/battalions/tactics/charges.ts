import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { asIf } from '../../../engine/copies.ts';
import { D6, SUMMED } from '../../../engine/dice/dice.ts';
import { amounting, sum } from '../../../engine/figures.ts';

import { fireRoll } from '../fire.ts';
import { impactModifiers, moraleAfter } from '../impact.ts';
import { meleeRoll } from '../melee.ts';
import { stepBelow } from '../morale.ts';
import { canFireOn, canFormSquare } from '../reception.ts';
import { moraleRoll, reactionTest } from '../rolls.ts';
import type { Field } from '../state.ts';
import { type Body, elementsLostBy, fullStrengthOf, isRouted, type Morale } from '../unit.ts';
import { DISMAY, DISORDER, meanOf } from './odds.ts';

/** The share of pursuits that come off, for the paces and the test that they need. */
const FOLLOWED_UP = 0.35;
/** Guns are worth more than their few elements. */
const GUNS = 1.5;
/** The share of a volley that is the price of the charge; the rest would have been suffered anyway. */
const SPENT = 0.7;

const dismayOf = (unit: Body, morale: Morale) => Math.max(0, DISMAY[morale] - DISMAY[unit.morale]);

/** The chance that some more losses leave a unit standing, and no lower on the ladder. */
function chanceToBear(view: Field, unit: Body, losses: number): number {
  const { tables } = view;
  const lost = elementsLostBy(tables, unit, unit.losses + unit.pending + losses);
  if (lost === elementsLostBy(tables, unit, unit.losses + unit.pending)) return 1;
  if (lost === fullStrengthOf(tables, unit)) return 0;
  const { elementLost, holds } = tables.morale;
  const roll = moraleRoll(view, '', unit, [amounting(elementLost, elementLost.value * lost)]);
  return meanOf(roll, (score) => Number(score >= holds.value));
}

/** Losses, and the cohesion test that they may bring. */
export const harmOf = (view: Field, unit: Body, losses: number): number =>
  losses + (1 - chanceToBear(view, unit, losses)) * dismayOf(unit, stepBelow(unit.morale));

export function worthOfMelee(view: Field, unit: Body, enemy: Body): number {
  const blows = (by: Body, on: Body) => (isRouted(by) ? 0 : harmOf(view, on, Math.round(meanOf(meleeRoll(view, by)))));
  return blows(unit, enemy) - blows(enemy, unit);
}

/** `stake` is what it is worth, besides, to throw the target off its ground. */
function worthOfImpact(view: Field, charger: Body, target: Body, stake: number): number {
  if (isRouted(target)) return worthOfMelee(view, charger, target) - DISORDER;
  const roll = moraleRoll(view, '', charger, impactModifiers(view, charger, target));
  const stand = moraleRoll(view, '', target, impactModifiers(view, target, charger));
  const beaten = asIf(view, target, { morale: moraleAfter(view, target, 1) });
  const pursuit = Math.max(0, worthOfMelee(view, charger, beaten) - DISORDER);
  const prize = target.type === 'artillery' ? GUNS : 1;
  const won = (morale: Morale) => (dismayOf(target, morale) + FOLLOWED_UP * pursuit) * prize + stake + DISORDER / 2;
  const edge = sum(roll.modifiers ?? []) - sum(stand.modifiers ?? []);
  // A minus die has the odds of a plus die less 7, so the four dice of an impact can be read as one sum.
  const dice = [...roll.dice, ...stand.dice];
  return meanOf({ key: '', die: D6, dice, ...SUMMED }, (total) => {
    const difference = total - (sum(dice) * (D6.faces.length + 1)) / 2 + edge;
    if (difference > 0) return won(moraleAfter(view, target, difference));
    return difference < 0 ? -dismayOf(charger, moraleAfter(view, charger, -difference)) - DISORDER / 2 : 0;
  });
}

/** To the charger, once the target has made its reply. */
export function worthAgainst(
  view: Field,
  charger: Body,
  target: Body,
  reply: 'square' | 'pointBlank' | 'early',
  stake = 0,
) {
  if (reply === 'square') return worthOfImpact(view, charger, asIf(view, target, { formation: 'square' }), stake);
  const impact = worthOfImpact(view, charger, target, stake);
  if (!canFireOn(view, target, charger)) return impact;
  const byLosses = new Map<number, number>();
  return meanOf(fireRoll(view, target, charger, reply), (losses) =>
    cached(byLosses, losses, () => {
      const goesIn = chanceToBear(view, charger, losses);
      return goesIn * impact - (1 - goesIn) * dismayOf(charger, stepBelow(charger.morale)) - losses * SPENT;
    }),
  );
}

/** For a unit that strikes from the hex `at`. */
export function worthOfCharge(view: Field, unit: Body, target: Body, at: Space, stake: number): number {
  const { tables } = view;
  const charge = { from: unit.at, reach: at, paces: 0 };
  const charger = asIf(view, unit, { at, charge, charging: true, order: 'charge', target: target.key });
  const harassed = unit.light && !target.light && tables.reactionTest.lightInfantry;
  const nerve = meanOf(reactionTest(view, '', target, harassed));
  const cool = worthAgainst(view, charger, target, canFormSquare(target, charger) ? 'square' : 'pointBlank', stake);
  return nerve * cool + (1 - nerve) * worthAgainst(view, charger, target, 'early', stake);
}
