import { gather, otherSide } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Manner } from '../../board/pieces.ts';
import { forceOf, isPresent } from '../../engine/position.ts';
import { isPassenger, passengersOf } from '../../engine/toolbox/passengers.ts';
import { crossingBetween } from './ground.ts';
import { fireBar, targetBar } from './groups.ts';
import { Mover } from './mover.ts';
import { comeToRest, shift } from './stacking.ts';
import { type Field, type Fight, type Steps, stackIn, unitsWith } from './state.ts';
import { gaitOf, isCombatant, isLeader, isVehicle, type Piece, picketOf } from './unit.ts';

/** The units that are moving together, or are in hand to. */
export const partyOf = (position: Field): Piece[] => unitsWith(position, position.state.party);

const withPassengers = (position: Field, party: readonly Piece[]): Piece[] =>
  gather(party, (unit) => (isVehicle(unit) ? [unit, ...passengersOf(position, unit)] : [unit]));

/** Riders and wagons are fired on as they go. Others are afterwards, along their trail. */
export const isShotAtOnce = (unit: Piece): boolean => gaitOf(unit) === 'horse' || gaitOf(unit) === 'wagon';

/** The enemies that could fire on a unit in a hex. */
export const watchersOf = (position: Field, unit: Piece, space: Space): Piece[] =>
  forceOf(position, otherSide(unit.side)).filter(
    (enemy) => !enemy.fired && !targetBar(position, enemy, unit, space) && !fireBar(position, enemy),
  );

/** Takes some units and their passengers along a path, at no cost. They drive off any unguarded horses of the enemy's. */
export function carry(battle: Fight, party: readonly Piece[], path: readonly Space[], manner: Manner): void {
  const { position, log } = battle;
  for (const unit of withPassengers(position, party)) {
    unit.picket = picketOf(unit);
    unit.parked = false;
  }
  shift(battle, withPassengers(position, party), path, manner);
  const taker = party.find(isCombatant);
  for (const owner of position.units) {
    const at = picketOf(owner);
    if (at === null || !taker || owner.side === taker.side || !isPresent(owner) || !path.includes(at)) continue;
    if (stackIn(position, at, owner.side).length > 0) continue;
    Object.assign(owner, { horses: 'none', picket: null });
    log?.add({ type: 'effect', key: 'effect.horsesLost', unit: taker.id, target: owner.id, at, origin: 'house' });
  }
}

/** Ends a unit's move. However little it has spent, it can be fired on where it stops. */
export function finishMove(battle: Fight, unit: Piece): void {
  const { position } = battle;
  position.state.party = position.state.party.filter((id) => id !== unit.id);
  if (!unit.moved) return;
  unit.done = true;
  if (!isPassenger(unit)) comeToRest(battle, unit);
  for (const one of withPassengers(position, [unit])) {
    const exposed = one.exposed ?? [];
    if (one.trail && one.at !== one.trail[0] && !exposed.includes(one.at)) one.exposed = [...exposed, one.at];
  }
}

/** Puts down the party in hand. Any that have begun their move have had it. */
export function putDown(battle: Fight): void {
  for (const unit of partyOf(battle.position)) finishMove(battle, unit);
  battle.position.state.party = [];
}

/** Pays for one hex, and notes it on the trails. True if defensive fire may hit the party there. */
function tread(position: Field, { party, lead, start }: Mover, to: Space, cost: number): boolean {
  const isExposed = lead.spent + cost >= position.tables.move.exposed.value && to !== start;
  for (const unit of withPassengers(position, party)) {
    const before = isShotAtOnce(lead) ? [] : (unit.exposed ?? []);
    unit.exposed = isExposed && !before.includes(to) ? [...before, to] : before;
    unit.trail = [...(unit.trail ?? [start]), to];
    unit.wave ??= lead.id;
    unit.spent += cost;
    unit.moved = true;
  }
  return isExposed;
}

export const marchSteps: Steps<'stride'> = {
  /** The party goes on as far as it can, or to the first hex in which the enemy may fire at once. */
  stride: {
    run(battle, { path }) {
      const { position, log } = battle;
      const party = partyOf(position);
      if (party.length === 0) return;
      const mover = new Mover(position, party);
      const { lead } = mover;
      const charged = party.every(isLeader) ? undefined : position.state.run.at(-1);
      const gone: Space[] = [];
      let [paid, isWatched] = [0, false];
      for (const [index, to] of path.entries()) {
        const crossing = crossingBetween(position, gone.at(-1) ?? lead.at, to);
        const cost = crossing ? mover.costOf(crossing, paid) : Infinity;
        const isImpact = to === charged && index === path.length - 1;
        if (isWatched || paid + cost > mover.points || (mover.isEnemyIn(to) && !isImpact)) break;
        const isExposed = tread(position, mover, to, cost);
        isWatched = isExposed && isShotAtOnce(lead) && !isImpact && watchersOf(position, lead, to).length > 0;
        paid += cost;
        gone.push(to);
      }
      if (gone.length > 0) carry(battle, party, gone, charged === undefined ? 'march' : 'charge');
      const rest = path.slice(gone.length);
      if (rest.length === 0 && charged === undefined && isShotAtOnce(lead))
        log?.add({ type: 'effect', key: 'effect.arrives', unit: lead.id, at: lead.at });
      if (rest.length === 0) battle.next({ kind: lead.at === charged ? 'impact' : 'notice' });
      else if (isWatched) battle.next({ kind: 'notice' }, { kind: 'stride', path: rest });
      else {
        log?.add({ type: 'effect', key: 'effect.stopsShort', unit: lead.id, at: lead.at });
        putDown(battle);
      }
    },
  },
};
