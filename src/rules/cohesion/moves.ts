import { TURNS, turned } from '../../board/facing.ts';
import { pathTo } from '../../board/reach.ts';
import type { Action } from '../../engine/actions.ts';
import { asIf } from '../../engine/copies.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { exitAt } from '../../engine/script/victory.ts';
import { bearingOf, facingOf } from '../../engine/toolbox/fronts.ts';
import { approachMeant, closingsOf, goIn } from './closing.ts';
import { demandOn, destinationsOf, isBound, moverOf, owes } from './demands.ts';
import { targetsOf } from './fire.ts';
import { carry, march } from './march.ts';
import { hasToItsFront } from './sight.ts';
import type { Field, Fight } from './state.ts';
import { stackIn } from './state.ts';
import { isTroops, type Piece } from './unit.ts';

// What one unit may do in its formation's activation. It may spend its points a few at a time.

export const mayAct = (unit: Piece): boolean => isPresent(unit) && unit.points > 0 && !unit.halted;

/** Even with no points left, a unit that has just moved may still choose how it faces. */
export const mayStayInHand = (unit: Piece): boolean =>
  mayAct(unit) || (isPresent(unit) && isTroops(unit) && unit.moved && !unit.halted && unit.fortune === null);

export const turnCost = ({ tables }: Field, unit: Piece): number => (unit.moved ? 0 : tables.move.turn.value);

export const turnedBy = (position: Field, unit: Piece, sixths: unknown) =>
  turned(facingOf(position, unit), Number(sixths));

/** A unit that is bound to assault keeps the enemy to its front. */
export function mayTurn(position: Field, unit: Piece, sixths: number): boolean {
  if (!isTroops(unit) || turnCost(position, unit) > unit.points) return false;
  if (!unit.mark || !isBound(position, unit)) return true;
  const facing = bearingOf(position, turnedBy(position, unit, sixths));
  return hasToItsFront(position, asIf(position, unit, { facing }), unit.mark.at);
}

export const mayDrill = ({ tables }: Field, unit: Piece): boolean =>
  isTroops(unit) && !unit.mark && unit.points >= tables.move.column.value;

export function movesOf(position: Field, unit: Piece): Action[] {
  const { id } = unit;
  const moves = destinationsOf(position, unit).map((way) => ({
    verb: 'move',
    unit: id,
    to: way.space,
    path: pathTo(way),
  }));
  const closings = closingsOf(position, unit);
  if (owes(position, unit)) return [...closings, ...moves];
  const fires = position.state.phase === 'rest' ? [] : targetsOf(position, unit);
  const leaves = unit.points > 0 && !isBound(position, unit) && exitAt(position, unit);
  return [
    ...TURNS.filter((by) => mayTurn(position, unit, by)).map((by) => ({ verb: 'turn', unit: id, options: { by } })),
    ...(mayDrill(position, unit) ? [{ verb: unit.column ? 'deploy' : 'column', unit: id }] : []),
    ...(leaves ? [{ verb: 'exit', unit: id }] : []),
    ...fires.map((target) => ({ verb: 'fire', unit: id, target: target.id })),
    ...closings,
    ...moves,
  ];
}

/** Why a unit cannot end in a hex a move that costs so much. */
export function stopBar(position: Field, unit: Piece, to: number, points: number, mover = moverOf(position, unit)) {
  if (points > unit.points) return 'far';
  if (!mover.hasRoom(to)) return mover.isKept(to) ? 'kept' : 'full';
  const demand = demandOn(position, unit);
  return demand && !demand.isMetIn(to) ? demand.kind : null;
}

/** A move by any path, or why it is not allowed. */
export function legOf(position: Field, unit: Piece, { to, path = [] }: Action) {
  const mover = moverOf(position, unit);
  const way = mover.follow(path);
  if (typeof way === 'string') return way;
  if (way.space !== to || to === unit.at) return 'gap';
  return stopBar(position, unit, to, way.points, mover) ?? { mover, way };
}

export function turn(battle: Fight, unit: Piece, sixths: number): void {
  const { position } = battle;
  unit.points -= turnCost(position, unit);
  unit.moved = true;
  carry(battle, unit, [], turnedBy(position, unit, sixths), 'march');
}

/** Forms march column, or leaves it. */
export function drill({ position, log }: Fight, unit: Piece, type: 'action' | 'effect'): void {
  log?.add({ type, key: unit.column ? 'act.deploy' : 'act.column', unit: unit.id, at: unit.at });
  unit.points -= position.tables.move.column.value;
  unit.column = !unit.column;
  unit.drilled = true;
}

export function perform(battle: Fight, unit: Piece, action: Action): void {
  const { position, log } = battle;
  const { verb, options } = action;
  const { id, at } = unit;
  // Fire and assaults are aimed at a whole hex, which goes by its first unit.
  const target = action.target === undefined ? undefined : stackIn(position, unitOf(position, action.target).at)[0]?.id;
  switch (verb) {
    case 'move': {
      const leg = legOf(position, unit, action);
      if (typeof leg === 'string') throw new Error(`A move that was accepted is barred: ${leg}`);
      log?.add({ type: 'action', key: 'act.move', unit: id, at: leg.way.space, values: { points: leg.way.points } });
      march(battle, [leg]);
      break;
    }
    case 'close': {
      const approach = approachMeant(position, unit, action);
      if (!approach) throw new Error('An approach that was accepted is barred');
      log?.add({
        type: 'action',
        key: 'act.close',
        unit: id,
        target,
        at: approach.from,
        values: { charge: String(approach.charge) },
      });
      goIn(battle, approach, unitOf(position, target).at);
      break;
    }
    case 'turn':
      log?.add({ type: 'action', key: 'act.turn', unit: id, at, values: { by: Number(options?.by) } });
      turn(battle, unit, Number(options?.by));
      break;
    case 'fire':
      log?.add({ type: 'action', key: 'act.fire', unit: id, target, at });
      Object.assign(unit, { fired: true, points: 0 });
      battle.next({ kind: 'volley', unit: id, at: unitOf(position, target).at });
      break;
    case 'exit':
      log?.add({ type: 'action', key: 'act.exit', unit: id, at, text: exitAt(position, unit)?.name });
      unit.fate = 'exited';
      break;
    default:
      drill(battle, unit, 'action');
  }
}
