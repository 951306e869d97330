import { cached, lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { isAhead } from '../../../board/facing.ts';
import { asIf } from '../../../engine/copies.ts';
import { bearingOf } from '../../../engine/fronts.ts';
import type { Intent } from '../../../engine/tactics.ts';
import { aimBar, fireRangeOf } from '../fire.ts';
import { leaderOf, membersOf, rangeOf } from '../formation.ts';
import { coverIn, heightOf } from '../ground.ts';
import { facingIn } from '../march.ts';
import { masksFor, watchersOf } from '../sight.ts';
import { isStaff, type Piece } from '../unit.ts';
import type { Appraisal, Stack } from './appraisal.ts';
import { costOfEntering } from './attacks.ts';
import { worthOfFire, worthOfRest } from './worth.ts';

/** What a move nearer to its goal is worth to a unit, and how much it minds danger. */
const TEMPERS = {
  assault: { haste: 2, caution: 0.35 },
  advance: { haste: 1.7, caution: 0.6 },
  support: { haste: 1.4, caution: 0.9 },
  hold: { haste: 2.5, caution: 0.6 },
  ambush: { haste: 2.5, caution: 0.6 },
  withdraw: { haste: 2, caution: 1 },
  exit: { haste: 2.5, caution: 0.4 },
};
const SPENT = { haste: 0.3, caution: 1.2 };

const WORTH = { cover: 0.08, height: 0.06, stray: 0.45, shoulder: 0.08, stack: 0.25, field: 1.3, opening: 0.25 };

/** No enemy so far off can matter to where a unit stands. */
const FAR = 10;

/** Weighs the hexes in which one unit might stand. */
export class Spots {
  readonly intent: Intent;
  private readonly temper: { haste: number; caution: number };
  private readonly others: Piece[];
  /** The rest of its formation, and how far it may be from them for one commander to reach all. */
  private readonly fellows: Piece[];
  private readonly tether: number;
  private readonly stacks = new Map<Piece | undefined, Stack>();

  constructor(
    private readonly mind: Appraisal,
    private readonly unit: Piece,
  ) {
    const { view } = mind;
    const leader = leaderOf(view, unit);
    this.intent = mind.intentOf(unit);
    const isLeaving = this.intent.posture === 'withdraw' || this.intent.posture === 'exit';
    this.temper = mind.isSpent(unit) && !isLeaving ? SPENT : TEMPERS[this.intent.posture];
    this.others = mind.friends.filter(({ id }) => id !== unit.id);
    this.fellows = isStaff(leader) ? membersOf(view, leader).filter(({ id, astray }) => id !== unit.id && !astray) : [];
    this.tether = 2 * rangeOf(view, leader) - 2;
  }

  /** By its goal and the objectives alone. */
  roughly(space: Space): number {
    return this.mind.prizeIn(space, this.unit) - this.temper.haste * this.intent.remaining(space);
  }

  closely(space: Space): number {
    const { mind, unit } = this;
    const { view } = mind;
    let worth = this.roughly(space) - WORTH.stray * this.strayIn(space);
    const gap = mind.gap(space);
    if (gap > FAR) return worth;
    const mate = this.others.find(({ at }) => at === space);
    const stack = cached(this.stacks, mate, () => mind.stackOf(space, mate ? [unit, mate] : [unit]));
    const shoulders = Math.min(
      2,
      this.others.filter(({ at }) => at !== space && view.board.distance(at, space) <= 2).length,
    );
    const exposed = 1 - shoulders / 3;
    const relief = mate ? mind.dangerTo(mind.stackOf(space, [mate]), space, exposed) : 0;
    worth -= this.temper.caution * (mind.dangerTo(stack, space, exposed) - relief);
    worth += WORTH.cover * coverIn(view, space) + WORTH.height * heightOf(view, space) + WORTH.shoulder * shoulders;
    if (mate && mate.type === unit.type && unit.type !== 'artillery' && mate.commander === unit.commander)
      worth += WORTH.stack;
    if (gap === 1 && space !== unit.at) worth -= costOfEntering(mind, stack.units, space);
    if (gap === 1 && watchersOf(view, unit.side, space).length > 0) worth -= worthOfRest(unit) / 2;
    return unit.type === 'artillery' ? worth + WORTH.field * this.fieldFrom(space, gap) : worth;
  }

  /** In hexes beyond its tether, from the furthest of its fellows that have moved or will not. */
  private strayIn(space: Space): number {
    let furthest = 0;
    for (const { at, points, moved } of this.fellows) {
      const slack = points > 0 && !moved ? points : 0;
      furthest = Math.max(furthest, this.mind.view.board.distance(at, space) - slack);
    }
    return Math.max(0, furthest - this.tether);
  }

  /** The best shot that a battery would have from there. */
  private fieldFrom(space: Space, gap: number): number {
    const { mind, unit } = this;
    const { view } = mind;
    const range = fireRangeOf(view, unit);
    if (gap > range || mind.turnsLeft === 0) return 0;
    const corner = facingIn(view, unit, space);
    const there = asIf(view, unit, { at: space, facing: bearingOf(view, corner) });
    const masks = masksFor(view).filter((hex) => hex !== unit.at);
    const targets = mind.stacks.filter(
      ({ at }) => view.board.distance(at, space) <= range && isAhead(view.board.grid, space, corner, at),
    );
    const shots = targets.map(({ at, harms }) =>
      aimBar(view, there, at, masks) ? 0 : worthOfFire(view, there, at, harms),
    );
    return Math.max(0, ...shots);
  }
}

/** A commander goes where most of those that he leads are in range, and then amid them, out of the enemy's way. */
export function worthForStaff(mind: Appraisal, officer: Piece): (space: Space) => number {
  const { view } = mind;
  const range = rangeOf(view, officer);
  const commanders = view.units.filter(
    (unit) => unit.side === officer.side && unit.type === 'commander' && unit.fate === 'present',
  );
  const led = officer.type === 'chief' ? commanders : membersOf(view, officer);
  // The weaker a commander, the more he needs his chief.
  const needOf = (unit: Piece) => (isStaff(unit) ? membersOf(view, unit).length / unit.command : 1);
  const needs = led.map((unit) => ({ at: unit.at, need: needOf(unit) }));
  const chief = lowest(
    view.units.filter((unit) => unit.side === officer.side && unit.type === 'chief' && unit !== officer),
    ({ at }) => view.board.distance(at, officer.at),
  );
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
