import type { Space } from '../../../board/board.ts';
import { forceOf } from '../../../engine/position.ts';
import { distanceToLeader } from '../command.ts';
import { type Group, has } from '../group.ts';
import type { ZonePosition } from '../state.ts';

/** Being in one zone with a leader is worth this many orders to a shaken group, which rallies more easily. */
const STEADYING = 1.2;
/** Nearer is a little better even within the radius, since groups move on, and beyond the worst penalty. */
const SLACK = 0.12;

function ordersLostAt({ tables }: ZonePosition, distance: number): number {
  const { radius, beyond, worst } = tables.command;
  const penalty = Math.min(-worst.value, -beyond.value * Math.max(0, distance - radius.value));
  return penalty + SLACK * Math.max(0, distance - 1);
}

const ledAt = (view: ZonePosition, group: Group, distance: number) =>
  (distance === 0 && group.state !== 'unharmed' ? STEADYING : 0) - ordersLostAt(view, distance);

/** What a zone is worth in orders: to a group, for its nearness to a leader; to a leader, for all those he leads. */
export function commandValues(view: ZonePosition, group: Group): (zone: Space) => number {
  if (!has(group, 'leader')) {
    return (zone) => {
      const distance = distanceToLeader(view, group.side, zone);
      return distance === Infinity ? 0 : ledAt(view, group, distance);
    };
  }
  const without = { ...view, units: view.units.filter(({ id }) => id !== group.id) };
  const followers = forceOf(view, group.side)
    .filter((friend) => !friend.dummy && !has(friend, 'leader'))
    .map((friend) => ({ friend, otherwise: distanceToLeader(without, group.side, friend.at) }));
  return (zone) =>
    followers.reduce(
      (total, { friend, otherwise }) =>
        total + ledAt(view, friend, Math.min(otherwise, view.board.distance(zone, friend.at))),
      0,
    );
}
