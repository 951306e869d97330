import type { Roll } from '../../engine/dice/dice.ts';
import { applying } from '../../engine/figures.ts';
import { isPresent, stepInHand, unitOf } from '../../engine/position.ts';
import { handWeaponOf, mainSlotOf } from './arms.ts';
import { mishandle } from './fumbles.ts';
import { suffer } from './harm.ts';
import { consult, TEN, test } from './rolls.ts';
import type { Field, Fight, SkirmishStep, Steps } from './state.ts';
import type { SkirmishTables, SLIPS } from './tables.ts';
import { basisOf, isAfoot, type Model } from './unit.ts';

/** The results of a test of close combat. */
export const [FUMBLE, MISS, HIT] = [0, 1, 2];

export const specialOf = ({ blade }: SkirmishTables, unit: Model) => blade[handWeaponOf(unit)].special.value;

function swingRoll(tables: SkirmishTables, unit: Model): Roll {
  const basis = applying(...basisOf(tables, unit, 'combat'), handWeaponOf(unit) === 'hands' && tables.melee.hands);
  const roll = test(tables, 'roll.swing', unit.id, basis);
  return { ...roll, read: (total) => (total === TEN ? FUMBLE : roll.read?.(total) ? HIT : MISS) };
}

/** Both strike at once, unless only one has a weapon that strikes first. */
export function exchangeBetween({ tables }: Field, attacker: Model, defender: Model): SkirmishStep[] {
  const swings = [
    { unit: attacker.id, target: defender.id },
    { unit: defender.id, target: attacker.id },
  ];
  const [ours, theirs] = [attacker, defender].map((one) => specialOf(tables, one) === 'first');
  if (ours === theirs) return [{ kind: 'melee', swings }];
  return (ours ? swings : swings.toReversed()).map((swing) => ({ kind: 'melee', swings: [swing] }));
}

/** What a fumbler does to himself. The results that lay him open call for a defence test of their own. */
function slip(battle: Fight, unit: Model, effect: (typeof SLIPS)[number]): void {
  if (effect === 'feint') return;
  if (effect === 'vitals' || effect === 'parry' || effect === 'toes')
    battle.next({ kind: 'defend', victim: unit.id, penalty: battle.position.tables.melee[effect], from: null });
  else if (effect === 'damaged' || effect === 'dropped')
    mishandle(battle, unit, mainSlotOf(unit), effect === 'damaged' ? 'jammed' : effect);
  else suffer(battle, unit, effect);
}

export const meleeSteps: Steps<'melee'> = {
  /** A stunned man does not strike, and one whose enemy has feinted misses. */
  melee: {
    mutual: true,
    run(battle, { swings, foiled }) {
      const { position } = battle;
      const { tables } = position;
      const blows = swings
        .map((swing) => ({ unit: unitOf(position, swing.unit), target: unitOf(position, swing.target) }))
        .filter(({ unit, target }) => !unit.stunned && [unit, target].every((one) => isPresent(one) && isAfoot(one)))
        .map((swing) => ({ ...swing, result: battle.roll(swingRoll(tables, swing.unit)) }));
      const slips = blows
        .filter(({ result }) => result === FUMBLE)
        .map(({ unit }) => ({ unit, effect: consult(battle, 'roll.slip', unit.id, tables.slip) }));

      const hasFeinted = (one: Model) => slips.some(({ unit, effect }) => unit === one && effect === 'feint');
      const reply = stepInHand(position);
      if (reply?.kind === 'melee' && blows.some(({ unit }) => hasFeinted(unit)))
        position.agenda.splice(-1, 1, { ...reply, foiled: true } as SkirmishStep);
      for (const { unit, target, result } of blows.toReversed()) {
        if (result !== HIT) continue;
        const stuns = specialOf(tables, unit) === 'stuns';
        if (foiled || hasFeinted(target)) battle.log?.add({ type: 'effect', key: 'effect.feint', unit: target.id });
        else battle.next({ kind: 'defend', victim: target.id, penalty: null, from: null, stuns });
      }
      if (blows.length > 1 && blows.every(({ result }) => result === MISS))
        battle.log?.add({ type: 'effect', key: 'effect.bothMiss' });
      for (const { unit, effect } of slips) slip(battle, unit, effect);
    },
  },
};
