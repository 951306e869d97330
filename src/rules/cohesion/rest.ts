import { item, otherSide, type Side } from '../../board/basics.ts';
import { firstOrLast } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { watchersOf } from './sight.ts';
import { type Field, type Fight, isFighting, type Steps, troopsOf } from './state.ts';
import { allowanceOf, hasStirred, levelOf, type Piece, STATUSES } from './unit.ts';

export const needsRest = (unit: Piece): boolean => unit.status !== 'good' || unit.exhausted;

/** Whether it would recover, if the turn ended now. */
export const mayRecover = (position: Field, unit: Piece): boolean =>
  isFighting(unit) &&
  needsRest(unit) &&
  !unit.acted &&
  !hasStirred(unit) &&
  watchersOf(position, unit.side, unit.at).length === 0;

function recover({ log }: Fight, unit: Piece, breath: boolean): void {
  if (breath) unit.exhausted = false;
  else unit.status = item(STATUSES, levelOf(unit) - 1);
  const values = { to: breath ? 'fresh' : unit.status };
  log?.add({ type: 'action', key: 'act.recover', unit: unit.id, at: unit.at, values });
}

export const restSteps: Steps<'rest' | 'recovery' | 'recover' | 'mend'> = {
  /** Units out of command may move toward their commanders, and each commander in chief as he likes. */
  rest: {
    run(battle) {
      const { position } = battle;
      const { state, tables, script } = position;
      state.phase = 'rest';
      for (const unit of position.units)
        unit.points = isPresent(unit) && (unit.astray || unit.type === 'chief') ? allowanceOf(tables, unit) : 0;
      const first = state.initiative ?? script.first;
      const turnOf = (side: Side) =>
        [
          { kind: 'manoeuvre', side, unit: null, whole: false },
          { kind: 'recovery', side },
        ] as const;
      battle.next(...turnOf(first), ...turnOf(otherSide(first)));
    },
  },

  recovery: {
    run(battle, { side }) {
      for (const unit of battle.position.units) if (unit.side === side) unit.points = 0;
      battle.next(
        ...troopsOf(battle.position, side)
          .filter(needsRest)
          .map(({ id }) => ({ kind: 'recover' as const, unit: id })),
      );
    },
  },

  recover: {
    run(battle, step) {
      const unit = unitOf(battle.position, step.unit);
      if (!mayRecover(battle.position, unit)) return;
      if (unit.exhausted && unit.status !== 'good') battle.next({ kind: 'mend', side: unit.side, unit: unit.id });
      else recover(battle, unit, unit.exhausted);
    },
  },

  /** For a unit that could do with both. */
  mend: {
    habit: firstOrLast,
    actions: (_, { unit }) => [
      { verb: 'rally', unit },
      { verb: 'breathe', unit },
    ],
    prompt: (_, { unit }) => ({ key: 'prompt.mend', unit }),
    answer: (battle, { unit }, { verb }) => recover(battle, unitOf(battle.position, unit), verb === 'breathe'),
  },
};
