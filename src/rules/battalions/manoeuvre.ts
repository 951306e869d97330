import { otherSide, type Side } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import type { Phrase } from '../../engine/events.ts';
import { forceOf, unitOf } from '../../engine/position.ts';
import { brigadierOf, membersOf } from './brigade.ts';
import { Brigade } from './brigade-moves.ts';
import { lowerTo } from './morale.ts';
import { destinationsOf, endOf, mayAct, mayLeave, movesOf, perform } from './moves.ts';
import { type Field, type Steps, troopsOf } from './state.ts';
import { allowanceOf, type Body, hasHadItsMove, isUnlimbered } from './unit.ts';

/** The units that would become hesitant, or stay so, if their side's moves ended now. Turning is no move. */
export function laggardsOf(position: Field, side: Side): Body[] {
  const { board, tables } = position;
  const enemies = troopsOf(position, otherSide(side));
  return troopsOf(position, side).filter(
    (unit) =>
      !unit.moved &&
      !hasHadItsMove(unit) &&
      unit.morale !== 'shaken' &&
      !isUnlimbered(unit) &&
      mayLeave(position, unit) &&
      !enemies.some(({ at }) => board.distance(at, unit.at) <= tables.move.nearEnemy.value) &&
      destinationsOf(position, unit, allowanceOf(tables, unit).value).length > 0,
  );
}

const movesAsOne = (position: Field, brigadier: Body) => membersOf(position, brigadier).filter(mayAct).length > 1;

/** Any other unit may be taken in hand, and so may the brigade of the one that is. */
function picks(position: Field, side: Side, held: Body | undefined, whole: boolean): Action[] {
  const units = forceOf(position, side);
  const brigadiers = held
    ? [(!whole && brigadierOf(position, held)) || []].flat()
    : units.filter(({ type }) => type === 'brigadier');
  return [
    ...units.filter((unit) => mayAct(unit) && (whole || unit !== held)).map(({ id }) => ({ verb: 'select', unit: id })),
    ...brigadiers.filter((one) => movesAsOne(position, one)).map(({ id }) => ({ verb: 'select-brigade', unit: id })),
  ];
}

export const manoeuvreSteps: Steps<'manoeuvre' | 'movesOver'> = {
  manoeuvre: {
    actions(view, { side, unit, whole, alone }) {
      const held = unit === null ? undefined : unitOf(view, unit);
      if (alone) return held && mayAct(held) ? [{ verb: 'halt', unit: held.id }, ...movesOf(view, held)] : [];
      const moves = held
        ? [
            ...(whole ? new Brigade(view, held).actions() : movesOf(view, held)),
            { verb: 'put-down', unit: held.id },
            { verb: 'halt', unit: held.id },
          ]
        : [];
      return [{ verb: 'end' }, ...moves, ...picks(view, side, held, whole)];
    },
    prompt(view, { side, unit, whole }): Phrase {
      if (unit === null) {
        const brigades = picks(view, side, undefined, false).some(({ verb }) => verb === 'select-brigade');
        return { key: 'prompt.pick', values: { brigades: String(brigades) } };
      }
      const held = unitOf(view, unit);
      const guide = whole ? new Brigade(view, held).guide : undefined;
      const leaves = whole ? guide !== undefined : mayLeave(view, held);
      return {
        key: whole ? 'prompt.brigade' : 'prompt.move',
        unit,
        target: guide?.id,
        values: { leaves: String(leaves) },
      };
    },
    refusal(view, step, action) {
      if (action.verb !== 'move' || action.unit !== step.unit || step.whole) return null;
      const unit = unitOf(view, step.unit ?? -1);
      const bar = endOf(view, unit, action);
      return typeof bar === 'string' ? { key: 'refusal.cannotMove', unit: unit.id, values: { bar } } : null;
    },
    answer(battle, step, action) {
      const { position } = battle;
      const { verb } = action;
      if (verb === 'end') return;
      if (verb === 'put-down') return battle.next({ ...step, unit: null, whole: false });
      const unit = unitOf(position, action.unit);
      const whole = verb === 'select-brigade' || (step.whole && verb !== 'select');
      if (verb === 'halt') for (const one of whole ? membersOf(position, unit) : [unit]) one.halted = true;
      else if (!verb.startsWith('select')) {
        if (whole) new Brigade(position, unit).perform(battle, action);
        else perform(battle, unit, action);
      }
      const goesOn = whole ? movesAsOne(position, unit) : mayAct(unit);
      battle.next({ ...step, unit: goesOn ? unit.id : null, whole: whole && goesOn });
    },
  },

  movesOver: {
    run(battle, { side }) {
      const { position, log } = battle;
      for (const unit of laggardsOf(position, side)) {
        log?.add({ type: 'action', key: 'act.staysPut', unit: unit.id, at: unit.at, origin: 'printed' });
        lowerTo(battle, unit, 'hesitant');
      }
      for (const unit of forceOf(position, side)) unit.paces = 0;
    },
  },
};
