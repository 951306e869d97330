import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { asIf } from '../../../engine/copies.ts';
import { moverOf } from '../demands.ts';
import { allowanceOf, hasStirred, type Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';

// When to march in column, and when to deploy.

/** In moves: what a column must save, beyond the cost of forming it and leaving it. */
const LEAST_GAIN = 0.15;

/** No enemy could assault or fire on the hex in one activation. */
export const isSafeForColumn = ({ view, threats, enemies }: Appraisal, space: Space): boolean =>
  threats.every(({ stack, reach }) => view.board.distance(stack.at, space) > reach) &&
  enemies.every(({ at }) => view.board.distance(at, space) > view.tables.range.artillery.value);

/** In moves: how much sooner it would arrive in column than out of it, with so many changes of formation paid for. */
function gainByRoad({ view, intentOf }: Appraisal, unit: Piece, drills: number): number {
  const remaining = (column: boolean) =>
    intentOf(unit.column === column ? unit : asIf(view, unit, { column })).remaining(unit.at);
  return remaining(false) - remaining(true) - (drills * view.tables.move.column.value) / allowanceOf(view.tables, unit);
}

/** Whether it should form column, or leave it, before it does anything else. */
export function shouldDrill(mind: Appraisal, unit: Piece): boolean {
  const isSafe = isSafeForColumn(mind, unit.at);
  if (unit.column) return !isSafe || (!unit.drilled && gainByRoad(mind, unit, 1) <= 0);
  const isFar = isSafe && mind.gap(unit.at) > 2 * mind.view.tables.allowance.infantry.value;
  return isFar && !hasStirred(unit) && gainByRoad(mind, unit, 2) > LEAST_GAIN;
}

/** Whether a move would leave a column within the enemy's reach, with no point in hand to deploy. */
export function catchOf(mind: Appraisal, unit: Piece): (move: Action) => boolean {
  if (!unit.column) return () => false;
  const mover = moverOf(mind.view, unit);
  return ({ to = unit.at, path = [] }) => {
    const way = isSafeForColumn(mind, to) ? 'safe' : mover.follow(path);
    return typeof way !== 'string' && unit.points - way.points < mind.view.tables.move.column.value;
  };
}
