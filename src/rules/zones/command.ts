import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { bestDie, type Roll } from '../../engine/dice/dice.ts';
import { amounting, type Figure } from '../../engine/figures.ts';
import { isPresent } from '../../engine/position.ts';
import { type Group, has } from './group.ts';
import { diceFor, dieFor } from './rolls.ts';
import type { ZonePosition } from './state.ts';

/** Infinity if the side has no leader on the map. */
export function distanceToLeader({ units, board }: ZonePosition, side: Side, zone: Space): number {
  let nearest = Infinity;
  for (const unit of units) {
    if (unit.side === side && isPresent(unit) && has(unit, 'leader')) {
      nearest = Math.min(nearest, board.distance(unit.at, zone));
    }
  }
  return nearest;
}

/** What a group in this zone loses for being out of command. */
export function commandPenalty(position: ZonePosition, side: Side, zone: Space): Figure | null {
  const { radius, beyond, worst, leaderless } = position.tables.command;
  const distance = distanceToLeader(position, side, zone);
  if (distance === Infinity) {
    return position.units.some((unit) => unit.side === side && has(unit, 'leader')) ? leaderless : null;
  }
  if (distance <= radius.value) return null;
  const penalty = (distance - radius.value) * beyond.value;
  return penalty < worst.value ? worst : amounting(beyond, penalty);
}

/** Its result is the number of orders. */
export function commandTest(position: ZonePosition, group: Group): Roll {
  const { tables, state } = position;
  const penalty = commandPenalty(position, group.side, group.at);
  return {
    key: 'roll.command',
    unit: group.id,
    die: dieFor(tables, state.sides[group.side].command),
    dice: diceFor(tables, group),
    fold: bestDie,
    modifiers: penalty ? [penalty] : [],
    read: (total) => Math.max(0, total),
  };
}
