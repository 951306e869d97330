import type { Space } from '../../../board/board.ts';
import { forceOf } from '../../../engine/position.ts';
import { leaderOf, membersOf, rangeOf } from '../formation.ts';
import { isStaff, type Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';

// Keeping a formation in command.

/** For each hex too many between a unit and the furthest of its formation. */
const STRAYING = 0.9;

/** What it costs a unit to be so far from the rest that one commander could hardly reach them all. */
export function tetherOf({ view, intentOf, turnsLeft }: Appraisal, unit: Piece): (space: Space) => number {
  const leader = leaderOf(view, unit);
  const tether = 2 * rangeOf(view, leader) - 2;
  const fellows = membersOf(view, leader)
    .filter(({ id, astray }) => id !== unit.id && !astray && turnsLeft > 0)
    .map((fellow) => ({
      at: fellow.at,
      slack: !fellow.moved && intentOf(fellow).remaining(fellow.at) > 0 ? fellow.points / 2 : 0,
    }));
  return (space) => {
    let furthest = 0;
    for (const { at, slack } of fellows) furthest = Math.max(furthest, view.board.distance(at, space) - slack);
    return STRAYING * Math.max(0, furthest - tether);
  };
}

/** A commander goes where most of those that he leads are in range, and then amid them, out of the enemy's way. */
export function worthForStaff(mind: Appraisal, officer: Piece): (space: Space) => number {
  const { view } = mind;
  const range = rangeOf(view, officer);
  const force = forceOf(view, officer.side);
  const led = officer.type === 'chief' ? force.filter(({ type }) => type === 'commander') : membersOf(view, officer);
  // The weaker a commander, the more he needs his chief.
  const needOf = (unit: Piece) => (isStaff(unit) ? membersOf(view, unit).length / unit.command : 1);
  const needs = led.map((unit) => ({ at: unit.at, need: needOf(unit) }));
  const chief = force.find((unit) => unit.type === 'chief' && unit !== officer);
  return (space) => {
    let worth = space === officer.at ? 0.03 : 0;
    for (const { at, need } of needs) {
      const distance = view.board.distance(at, space);
      worth -= need * (Number(distance > range) + (distance * distance) / 100);
    }
    if (chief && view.board.distance(chief.at, space) <= rangeOf(view, chief)) worth += 0.1;
    return worth - 0.1 * Math.max(0, 3 - mind.gap(space));
  };
}
