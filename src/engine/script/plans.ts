import { isPresent, type Position, type Unit } from '../position.ts';
import { holds } from './conditions.ts';
import type { Plan, Stage } from './script.ts';

// A plan binds nobody: the engine only keeps its progress, so that it is saved, and a computer player follows it.

const planOf = ({ script }: Position, unit: Unit): Plan => script.plans[unit.side][unit.plan] ?? [];

export function stageOf(position: Position, unit: Unit): Stage | undefined {
  const stage = planOf(position, unit)[unit.stage];
  return stage?.atStart && unit.post !== null ? { ...stage, waypoints: [[unit.post]] } : stage;
}

export const nextStageOf = (position: Position, unit: Unit): Stage | undefined =>
  planOf(position, unit)[unit.stage + 1];

export function startStage(position: Position, unit: Unit, stage: number): void {
  unit.stage = stage;
  unit.waypoint = 0;
  passWaypoints(position, unit);
}

/** A waypoint on the way is passed from the space next to it, since it may be full; the last must be entered. */
export function passWaypoints(position: Position, unit: Unit): void {
  const waypoints = stageOf(position, unit)?.waypoints ?? [];
  const besides = (space: number) => position.board.distance(space, unit.at) <= 1;
  for (let next = waypoints[unit.waypoint]; next; next = waypoints[++unit.waypoint]) {
    const isLast = unit.waypoint === waypoints.length - 1;
    if (!(isLast ? next.includes(unit.at) : next.some(besides))) return;
  }
}

/** Moves each unit on to the furthest stage whose condition holds, or to the next if it has finished its own. */
export function reviewPlans(position: Position): void {
  for (const unit of position.units) {
    const plan = planOf(position, unit);
    if (!isPresent(unit) || unit.stage >= plan.length - 1) continue;
    const called = plan.findLastIndex(({ when }, index) => index > unit.stage && when && holds(position, when, unit));
    const finished = unit.waypoint > 0 && unit.waypoint === plan[unit.stage]?.waypoints.length;
    if (called >= 0) startStage(position, unit, called);
    else if (finished && !plan[unit.stage + 1]?.when) startStage(position, unit, unit.stage + 1);
  }
}
