import type { Space } from '../../../board/board.ts';
import { distanceToEnemy, forceOf } from '../../../engine/position.ts';
import { type Group, has } from '../group.ts';
import type { ZonePosition } from '../state.ts';

/** What a victory point is worth, in groups: little at first, when the ground may change hands again. */
const POINT = { early: 0.1, late: 0.3, last: 0.5 };
/** Until the last turn a leader has better things to do than to hold ground. */
const LEADER = 0.3;
const MOST_POINTS = 4;
/** Keeping an objective is worth this share of taking it, by the enemy's distance. */
const KEEPING = [1, 0.9, 0.7, 0.3];

/** What it is worth to a group to stand in a zone: to take an objective, or to be the only guard of one. */
export function prizeIn(view: ZonePosition, group: Group, zone: Space): number {
  const { script, holders, turn } = view;
  const index = script.victory.objectives.findIndex(({ spaces }) => spaces.includes(zone));
  const objective = script.victory.objectives[index];
  if (!objective) return 0;
  const rising = POINT.early + ((POINT.late - POINT.early) * turn) / script.lastTurn;
  const point = turn >= script.lastTurn ? POINT.last : rising * (has(group, 'leader') ? LEADER : 1);
  const prize = point * Math.min(MOST_POINTS, (objective.points[0] + objective.points[1]) / 2);
  if (holders[index] !== group.side) return prize;
  const guarded = forceOf(view, group.side).some(
    ({ id, at, dummy, state }) => id !== group.id && !dummy && state !== 'shocked' && objective.spaces.includes(at),
  );
  return guarded ? 0 : prize * (KEEPING[distanceToEnemy(view, group.side, zone)] ?? 0);
}
