import type { Space } from '../../board/board.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { leaderOf, membersOf, rangeOf } from './formation.ts';
import { crossingBetween, crossingsFrom } from './ground.ts';
import { type Limits, Mover, type Way } from './mover.ts';
import { hasToItsFront } from './sight.ts';
import { type Field, gapToEnemy, type Stance, type Steps, stackIn } from './state.ts';
import type { Piece } from './unit.ts';

// What a personal initiative, or being out of command, requires of a unit. Only moves that meet it are on offer.

export const stanceOf = (position: Field, unit: Piece): Stance =>
  position.state.active === leaderOf(position, unit).id ? position.state.stance : 'free';

const isStraggling = ({ state }: Field, unit: Piece) => state.phase === 'rest' && unit.astray;

/** Under Attack, the hexes beside a marked one are kept for the units that have yet to go in. */
function keptFor(position: Field): Space[] {
  const due = position.units.flatMap(({ mark, moved, points }) => (mark && !moved && points > 0 ? mark : []));
  const waiting = due.filter(({ from, at }) => position.board.distance(from, at) > 1);
  return waiting.flatMap(({ at }) => crossingsFrom(position, at).map(({ to }) => to));
}

/** A unit that is already beyond its commander's range may go no further from him. */
export function limitsOf(position: Field, unit: Piece): Limits {
  const stance = stanceOf(position, unit);
  if (stance === 'attack' && !unit.mark) return { kept: keptFor(position) };
  if (stance !== 'defence') return { shy: isStraggling(position, unit) };
  const { board } = position;
  const leader = leaderOf(position, unit);
  const furthest = Math.max(rangeOf(position, leader), board.distance(leader.at, unit.at));
  return { shy: true, within: (space) => board.distance(leader.at, space) <= furthest };
}

export const moverOf = (position: Field, unit: Piece): Mover => new Mover(position, unit, limitsOf(position, unit));

/** Under Attack a mark must be carried out, for as long as the enemy is there. */
export const isBound = (position: Field, { mark, side: own }: Piece): boolean =>
  mark !== null && position.state.stance === 'attack' && stackIn(position, mark.at).some(({ side }) => side !== own);

export interface Demand {
  readonly kind: 'retreat' | 'advance' | 'assault' | 'rejoin';
  /** Whether the unit may end a move there. */
  isMetIn(space: Space): boolean;
}

export function demandOn(position: Field, unit: Piece): Demand | null {
  const { board, state } = position;
  const { mark, owed, side } = unit;
  if (mark && isBound(position, unit))
    return { kind: 'assault', isMetIn: (space) => crossingBetween(position, space, mark.at) !== undefined };
  if (owed !== null && state.stance === 'retreat')
    return { kind: 'retreat', isMetIn: (space) => gapToEnemy(position, side, space) >= owed };
  if (owed !== null) return { kind: 'advance', isMetIn: (space) => gapToEnemy(position, side, space) <= owed };
  if (!isStraggling(position, unit)) return null;
  const { at } = leaderOf(position, unit);
  return { kind: 'rejoin', isMetIn: (space) => board.distance(space, at) < board.distance(unit.at, at) };
}

/** The cheapest way to each hex in which a unit may end a move. */
export function destinationsOf(position: Field, unit: Piece, mover = moverOf(position, unit)): Way[] {
  const demand = demandOn(position, unit);
  return mover.ways.filter(
    ({ space, previous }) => previous && mover.hasRoom(space) && (demand?.isMetIn(space) ?? true),
  );
}

/** It has not done what a personal initiative requires. */
export function isInDefault(position: Field, unit: Piece): boolean {
  const demand = isPresent(unit) && (unit.mark || unit.owed !== null) && demandOn(position, unit);
  if (!demand) return false;
  return !demand.isMetIn(unit.at) || (demand.kind === 'assault' && !hasToItsFront(position, unit, unit.mark?.at ?? -1));
}

/** And it still could, so it may do nothing else, and its side cannot end its moves. */
export function owes(position: Field, unit: Piece): boolean {
  if (!isInDefault(position, unit)) return false;
  const isBeside = demandOn(position, unit)?.isMetIn(unit.at);
  if (isBeside && (unit.moved || unit.points >= position.tables.move.turn.value)) return true;
  return destinationsOf(position, unit).length > 0;
}

export const debtorsOf = (position: Field): Piece[] =>
  position.state.stance === 'free' ? [] : position.units.filter((unit) => owes(position, unit));

/** Those that would surrender if the moves ended now, and that have no way out as things stand. */
export const trappedIn = (position: Field): Piece[] =>
  position.state.stance === 'retreat'
    ? position.units.filter((unit) => isInDefault(position, unit) && !owes(position, unit))
    : [];

/** How many hexes have marked an assault. */
export const marksIn = ({ units }: Field): number => new Set(units.flatMap(({ mark }) => mark?.from ?? [])).size;

/** So many hexes nearer to the enemy, or as near as it can get. */
function nearestOwed(position: Field, unit: Piece, gap: number): number {
  const gaps = destinationsOf(position, unit).map(({ space }) => gapToEnemy(position, unit.side, space));
  return Math.min(gap, Math.max(gap - position.tables.personal.advanceBy.value, Math.min(...gaps)));
}

export const demandSteps: Steps<'demand' | 'movesOver'> = {
  /** Once the assaults are marked. */
  demand: {
    run({ position, log }) {
      const { state, tables } = position;
      const { retreatBy, assaults, advanceBy } = tables.personal;
      const advances = state.stance === 'attack' && marksIn(position) < assaults.value;
      if (state.active === null || (!advances && state.stance !== 'retreat')) return;
      const leader = unitOf(position, state.active);
      for (const unit of membersOf(position, leader)) {
        const gap = gapToEnemy(position, unit.side, unit.at);
        if (unit.astray || unit.mark || gap === Infinity) continue;
        unit.owed = advances ? nearestOwed(position, unit, gap) : gap + retreatBy.value;
      }
      const values = { assaults: assaults.value, hexes: advanceBy.value };
      if (advances) log?.add({ type: 'effect', key: 'effect.mustAdvance', values, origin: 'printed' });
    },
  },

  movesOver: {
    run({ position, log }) {
      for (const unit of trappedIn(position)) {
        log?.add({ type: 'action', key: 'act.surrender', unit: unit.id, at: unit.at, origin: 'printed' });
        unit.fate = 'lost';
      }
      for (const unit of position.units) unit.points = 0;
    },
  },
};
