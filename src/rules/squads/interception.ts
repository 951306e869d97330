import { lowest, otherSide } from '../../board/basics.ts';
import { firstOrLast } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { isExposedIn } from './fire.ts';
import { firepowerOf, sharesOf } from './firepower.ts';
import { openFire } from './firing.ts';
import { firersFor, groupAfter, groupWith, handOf, type Mark, picksFor } from './hands.ts';
import { isShotAtOnce, partyOf, watchersOf } from './march.ts';
import { chanceOfAtMost, checkRoll, needsNerve } from './morale.ts';
import { promptToIntercept } from './prompts.ts';
import { type Field, type Fight, type Steps, stackIn, unitsWith } from './state.ts';
import type { Piece } from './unit.ts';

/** The party on the move, if it may be fired on here and now. */
export function quarryOf(position: Field): Mark[] {
  const [target] = partyOf(position);
  return target && isShotAtOnce(target) && isExposedIn(target, target.at) ? [{ target, at: target.at }] : [];
}

/** Asks the enemy whether he fires on the party, with the hex in hand from which most fire can be expected. */
function notice(battle: Fight): void {
  const { position } = battle;
  const marks = quarryOf(position);
  const [mark] = marks;
  if (!mark || watchersOf(position, mark.target, mark.at).length === 0) return;
  const side = otherSide(mark.target.side);
  const firers = firersFor(position, side, marks);
  const groups = firers.map((unit) => groupWith(position, unit, firers));
  const expected = (unit: Piece) =>
    firepowerOf(sharesOf(position, unit, mark.at)) * (needsNerve(position, unit) ? chanceOfAtMost(unit.morale) : 1);
  const group = lowest(groups, (some) => some.reduce((sum, unit) => sum - expected(unit), 0)) ?? [];
  battle.next({ kind: 'intercept', side, ...handOf(group) });
}

export const interceptionSteps: Steps<'notice' | 'again' | 'intercept' | 'nerve'> = {
  notice: { outsideOdds: 'assume.noFire', run: notice },
  again: { outsideOdds: true, run: notice },

  /** Defensive fire at riders or a wagon, in the middle of their move. */
  intercept: {
    actions(view, step) {
      const { unit } = step;
      const picks = picksFor(view, step, firersFor(view, step.side, quarryOf(view)));
      return [...(unit === null ? [] : [{ verb: 'open-fire', unit }]), ...picks, { verb: 'hold' }];
    },
    prompt: promptToIntercept,
    answer(battle, step, action) {
      const { position } = battle;
      const marks = quarryOf(position);
      if (action.verb === 'hold' || !marks[0]) return;
      if (action.verb !== 'open-fire') {
        const group = groupAfter(position, step, action, firersFor(position, step.side, marks));
        return battle.next({ ...step, ...handOf(group) });
      }
      battle.next({ kind: 'again' });
      openFire(battle, unitsWith(position, step.group), marks[0]);
    },
    habit: firstOrLast,
  },

  /** Failure breaks nobody, but forbids the shot for as long as this charge lasts. */
  nerve: {
    run(battle, { unit: id }) {
      const { position, log } = battle;
      const unit = unitOf(position, id);
      if (!isPresent(unit)) return;
      const passes = battle.roll(checkRoll(position, 'roll.nerve', unit, stackIn(position, unit.at, unit.side)));
      unit.nerve = passes ? 'steady' : 'frozen';
      if (!passes) log?.add({ type: 'effect', key: 'effect.frozen', unit: id, origin: 'inferred' });
    },
  },
};
