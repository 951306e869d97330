import { idsOf, isPresent, unitOf } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { chargesOf } from './charge.ts';
import { crossingsFrom } from './ground.ts';
import { finishMove, partyOf, putDown } from './march.ts';
import { isLocked } from './melee.ts';
import { Mover } from './mover.ts';
import { type Field, type Fight, type Steps, stackIn } from './state.ts';
import { choresOf } from './transport.ts';
import { gaitOf, isLeader, isVehicle, type Piece } from './unit.ts';

// Who moves together. A party is made up before its first step, and then stays as it is.

/** Why a unit cannot move, or advance. */
export function moveBar(position: Field, unit: Piece, advance: boolean) {
  if (unit.broken) return 'broken';
  if (isPassenger(unit)) return 'aboard';
  if (unit.type === 'gun') return 'gun';
  if (advance && isVehicle(unit)) return 'vehicle';
  if (unit.done) return 'done';
  return isLocked(position, unit) ? 'locked' : null;
}

/** A vehicle goes by itself. */
const goTogether = (one: Piece, other: Piece, advance: boolean) =>
  one.at === other.at && gaitOf(one) === gaitOf(other) && !isVehicle(one) && (advance || one.moved === other.moved);

/** A unit, and all in its hex that could go with it. A leader is not put first, since the party is known by that unit. */
export function stackWith(position: Field, unit: Piece, advance: boolean): Piece[] {
  const mates = stackIn(position, unit.at, unit.side).filter(
    (other) => other !== unit && goTogether(unit, other, advance) && !moveBar(position, other, advance),
  );
  return [unit, ...mates].sort((a, b) => Number(isLeader(a)) - Number(isLeader(b)));
}

/** Lets go of the party in hand, and takes another if one is given. */
export function takeInHand(battle: Fight, advance: boolean, unit?: Piece): void {
  if (!advance) putDown(battle);
  battle.position.state.party = unit ? idsOf(stackWith(battle.position, unit, advance)) : [];
}

/** It has begun its move, and has nothing left that it could do. */
function isSpent(position: Field, mover: Mover): boolean {
  const canStep = crossingsFrom(position, mover.lead.at).some(
    (crossing) => mover.costOf(crossing, 0) <= mover.points && !mover.isEnemyIn(crossing.to),
  );
  return mover.lead.moved && !canStep && choresOf(position, mover).length + chargesOf(position, mover).length === 0;
}

export const partySteps: Steps<'regroup'> = {
  /** After each thing that a party does, those of it that can go on are in hand again. */
  regroup: {
    outsideOdds: true,
    run(battle, { moves }) {
      const { position } = battle;
      const { state } = position;
      const first = partyOf(position).find((unit) => !moveBar(position, unit, moves.advance));
      const going = first ? stackWith(position, first, moves.advance) : [];
      for (const unit of partyOf(position)) if (!going.includes(unit)) finishMove(battle, unit);
      state.party = state.party.filter((id) => isPresent(unitOf(position, id)));
      if (first && !moves.advance && isSpent(position, new Mover(position, partyOf(position)))) putDown(battle);
      state.run = [];
      for (const unit of position.units) unit.nerve = null;
      battle.next({ kind: 'moves', ...moves, unit: state.party[0] ?? null });
    },
  },
};
