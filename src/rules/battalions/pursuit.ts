import type { Space } from '../../board/board.ts';
import { firstOrLast } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { goingAcross, goingFor } from './ground.ts';
import { carry, clearTheWay } from './march.ts';
import { disorganise } from './morale.ts';
import { reactionTest } from './rolls.ts';
import type { Field, Steps } from './state.ts';
import type { Body } from './unit.ts';

/** The paces that it takes to follow in the loser's steps; Infinity if he stands where the charger cannot strike. */
function pursuitCost(position: Field, unit: Body, path: readonly Space[], quarry: Space): number {
  const costs = [...path, quarry].map((to, step) => {
    const link = position.board.link(path[step - 1] ?? unit.at, to);
    const going = link ? goingFor(unit, goingAcross(position, link), false) : 'impassable';
    if (going === 'impassable') return Infinity;
    return to === quarry ? 0 : going === 'easy' ? 1 : position.tables.move.difficult.value;
  });
  return costs.reduce((sum, cost) => sum + cost, 0);
}

export const pursuitSteps: Steps<'mayPursue' | 'pursue' | 'pursuitTest'> = {
  mayPursue: {
    run(battle, step) {
      const { position, log } = battle;
      const [unit, target] = [unitOf(position, step.unit), unitOf(position, step.target)];
      if (!isPresent(target)) return;
      if (pursuitCost(position, unit, step.path, target.at) <= unit.paces)
        battle.next({ ...step, kind: 'pursue', side: unit.side });
      else log?.add({ type: 'effect', key: 'effect.blown', unit: unit.id });
    },
  },

  pursue: {
    habit: firstOrLast,
    actions: (_, { unit }) => [
      { verb: 'pursue', unit },
      { verb: 'rein-in', unit },
    ],
    prompt: (_, { unit, target }) => ({ key: 'prompt.pursue', unit, target }),
    answer(battle, { unit, target, path }, { verb }) {
      battle.log?.add({ type: 'action', key: verb === 'pursue' ? 'act.pursue' : 'act.reinIn', unit, target });
      battle.next({ kind: 'pursuitTest', unit, target, path, goOn: verb === 'pursue' });
    },
  },

  /** A failure does the opposite of what was meant. */
  pursuitTest: {
    run(battle, { unit: id, target, path, goOn }) {
      const { position, log } = battle;
      const unit = unitOf(position, id);
      const passed = battle.roll(reactionTest(position, 'roll.pursuit', unit)) > 0;
      const follows = passed === goOn;
      const key = follows ? 'effect.follows' : 'effect.halts';
      log?.add({ type: 'effect', key, unit: id, values: { meant: String(passed) }, origin: 'inferred' });
      if (!follows) return;
      unit.paces = 0;
      if (path.length > 0) carry(battle, unit, path, facingOf(position, unit), 'charge');
      clearTheWay(battle, unit);
      disorganise(battle, unit);
      unit.pursued = true;
      battle.next({ kind: 'melee', unit: id, target });
    },
  },
};
