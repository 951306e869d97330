import type { Space } from '../../board/board.ts';
import type { Outlook } from '../../engine/contracts/presenter.ts';
import { clone, stepInHand, unitOf } from '../../engine/position.ts';
import type { Group } from './group.ts';
import { VERBS, waysTo } from './orders.ts';
import { activeGroup, reactionRefusal } from './reaction.ts';
import { TOP_SCORE } from './rolls.ts';
import { newStint, type Stint, stintOf, type ZonePosition } from './state.ts';

/** The orders that a group is spending, or else the most that it could get. */
export const stintFor = (view: ZonePosition, group: Group): Stint => stintOf(view, group.id) ?? nextStint(view, group);

function nextStint(view: ZonePosition, group: Group): Stint {
  const step = stepInHand(view);
  const mayReact = step?.kind === 'react' && !reactionRefusal(view, group, activeGroup(view));
  return mayReact ? newStint(group.id, 'reaction', step.orders) : newStint(group.id, 'activation', TOP_SCORE);
}

/**
 * Where a group could go and whom it could shoot, by the fewest orders needed: it tries the legal moves on a copy.
 * A group that is spending orders, or is asked to react, is shown what those allow; any other, what an activation would.
 */
export function outlookOf(view: ZonePosition, { id, at: home }: Group): Outlook {
  const position = clone(view);
  const group = unitOf(position, id);
  const start = stintFor(view, group);
  const spaces = new Map<Space, number>();
  const targets = new Map<number, number>();
  const queue = [{ at: home, spent: 0, moves: start.moves }];
  for (const { at, spent, moves } of queue) {
    group.at = at;
    const go = { position, group, stint: { ...start, orders: start.orders - spent, moves } };
    for (const action of [...waysTo(go, 'move'), ...waysTo(go, 'fire')]) {
      const tier = spent + (VERBS.get(action.verb)?.cost(go, action) ?? 0);
      const { to, target } = action;
      if (target !== undefined && !targets.has(target)) targets.set(target, tier);
      if (to === undefined || to === home || spaces.has(to)) continue;
      spaces.set(to, tier);
      // It may try a marker's zone, but cannot count on getting there.
      if (!position.units.some((other) => other.at === to && other.side !== group.side && other.fate === 'present')) {
        queue.push({ at: to, spent: tier, moves: moves + 1 });
      }
    }
  }
  return {
    numbered: true,
    legend: { key: 'outlook.legend', unit: id },
    spaces: [...spaces].map(([space, tier]) => ({ space, tier })),
    targets: [...targets].map(([unit, tier]) => ({ unit, tier })),
  };
}
