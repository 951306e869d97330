import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { distanceToEnemy, forceOf } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { zonesAround } from '../adjust.ts';
import { groupsIn } from '../ground.ts';
import { type Group, has, isOnFoot } from '../group.ts';
import { workOf } from '../sap.ts';
import type { Work } from '../state.ts';
import type { Appraisal } from './appraisal.ts';
import { riskOfMines, valueOfGroup } from './harm.ts';
import { wayAhead } from './travel.ts';

/** A way through a zone that would replace this many moves is worth opening. */
const SHORT_CUT = 1.5;

/** Whether a group's way lies through a zone, or goes a long way round it. */
function wouldCross({ view, intentOf }: Appraisal, friend: Group, zone: Space): boolean {
  const intent = intentOf(friend);
  const way = wayAhead(view, friend, intent);
  if (way.includes(zone)) return true;
  const around = zonesAround(view, zone);
  const before = [friend.at, ...way].find((step) => around.includes(step));
  const beyond = Math.min(...around.map((step) => intent.remaining(step)));
  return before !== undefined && intent.remaining(before) - beyond > SHORT_CUT;
}

const passersBy = (mind: Appraisal, zone: Space): Group[] =>
  forceOf(mind.view, mind.group.side).filter(
    (friend) => !friend.dummy && !isPassenger(friend) && wouldCross(mind, friend, zone),
  );

function hindranceOf({ view }: Appraisal, work: Work, zone: Space, passer: Group): number {
  if (work === 'wire' ? passer.type === 'tracked' : work === 'barricade' && isOnFoot(passer)) return 0;
  const delay = passer.type === 'wheeled' ? 0.3 * valueOfGroup(passer) : 0.04;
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
