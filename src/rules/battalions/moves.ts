import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { TURNS, turned } from '../../board/facing.ts';
import type { Formation } from '../../board/pieces.ts';
import type { Action } from '../../engine/actions.ts';
import { isPresent } from '../../engine/position.ts';
import { exitAt } from '../../engine/script/victory.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { isBroken, orderOf } from './brigade.ts';
import { canStandIn, wayHome } from './ground.ts';
import { march } from './march.ts';
import type { Field, Fight } from './state.ts';
import { Mover, type Pace, pathOf } from './strides.ts';
import { allowanceOf, type Body, formationsFor, isCommander, isTroops } from './unit.ts';

// What one unit may do with its paces. It may spend them a few at a time, between other units' moves.

export const mayAct = (unit: Body): boolean => isPresent(unit) && unit.paces > 0 && !unit.halted;

/** Under Hold a unit may only turn and change formation. */
export const mayLeave = (position: Field, unit: Body): boolean =>
  isCommander(unit) || orderOf(position, unit).kind !== 'hold';

/** A unit of a broken brigade must end each move nearer to its own edge. */
export function retireTest(position: Field, unit: Body): (space: Space) => boolean {
  if (isCommander(unit) || !isBroken(position, unit)) return () => true;
  const home = wayHome(position, unit);
  return (space) => item(home, space) < item(home, unit.at);
}

/** The hexes in which a unit cannot stop. Only troops make an enemy commander give way. */
export const takenFor = ({ units }: Field, unit: Body): Set<Space> =>
  new Set(
    units
      .filter((other) => isPresent(other) && (isTroops(other) || isCommander(unit) || other.side === unit.side))
      .map(({ at }) => at),
  );

/** The best way to each hex that a unit could move to with so many paces, if its order let it. */
export function destinationsOf(position: Field, unit: Body, paces = unit.paces): Pace[] {
  const mover = new Mover(position, unit, 'march');
  const [taken, retires] = [takenFor(position, unit), retireTest(position, unit)];
  const ends: Pace[] = [];
  for (const [space, ways] of mover.ways(paces)) {
    const end = !taken.has(space) && retires(space) && (ways.length === 1 ? ways[0] : mover.best(ways, paces));
    if (end) ends.push(end);
  }
  return ends;
}

/** The end of a move by any path, or why it is not allowed. */
export function endOf(position: Field, unit: Body, { to, path = [] }: Action) {
  if (!mayLeave(position, unit)) return 'hold';
  const end = new Mover(position, unit, 'march').follow(path);
  if (typeof end === 'string') return end;
  if (end.space !== to) return 'gap';
  return stopBar(position, unit, to, end.cost) ?? end;
}

/** Why a unit cannot end in a hex a move that costs so much. */
export function stopBar(position: Field, unit: Body, to: Space, cost: number, taken = takenFor(position, unit)) {
  if (cost > unit.paces) return 'far';
  if (taken.has(to)) return 'occupied';
  return retireTest(position, unit)(to) ? null : 'broken';
}

/** In paces of the formation that it is in; it need not be whole. */
export const drillCost = ({ tables }: Field, unit: Body): number =>
  (allowanceOf(tables, unit).value * tables.move.drill.value) / 100;

/** The paces left after changing to a formation, or after re-forming in the same one; less than 0 if it cannot be done. */
export function pacesAfterDrill(position: Field, unit: Body, formation: Formation): number {
  const { tables } = position;
  const possible = formation === unit.formation ? unit.disorganised : canStandIn(position, unit, unit.at, formation);
  if (!possible || !formationsFor(unit).includes(formation)) return -1;
  const [whole, next] = [allowanceOf(tables, unit).value, allowanceOf(tables, unit, formation).value];
  return Math.floor(((unit.paces * 100 - whole * tables.move.drill.value) * next) / (whole * 100));
}

export function drill({ position, log }: Fight, unit: Body, formation: Formation, type: 'action' | 'effect'): void {
  const reforms = formation === unit.formation;
  log?.add({
    type,
    key: reforms ? 'act.reform' : 'act.form',
    unit: unit.id,
    at: unit.at,
    values: { formation, arm: unit.type },
  });
  unit.paces = pacesAfterDrill(position, unit, formation);
  unit.formation = formation;
  unit.drilled = true;
  if (reforms) unit.disorganised = false;
}

export const turnCost = ({ tables }: Field, sixths: number): number => Math.abs(sixths) * tables.move.turn.value;

export function movesOf(position: Field, unit: Body): Action[] {
  const { id } = unit;
  const leaves = mayLeave(position, unit);
  const turns = isTroops(unit) ? TURNS.filter((by) => turnCost(position, by) <= unit.paces) : [];
  const drills = formationsFor(unit).filter((formation) => pacesAfterDrill(position, unit, formation) >= 0);
  return [
    ...turns.map((by) => ({ verb: 'turn', unit: id, options: { by } })),
    ...drills.map((formation) =>
      formation === unit.formation ? { verb: 'reform', unit: id } : { verb: 'form', unit: id, options: { formation } },
    ),
    ...(leaves && exitAt(position, unit) ? [{ verb: 'exit', unit: id }] : []),
    ...(leaves ? destinationsOf(position, unit) : []).map((end) => ({
      verb: 'move',
      unit: id,
      to: end.space,
      path: pathOf(end),
    })),
  ];
}

export const formationIn = ({ options }: Action) => options?.formation as Formation;

export function perform(battle: Fight, unit: Body, action: Action): void {
  const { position, log } = battle;
  const { id, at } = unit;
  switch (action.verb) {
    case 'move': {
      const end = endOf(position, unit, action);
      if (typeof end === 'string') throw new Error(`A move that was accepted is barred: ${end}`);
      log?.add({ type: 'action', key: 'act.move', unit: id, at: end.space, values: { paces: end.cost } });
      march(battle, unit, end, 'march');
      break;
    }
    case 'turn': {
      const by = Number(action.options?.by);
      log?.add({ type: 'action', key: 'act.turn', unit: id, at, values: { by } });
      const { start } = new Mover(position, unit, 'march');
      march(battle, unit, start, 'march', turnCost(position, by), turned(facingOf(position, unit), by));
      break;
    }
    case 'form':
    case 'reform':
      drill(battle, unit, formationIn(action) ?? unit.formation, 'action');
      break;
    case 'exit':
      log?.add({ type: 'action', key: 'act.exit', unit: id, at, text: exitAt(position, unit)?.name });
      unit.fate = 'exited';
  }
}
