import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { distanceToEnemy, forceOf } from '../../../engine/position.ts';
import { groupsIn } from '../ground.ts';
import { type Group, has, isPassenger } from '../group.ts';
import { workOf } from '../sap.ts';
import type { Work } from '../state.ts';
import type { Appraisal } from './appraisal.ts';
import { riskOfMines, valueOfGroup } from './harm.ts';
import { wayAhead } from './travel.ts';

/** The groups of the side whose way to their goal lies through a zone. */
const passersBy = ({ view, group, intentOf }: Appraisal, zone: Space): Group[] =>
  forceOf(view, group.side).filter(
    (friend) => !friend.dummy && !isPassenger(friend) && wayAhead(view, friend, intentOf(friend)).includes(zone),
  );

function hindranceOf({ view }: Appraisal, work: Work, zone: Space, passer: Group): number {
  if (work === 'wire' && passer.type === 'tracked') return 0;
  const delay = passer.type === 'wheeled' ? 0.25 * valueOfGroup(passer) : 0.04;
  return delay + (work === 'mines' || work === 'traps' ? riskOfMines(view, passer, [zone]) : 0);
}

/** Clearing is worth the delay and the risk that it spares all who are coming that way. */
export function gainOfClearing(mind: Appraisal, action: Action): number {
  const { to = mind.group.at } = action;
  const spared = passersBy(mind, to).reduce((sum, passer) => sum + hindranceOf(mind, workOf(action), to, passer), 0);
  return spared > 0 ? spared * (has(mind.group, 'sapper') ? 1.5 : 1) : -1;
}

/** A group at its post builds a barricade round itself, and lays the rest toward the enemy, out of its friends' way. */
export function gainOfLaying(mind: Appraisal, action: Action): number {
  const { view, group } = mind;
  const { to = group.at } = action;
  if (!mind.isPosted || group.hidden) return -1;
  const inFront = distanceToEnemy(view, group.side, to) < distanceToEnemy(view, group.side, group.at);
  const useful = workOf(action) === 'barricade' ? to === group.at : inFront && groupsIn(view, to).length === 0;
  return useful && passersBy(mind, to).length === 0 ? 0.08 + (view.board.hasRoad(to) ? 0.03 : 0) : -1;
}
