import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { isAhead } from '../../../board/facing.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import { asIf } from '../../../engine/copies.ts';
import { bearingOf } from '../../../engine/toolbox/fronts.ts';
import { aimBar, fireRangeOf } from '../fire.ts';
import { coverIn, heightOf } from '../ground.ts';
import { facingIn } from '../march.ts';
import { watches } from '../meeting.ts';
import { mayAct } from '../moves.ts';
import { masksFor, watchersOf } from '../sight.ts';
import { allowanceOf, type Piece } from '../unit.ts';
import type { Appraisal, Stack } from './appraisal.ts';
import { costOfEntering } from './attacks.ts';
import { tetherOf } from './command.ts';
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

const WORTH = { cover: 0.08, height: 0.06, shoulder: 0.08, stack: 0.6, wide: 0.4, field: 1.3 };

/** No enemy so far off can matter to where a unit stands. */
export const FAR = 10;

/** Weighs the hexes in which one unit might stand. */
export class Spots {
  readonly intent: Intent;
  private readonly temper: { haste: number; caution: number };
  private readonly others: Piece[];
  private readonly costOfStraying: (space: Space) => number;
  /** Another in its hex that has yet to move, and can be expected to follow. */
  private readonly companion: Piece | undefined;
  private readonly stacks = new Map<Piece | undefined, Stack>();

  constructor(
    private readonly mind: Appraisal,
    private readonly unit: Piece,
  ) {
    this.intent = mind.intentOf(unit);
    const isLeaving = this.intent.posture === 'withdraw' || this.intent.posture === 'exit';
    this.temper = mind.isSpent(unit) && !isLeaving ? SPENT : TEMPERS[this.intent.posture];
    this.others = mind.friends.filter(({ id }) => id !== unit.id);
    this.costOfStraying = tetherOf(mind, unit);
    const follows = (other: Piece) =>
      other.commander === unit.commander && mayAct(other) && !other.moved && !other.mark;
    this.companion = this.others.find((other) => other.at === unit.at && other.type === unit.type && follows(other));
  }

  /** By its goal and the objectives alone. */
  roughly(space: Space): number {
    return this.mind.prizeIn(space, this.unit) - this.temper.haste * this.intent.remaining(space);
  }

  closely(space: Space): number {
    const { mind, unit } = this;
    const { view } = mind;
    let worth = this.roughly(space) - this.costOfStraying(space);
    const gap = mind.gap(space);
    if (gap > FAR) return worth;
    const mate = this.others.find(({ at }) => at === space);
    const beside = mate ?? this.companion;
    const stack = cached(this.stacks, beside, () => mind.stackOf(space, beside ? [unit, beside] : [unit]));
    const shoulders = Math.min(
      2,
      this.others.filter(({ at }) => at !== space && view.board.distance(at, space) <= 2).length,
    );
    const exposed = 1 - shoulders / 3;
    const relief = mate && mate !== this.companion ? mind.dangerTo(mind.stackOf(space, [mate]), space, exposed) : 0;
    worth -= this.temper.caution * (mind.dangerTo(stack, space, exposed) - relief);
    worth += WORTH.cover * coverIn(view, space) + WORTH.height * heightOf(view, space) + WORTH.shoulder * shoulders;
    if (beside?.type === unit.type && unit.type !== 'artillery' && beside.commander === unit.commander)
      worth += WORTH.stack;
    if (gap === 1 && space !== unit.at) worth -= costOfEntering(mind, stack.units, space);
    if (gap === 1 && watchersOf(view, unit.side, space).length > 0) worth -= worthOfRest(unit) / 2;
    if (unit.type === 'artillery') return worth + WORTH.field * this.fieldFrom(space, gap);
    return worth + WORTH.wide * Number(this.isWideAt(space, gap));
  }

  /** It means to attack, and from there the nearest enemy would be within reach and unable to turn and meet it. */
  private isWideAt(space: Space, gap: number): boolean {
    const { view, stacks } = this.mind;
    if (this.temper !== TEMPERS.assault && this.temper !== TEMPERS.advance) return false;
    const nearest = stacks.find(({ at }) => view.board.distance(at, space) === gap);
    const isUnwatched = nearest?.units.every((enemy) => !watches(view, enemy, space)) ?? false;
    return isUnwatched && gap < allowanceOf(view.tables, this.unit);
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
