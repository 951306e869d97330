import type { Link } from '../../../board/board.ts';
import type { Formation } from '../../../board/pieces.ts';
import { crossingsFrom, goingFor } from '../ground.ts';
import type { Field } from '../state.ts';
import { allowanceOf, type Body } from '../unit.ts';

/** Bad ground leaves horse to re-form, so it is worth this many paces more to go round each hex of it. */
const DETOUR = 2;

/** Routes are laid for the formation in which an arm travels, whatever the unit is in just now. */
const travelsIn = ({ type }: Body): Formation =>
  type === 'infantry' ? 'column' : type === 'cavalry' ? 'line' : 'march';

export const gait = ({ type }: Body): string => type;

/** The paces in one move of a route. */
export const strideOf = (view: Field, unit: Body): number => allowanceOf(view.tables, unit, travelsIn(unit)).value;

export function travelCost(view: Field, unit: Body, { from, to, road }: Link): number {
  const crossing = crossingsFrom(view, from).find(({ link }) => link.to === to)?.going ?? 'impassable';
  const going = goingFor(unit, crossing, road, travelsIn(unit));
  if (going === 'impassable') return Infinity;
  const paces = going === 'easy' ? 1 : view.tables.move.difficult.value + (unit.type === 'cavalry' ? DETOUR : 0);
  return paces / strideOf(view, unit);
}
