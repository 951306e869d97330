import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { amounting, applying } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { inflict } from './morale.ts';
import type { Field, Steps } from './state.ts';
import { type Body, elementsOf, isRouted } from './unit.ts';

export function meleeRoll({ tables }: Field, unit: Body): Roll {
  const { dice, unshaken, perLoss } = tables.melee;
  return {
    key: 'roll.melee',
    unit: unit.id,
    die: D6,
    dice: [amounting(dice, dice.value * elementsOf(tables, unit))],
    ...SUMMED,
    factors: applying(unit.morale !== 'shaken' && unshaken),
    per: perLoss,
  };
}

export const meleeSteps: Steps<'melee' | 'blows' | 'meleeOver' | 'breakOff'> = {
  melee: {
    outsideOdds: 'assume.noMelee',
    run(battle, { unit, target }) {
      const { at } = unitOf(battle.position, target);
      battle.log?.add({ type: 'action', key: 'act.melee', unit, target, at });
      battle.log?.add({ type: 'strike', key: 'effect.melee', blow: 'melee', unit, at });
      battle.next(
        { kind: 'blows', unit, target },
        { kind: 'blows', unit: target, target: unit },
        { kind: 'meleeOver', unit, target },
      );
    },
  },

  /** A routed unit strikes none. */
  blows: {
    run(battle, step) {
      const { position } = battle;
      const unit = unitOf(position, step.unit);
      if (!isRouted(unit)) inflict(battle, unitOf(position, step.target), battle.roll(meleeRoll(position, unit)));
    },
  },

  meleeOver: {
    run(battle, { unit, target }) {
      const lossesOf = (id: number) => unitOf(battle.position, id).pending;
      battle.next(
        { kind: 'suffer', unit },
        { kind: 'suffer', unit: target },
        { kind: 'cohesion', unit },
        { kind: 'cohesion', unit: target },
        { kind: 'breakOff', unit, target, loser: lossesOf(target) > lossesOf(unit) ? target : unit },
      );
    },
  },

  breakOff: {
    run(battle, { unit, target, loser }) {
      const { position, log } = battle;
      const stands = (id: number) => isPresent(unitOf(position, id)) && !isRouted(unitOf(position, id));
      if (!stands(unit) || !stands(target)) return;
      const paces = position.tables.recoil.afterMelee.value;
      unitOf(position, loser).beaten = true;
      log?.add({ type: 'effect', key: 'effect.breaksOff', unit: loser, values: { paces }, origin: 'house' });
      battle.next({ kind: 'recoil', unit, target, loser, paces, pursued: false });
    },
  },
};
