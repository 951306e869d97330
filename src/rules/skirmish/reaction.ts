import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Action, firstOrLast } from '../../engine/actions.ts';
import { asIf } from '../../engine/copies.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { reveal } from '../../engine/units.ts';
import { FIRED_WITH, hindranceOf, targetBar } from './aiming.ts';
import { announce, armsAtHand, rateOf, ratesOf, usingOf } from './attacks.ts';
import { test } from './rolls.ts';
import { sceneryOf, sees } from './sight.ts';
import type { Field, Shot, Steps } from './state.ts';
import { COVERS } from './tables.ts';
import { basisOf, isAfoot, type Model } from './unit.ts';
import { natureOf } from './weapons.ts';

// Defensive actions, which are made with a point that was kept.

export const mayWatch = (unit: Model): boolean => isAfoot(unit) && !unit.dummy && !unit.stunned && !unit.shaken;

const isOnWatch = (unit: Model, mover: Model) =>
  unit.watching && unit.side !== mover.side && isPresent(unit) && mayWatch(unit);

/** The weapons with which a figure could fire on an enemy who moves. */
function armsAgainst(position: Field, unit: Model, mover: Model) {
  if (!isOnWatch(unit, mover) || !sees(position, unit.at, mover.at)) return [];
  return armsAtHand(position, unit, null, FIRED_WITH, unitOf(position, mover.id)).filter(
    ({ weapon }) => !natureOf(weapon).lobs && !targetBar(position, unit, weapon, mover),
  );
}

const isInContact = ({ board }: Field, unit: Model, mover: Model) => board.distance(unit.at, mover.at) === 1;

/** Who could fire on a mover, and how good each shot is: better with less cover, and best in contact. */
export const chancesOn = (position: Field, mover: Model): { unit: number; quality: number }[] =>
  position.units
    .filter((unit) => armsAgainst(position, unit, mover).length > 0)
    .map((unit) => ({
      unit: unit.id,
      quality: isInContact(position, unit, mover) ? 1 : -COVERS.indexOf(sceneryOf(position, unit.at, mover.at)),
    }));

/** Whether an enemy on watch could fire on a unit that came into a hex. */
export const isWatched = (view: Field, unit: Model, at: Space): boolean =>
  view.units.some(
    (other) => isOnWatch(other, unit) && armsAgainst(view, other, asIf(view, unit, { at, hidden: false })).length > 0,
  );

/** Each figure's fastest fire comes first. */
function reactionsTo(view: Field, side: Side, mover: Model): Action[] {
  return view.units.flatMap((unit) =>
    (unit.side === side && isPresent(mover) ? armsAgainst(view, unit, mover) : []).flatMap(({ using, weapon }) =>
      ratesOf(view, weapon)
        .slice(0, view.tables.shot.reaction.value)
        .reverse()
        .map((rate) => ({
          verb: isInContact(view, unit, mover) ? 'defend' : 'react',
          unit: unit.id,
          options: { with: using, rate },
        })),
    ),
  );
}

export function reactionOf(view: Field, action: Action, mover: Model): Shot {
  const [unit, using] = [unitOf(view, action.unit), usingOf(action)];
  const hindrance = hindranceOf(unit, using, action.verb === 'react' && 'reaction');
  return { unit: unit.id, using, rate: rateOf(action), target: mover.id, at: mover.at, hindrance };
}

export const reactionSteps: Steps<'react' | 'steady'> = {
  react: {
    outsideOdds: 'assume.noReaction',
    actions: (view, { side, target }) => [...reactionsTo(view, side, unitOf(view, target)), { verb: 'hold' }],
    prompt: (view, { target }) => ({ key: 'prompt.react', target, at: unitOf(view, target).at }),
    answer(battle, step, action) {
      const { position } = battle;
      if (action.verb === 'hold') return;
      const unit = unitOf(position, action.unit);
      const shot = reactionOf(position, action, unitOf(position, step.target));
      unit.watching = false;
      reveal(battle, unit);
      announce(battle, `act.${action.verb}`, shot);
      if (position.agenda.at(-1)?.kind !== 'carryOn') battle.next({ kind: 'carryOn', unit: step.target });
      battle.next({ kind: action.verb === 'defend' ? 'steady' : 'shot', shot }, step);
    },
    habit: firstOrLast,
  },

  /** A defensive shot is hampered only if an agility test fails. */
  steady: {
    run(battle, { shot }) {
      const { tables } = battle.position;
      const unit = unitOf(battle.position, shot.unit);
      if (!isPresent(unit)) return;
      const isSteady = battle.roll(test(tables, 'roll.agility', unit.id, basisOf(tables, unit, 'agility')));
      battle.next({ kind: 'shot', shot: isSteady ? shot : { ...shot, hindrance: 'flurried' } });
    },
  },
};
