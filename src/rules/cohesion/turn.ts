import { SIDES, type Side } from '../../board/basics.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { applying } from '../../engine/figures.ts';
import { dismissIdleStaff } from './activation.ts';
import { chiefOf, isWithinRange, leaderOf } from './formation.ts';
import { type Field, type Fight, type Steps, troopsOf } from './state.ts';
import { NEW_TURN } from './unit.ts';

export function beginTurn(battle: Fight): void {
  Object.assign(battle.position.state, { phase: 'initiative', initiative: null, passes: 0 });
  battle.next({ kind: 'initiative' }, { kind: 'rollCall' }, { kind: 'rest' }, { kind: 'wipe' });
}

function initiativeRoll(position: Field, side: Side): Roll {
  const bonus = chiefOf(position, side)?.bonus ?? 0;
  const modifiers = applying(bonus > 0 && { id: 'initiative.chief', value: bonus, origin: 'inferred' });
  return { key: 'roll.initiative', side, die: D6, dice: [position.tables.dice.initiative], ...SUMMED, modifiers };
}

export const turnSteps: Steps<'initiative' | 'rollCall' | 'wipe'> = {
  initiative: {
    run(battle) {
      const { position, log } = battle;
      log?.add({ type: 'action', key: 'act.initiative' });
      const [first = 0, second = 0] = SIDES.map((side) => battle.roll(initiativeRoll(position, side)));
      if (first === second) {
        log?.add({ type: 'effect', key: 'effect.rollAgain' });
        return battle.next({ kind: 'initiative' });
      }
      position.state.initiative = first > second ? 0 : 1;
      log?.add({ type: 'effect', key: 'effect.initiative', side: position.state.initiative });
    },
  },

  /** A unit that is out of command now stays so for the turn. The side with the initiative then has the first try. */
  rollCall: {
    run(battle) {
      const { position, log } = battle;
      const { state, script } = position;
      for (const unit of troopsOf(position)) {
        const leader = leaderOf(position, unit);
        unit.astray = !isWithinRange(position, leader, unit.at);
        if (unit.astray) log?.add({ type: 'action', key: 'act.astray', unit: unit.id, target: leader.id, at: unit.at });
      }
      state.phase = 'activations';
      battle.next({ kind: 'choose', side: state.initiative ?? script.first });
    },
  },

  wipe: {
    run(battle) {
      dismissIdleStaff(battle);
      for (const unit of battle.position.units) Object.assign(unit, NEW_TURN);
    },
  },
};
