import { lowest, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Figure } from '../../engine/figures.ts';
import { forceOf, isPresent } from '../../engine/position.ts';
import { type Field, isFighting } from './state.ts';
import { isTroops, levelOf, type Piece } from './unit.ts';

// A formation goes by its *leader*: its commander, or a unit that has none on the map.

export const leaderOf = ({ units }: Field, unit: Piece): Piece =>
  (unit.commander !== null && isTroops(unit) && units.find((one) => one.key === unit.commander && isPresent(one))) ||
  unit;

/** Its troops on the map. */
export const membersOf = ({ units }: Field, leader: Piece): Piece[] =>
  isTroops(leader)
    ? [leader].filter(isPresent)
    : units.filter((unit) => unit.commander === leader.key && isFighting(unit));

/** Those who act when it is activated: its troops that are in command, and its commander. */
export const partyOf = (position: Field, leader: Piece): Piece[] => [
  ...membersOf(position, leader).filter(({ astray }) => !astray),
  ...(isTroops(leader) ? [] : [leader]),
];

/** Of a side's formations that have troops on the map. */
export const leadersOf = (position: Field, side: Side): Piece[] =>
  forceOf(position, side).filter((unit) => leaderOf(position, unit) === unit && membersOf(position, unit).length > 0);

export const rangeOf = ({ tables: { command } }: Field, leader: Piece): number =>
  leader.range ?? (leader.type === 'chief' ? command.chiefRange : command.range).value;

export const isWithinRange = (position: Field, leader: Piece, space: Space): boolean =>
  position.board.distance(leader.at, space) <= rangeOf(position, leader);

export const hexesInRange = (position: Field, leader: Piece): Space[] =>
  position.board.spaces.filter((space) => isWithinRange(position, leader, space));

/** Of several, the best. Given a hex, only one whose range covers it. */
export const chiefOf = (position: Field, side: Side, space?: Space): Piece | undefined =>
  lowest(
    forceOf(position, side).filter(
      (unit) => unit.type === 'chief' && (space === undefined || isWithinRange(position, unit, space)),
    ),
    ({ bonus }) => -bonus,
  );

/** What a formation adds to its die for personal initiative. Units that have surrendered count as routed. */
export function moraleOf({ units, tables: { morale, routedFor } }: Field, leader: Piece): Figure | undefined {
  const roll = units.filter(
    (unit) => (isTroops(leader) ? unit.id === leader.id : unit.commander === leader.key) && unit.fate !== 'withdrawn',
  );
  const routed = roll.filter(({ fate }) => fate === 'lost').length;
  if (routed === 0) return roll.every((unit) => levelOf(unit) <= 1) ? morale.high : undefined;
  if (routed * 100 >= roll.length * routedFor.broken.value) return morale.broken;
  return routed * 100 >= roll.length * routedFor.low.value ? morale.low : undefined;
}
