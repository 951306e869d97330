import { otherSide, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Action } from '../../engine/actions.ts';
import { forceOf, idsOf, unitOf } from '../../engine/position.ts';
import { bandOf, rangeOf } from './firepower.ts';
import { chainOf, fireBar, targetBar } from './groups.ts';
import { type Field, type Hand, unitsWith } from './state.ts';
import { isArmour, isInfantry, isLeader, type Piece } from './unit.ts';

// How a fire group is picked: a hex at a time, and then unit by unit.

/** An enemy, and a hex in which he may be fired on. */
export interface Mark {
  readonly target: Piece;
  readonly at: Space;
}

/** Where the enemy's units stand; and, for defensive fire, each hex of a trail, once for all who left it together. */
export function marksFor(position: Field, side: Side): Mark[] {
  const enemies = forceOf(position, otherSide(side));
  const marks = enemies.map((target) => ({ target, at: target.at }));
  for (const target of position.state.phase === 'defensive' ? enemies : []) {
    const isLike = ({ target: other, at }: Mark, hex: Space) =>
      at === hex && other.at !== hex && other.wave === target.wave && isArmour(other) === isArmour(target);
    for (const at of target.exposed ?? [])
      if (at !== target.at && !marks.some((mark) => isLike(mark, at))) marks.push({ target, at });
  }
  return marks;
}

/** The units that could fire on some mark, and the leaders who could direct them. */
export function firersFor(
  position: Field,
  side: Side,
  marks: readonly Mark[],
  among = forceOf(position, side),
): Piece[] {
  const able = among.filter((unit) => !fireBar(position, unit));
  const armed = able.filter((unit) => {
    const range = rangeOf(position.tables, unit);
    return marks.some(
      ({ target, at }) => bandOf(position, unit, range, at) !== 'out' && !targetBar(position, unit, target, at),
    );
  });
  const directs = (leader: Piece) => armed.some((unit) => unit.at === leader.at && isInfantry(unit));
  return able.filter((unit) => armed.includes(unit) || (isLeader(unit) && directs(unit)));
}

/** Some units as a group, with the one that carries furthest first. */
const inOrder = (position: Field, units: readonly Piece[]): Piece[] =>
  units.toSorted((a, b) => rangeOf(position.tables, b) - rangeOf(position.tables, a));

/** A gun or a vehicle alone; or else all the infantry of a unit's hex that could fire. */
export const groupWith = (position: Field, unit: Piece, firers: readonly Piece[]): Piece[] =>
  isInfantry(unit)
    ? inOrder(
        position,
        firers.filter((other) => other.at === unit.at && isInfantry(other)),
      )
    : [unit];

/** The group in hand, once a pick has changed it. A new hex joins with all that it has. */
export function groupAfter(
  position: Field,
  { group: ids }: Hand,
  { verb, unit: id }: Action,
  firers: Piece[],
): Piece[] {
  const [group, unit] = [unitsWith(position, ids), unitOf(position, id)];
  if (verb === 'select') return groupWith(position, unit, firers);
  if (verb === 'join')
    return [...group, ...(group.some(({ at }) => at === unit.at) ? [unit] : groupWith(position, unit, firers))];
  if (verb !== 'leave') return [];
  const rest = group.filter((other) => other !== unit);
  return chainOf(position, unit === group[0] ? inOrder(position, rest) : rest);
}

/** Those that take a group in hand, or change it. */
export function picksFor(view: Field, { group: ids }: Hand, firers: readonly Piece[]): Action[] {
  const group = unitsWith(view, ids);
  const [lead] = group;
  const picks = firers
    .filter((unit) => !group.includes(unit))
    .map((unit) => ({
      verb: lead && chainOf(view, [...group, unit]).includes(unit) ? 'join' : 'select',
      unit: unit.id,
    }));
  if (!lead) return picks;
  const isSpared = (unit: Piece) => group.some((other) => other !== unit && !isLeader(other));
  return [
    ...picks,
    { verb: 'put-down', unit: lead.id },
    ...group.filter(isSpared).map(({ id }) => ({ verb: 'leave', unit: id })),
  ];
}

export const handOf = (group: readonly Piece[]) => ({ unit: group[0]?.id ?? null, group: idsOf(group) });
