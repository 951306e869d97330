import type { Space } from '../../board/board.ts';
import { D6, SUMMED } from '../../engine/dice/dice.ts';
import { unitOf } from '../../engine/position.ts';
import type { Strength } from '../../engine/script/script.ts';
import { exposureOf } from './fire.ts';
import { inflict } from './morale.ts';
import { type Fight, type Steps, troopsOf } from './state.ts';
import { NEW_TURN } from './unit.ts';

/** Commanders are no target, here as for any fire. */
export function bombard(battle: Fight, hexes: readonly Space[], strength: Strength): void {
  const struck = troopsOf(battle.position).filter(({ at }) => hexes.includes(at));
  const { state } = battle.position;
  if (state.phase === 'recovery') {
    state.phase = 'fire';
    battle.next({ kind: 'lull' });
  }
  battle.next(...struck.map(({ id }) => ({ kind: 'bombard' as const, unit: id, strength })));
}

export const bombardSteps: Steps<'bombard' | 'lull'> = {
  /** Gunfire from no side in particular, which tells at once. */
  bombard: {
    run(battle, { unit, strength }) {
      const { position, log } = battle;
      const { tables } = position;
      const target = unitOf(position, unit);
      log?.add({ type: 'action', key: 'act.bombard', target: unit, at: target.at });
      const losses = battle.roll({
        key: 'roll.bombard',
        die: D6,
        dice: [tables.bombard[strength]],
        ...SUMMED,
        factors: exposureOf(position, target, null),
        per: tables.fire.perLoss,
      });
      inflict(battle, target, losses);
      battle.next({ kind: 'suffer', unit }, { kind: 'cohesion', unit });
    },
  },

  /** Shells that fall when the turn is over do not keep a unit from recovering in the next. */
  lull: {
    run({ position }) {
      position.state.phase = 'recovery';
      for (const unit of position.units) Object.assign(unit, NEW_TURN);
    },
  },
};
