import { lowest, oncePer } from '../../../board/basics.ts';
import type { Link, Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import { clone } from '../../../engine/position.ts';
import { type Group, has, type Skill, TYPES } from '../group.ts';
import { allowanceOf, difficultyOf, isMined } from '../movement.ts';
import type { ZonePosition } from '../state.ts';

/** An obstacle that bars the way may be cleared, so a group waits before it when the way round costs more moves. */
const WAIT_FOR_SAPPERS = 3;
const ZONES_AHEAD = 8;

const NONE: ZonePosition['obstacles'] = [];
const cleared = oncePer((view: ZonePosition) => Object.assign(clone(view), { obstacles: NONE }));

const bit = (group: Group, skill: Skill) => Number(has(group, skill));

export const gait = (group: Group): number =>
  TYPES.indexOf(group.type) * 16 +
  group.side * 8 +
  bit(group, 'all-terrain') * 4 +
  bit(group, 'fast') * 2 +
  bit(group, 'sapper');

/** How many zones like this one the group could cross in a move; 0 if it is barred. */
export const paceAcross = (view: ZonePosition, group: Group, link: Link): number =>
  allowanceOf(view.tables, group, difficultyOf(view, group, link));

export function travelCost(view: ZonePosition, group: Group, link: Link): number {
  const zones = paceAcross(view, group, link);
  const mines = isMined(view, group, link.to) ? (has(group, 'sapper') ? 0.3 : 1.2) : 0;
  if (zones > 0) return 1 / (zones + (link.road ? 0.5 : 0)) + mines;
  return paceAcross(cleared(view), group, link) > 0 ? WAIT_FOR_SAPPERS : Infinity;
}

/** The next few zones of a group's quickest way to its goal. */
export function wayAhead(view: ZonePosition, group: Group, { remaining }: Intent): Space[] {
  const way: Space[] = [];
  for (let at = group.at; way.length < ZONES_AHEAD; ) {
    const next = lowest(view.board.links(at), (link) => travelCost(view, group, link) + remaining(link.to));
    if (!next || remaining(next.to) >= remaining(at)) break;
    at = next.to;
    way.push(at);
  }
  return way;
}
