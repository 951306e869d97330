import { type Action, firstOrLast } from '../../engine/actions.ts';
import { unitOf } from '../../engine/position.ts';
import { fireBar } from './fire.ts';
import { reactionTest } from './rolls.ts';
import { hasToItsFront } from './sight.ts';
import type { Field, Fight, Steps } from './state.ts';
import { type Body, isRouted } from './unit.ts';

// How a unit meets a charge that has come within two paces. In these steps `unit` is the charger.

export const canFireOn = (position: Field, target: Body, charger: Body) =>
  !fireBar(target) && hasToItsFront(position, target, charger.at);

export const canFormSquare = (target: Body, charger: Body) =>
  charger.type === 'cavalry' &&
  target.type === 'infantry' &&
  target.formation !== 'square' &&
  !target.disorganised &&
  !target.charge &&
  !isRouted(target);

export function keepsItsNerve(battle: Fight, target: Body, charger: Body): boolean {
  const { position } = battle;
  const harassed = charger.light && !target.light && position.tables.reactionTest.lightInfantry;
  return battle.roll(reactionTest(position, 'roll.nerve', target, harassed)) > 0;
}

function fireOn(battle: Fight, charger: number, target: number, cause: 'early' | 'pointBlank'): void {
  battle.next(
    { kind: 'volley', unit: target, target: charger, cause },
    { kind: 'suffer', unit: charger },
    { kind: 'cohesion', unit: charger },
  );
}

function meet(battle: Fight, clash: { unit: number; target: number }, { verb }: Action): void {
  const target = unitOf(battle.position, clash.target);
  if (verb === 'volley') fireOn(battle, clash.unit, target.id, 'pointBlank');
  else {
    target.formation = 'square';
    target.drilled = true;
    battle.log?.add({ type: 'effect', key: 'effect.square', unit: target.id, origin: 'house' });
  }
}

export const receptionSteps: Steps<'nerve' | 'receive'> = {
  /** The test is not taken by a unit that could do nothing if it passed. */
  nerve: {
    run(battle, { kind, ...clash }) {
      const { position } = battle;
      const [charger, target] = [unitOf(position, clash.unit), unitOf(position, clash.target)];
      const fires = canFireOn(position, target, charger);
      if (!fires && !canFormSquare(target, charger)) return;
      if (keepsItsNerve(battle, target, charger)) battle.next({ kind: 'receive', side: target.side, ...clash });
      else if (fires) fireOn(battle, charger.id, target.id, 'early');
    },
  },

  receive: {
    habit: firstOrLast,
    presumes: 'assume.square',
    actions(view, step) {
      const [charger, target] = [unitOf(view, step.unit), unitOf(view, step.target)];
      return [
        ...(canFormSquare(target, charger) ? [{ verb: 'square', unit: target.id }] : []),
        ...(canFireOn(view, target, charger) ? [{ verb: 'volley', unit: target.id }] : []),
      ];
    },
    prompt: (_, { unit, target }) => ({ key: 'prompt.receive', unit: target, target: unit }),
    answer: meet,
    rehearse(battle, step, action) {
      battle.next({ kind: 'contact', unit: step.unit, target: step.target });
      meet(battle, step, action);
    },
  },
};
