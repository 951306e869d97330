import { lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Corner, dot, facingFor, offsetOf } from '../../board/facing.ts';
import { FORMATIONS } from '../../board/pieces.ts';
import { D6 } from '../../engine/dice/dice.ts';
import { isBroken, orderOf } from './brigade.ts';
import { crossingsFrom, goingFor } from './ground.ts';
import { sees } from './sight.ts';
import { type Field, unitCalled } from './state.ts';
import { Mover, type Pace } from './strides.ts';
import { allowanceOf, type Body, isCommander } from './unit.ts';

/** The most that the charge die adds. */
const BEST_SPURT = D6.faces.length;

/** The way into contact. `cost` includes the last turn, to `facing`, which puts the target to the charger's front. */
export interface ChargeRoute {
  readonly end: Pace;
  readonly facing: Corner;
  readonly cost: number;
}

/** Why a unit cannot charge anyone. */
export function chargeBar(position: Field, unit: Body): 'arm' | 'morale' | 'formation' | 'broken' | null {
  if (unit.type === 'artillery' || isCommander(unit)) return 'arm';
  if (unit.morale === 'shaken' || unit.morale === 'routed') return 'morale';
  if (unit.formation === 'square' || unit.formation === 'march') return 'formation';
  return isBroken(position, unit) ? 'broken' : null;
}

export const longestCharge = (position: Field, unit: Body): number =>
  allowanceOf(position.tables, unit).value + BEST_SPURT;

/** Its quickest formation's move, and the charge die. A pursuit is paid for out of the same paces. */
export const farthestInATurn = (tables: Field['tables'], unit: Body): number =>
  Math.max(...FORMATIONS.map((formation) => allowanceOf(tables, unit, formation).value)) + BEST_SPURT;

/**
 * A charge goes in by the cheapest way, whatever the ground does to it. Of equal ways it takes one that keeps it in
 * order, and then the one that ends nearest to where it began.
 */
export function routeTo(position: Field, unit: Body, target: Body, paces: number): ChargeRoute | undefined {
  const { board } = position;
  if (board.distance(unit.at, target.at) > paces + 1) return undefined;
  const mover = new Mover(position, unit, 'charge');
  const ways = mover.ways(paces);
  const routes = board.links(target.at).flatMap(({ to }) =>
    (ways.get(to) ?? []).map((end) => {
      const facing = facingFor(end.facing, board.grid.directionTo(to, target.at));
      return { end, facing, cost: mover.costTo(end, facing) };
    }),
  );
  return lowest(
    routes.filter(({ cost, end }) => cost <= paces && canStrike(position, unit, end.space, target)),
    ({ end, cost }) => {
      const offset = offsetOf(board.grid, unit.charge?.from ?? unit.at, end.space);
      return (cost * 2 + Number(end.upset)) * 1e5 + dot(offset, offset);
    },
  );
}

/** The route of a charge that is about to start: the target must be in sight, and within reach of the best die. */
export function openingRoute(position: Field, unit: Body, target: Body): ChargeRoute | undefined {
  if (chargeBar(position, unit)) return undefined;
  const route = routeTo(position, unit, target, longestCharge(position, unit));
  return route && sees(position, unit.at, target.at) ? route : undefined;
}

/** The charge that a unit's order binds it to, if its target is in reach. */
export function chargeOf(position: Field, unit: Body): { target: Body; route: ChargeRoute } | undefined {
  const target = unitCalled(position, orderOf(position, unit).target);
  const route = target && openingRoute(position, unit, target);
  return target && route && { target, route };
}

/** Cavalry cannot strike into ground that it could not enter. */
function canStrike(position: Field, unit: Body, from: Space, target: Body): boolean {
  const crossing = crossingsFrom(position, from).find(({ link }) => link.to === target.at);
  return crossing !== undefined && goingFor(unit, crossing.going, false) !== 'impassable';
}
