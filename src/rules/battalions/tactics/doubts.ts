import { cached, lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import type { Foresight } from '../../../engine/contracts/tactics.ts';
import { unitOf } from '../../../engine/position.ts';
import { beyondDoubt } from '../../../engine/toolbox/scoring.ts';
import { membersOf, orderOf } from '../brigade.ts';
import { Brigade } from '../brigade-moves.ts';
import { orderIn } from '../orders.ts';
import type { BattalionStep, Battalions, Field } from '../state.ts';
import { Mover } from '../strides.ts';
import { type Body, isCommander, isRouted } from '../unit.ts';
import { type Appraiser, appraiserOf } from './appraisal.ts';
import { objectiveAt } from './errands.ts';
import { promiseNow } from './openings.ts';
import { nextOrder } from './orders.ts';
import { Spots } from './spots.ts';
import { Wishes } from './wishes.ts';

/** An action that is worth this many losses less than the best is out of the question. */
const HOPELESS = 10;
/** For an answer that the tactics do not weigh. */
const EVEN = 0.4;
/** Two moves that end nearer together than this are too alike for both to be tried. */
const APART = 3;

const doubtOf = (shortfall: number) => Math.max(0, shortfall) / HOPELESS;

/** Another order for the unit whose turn it is, or at the last for any. A chit is never changed, so the orders end. */
function ofOrders(view: Field, actions: readonly Action[], due: Action | undefined, appraise: Appraiser): number[] {
  const wishes = new Map<Body, Wishes>();
  const wishesOf = (unit: Body) => cached(wishes, unit, () => new Wishes(appraise(unit), () => false));
  return actions.map((action) => {
    const order = orderIn(view, action);
    if (!order) return action.verb === 'seal' && due?.verb === 'order-charge' ? EVEN : 1;
    const unit = unitOf(view, action.unit);
    if (unit.chit || (due && due.unit !== unit.id)) return 1;
    const bound = isCommander(unit) ? membersOf(view, unit).filter((member) => !isRouted(member)) : [unit];
    if (order.kind === 'charge') {
      const promise = isCommander(unit) ? undefined : promiseNow(appraise(unit), unitOf(view, action.target));
      return promise === undefined ? 1 : doubtOf(-promise);
    }
    const loss = (member: Body) => wishesOf(member).worth(orderOf(view, member)) - wishesOf(member).worth(order);
    return EVEN / 2 + doubtOf(bound.reduce((sum, member) => sum + loss(member), 0) / bound.length);
  });
}

/** The best of each neighbourhood, by a rough look and then by a close one. */
function ofMoves(view: Field, moves: Action[], roughly: (to: Space) => number, closely: (move: Action) => number) {
  const apart: Action[] = [];
  const rough = new Map(moves.map((move) => [move, roughly(move.to ?? 0)]));
  for (const move of moves.toSorted((a, b) => (rough.get(b) ?? 0) - (rough.get(a) ?? 0))) {
    const { to = 0 } = move;
    const isLike = ({ to: other = 0 }: Action) =>
      view.board.distance(to, other) < APART && objectiveAt(view, to) === objectiveAt(view, other);
    if (!apart.some(isLike)) apart.push(move);
  }
  const worths = apart.map(closely);
  const best = Math.max(...worths);
  return new Map(apart.map((move, index) => [move, doubtOf(best - (worths[index] ?? -Infinity))]));
}

/** A brigade might do better unit by unit. A unit is in doubt only until it has moved or drilled. */
function ofManoeuvre(view: Field, held: Body, whole: boolean, actions: readonly Action[], appraise: Appraiser) {
  const moves = actions.filter(({ verb }) => verb === 'move' || verb === 'advance');
  if (whole) {
    const brigade = new Brigade(view, held);
    const first = lowest(brigade.marchers, ({ id }) => id);
    return actions.map(({ verb, unit }) => (verb === 'select' && unit === first?.id && moves.length > 0 ? EVEN : 1));
  }
  if (isCommander(held) || held.moved || held.drilled) return beyondDoubt(actions);
  const [spots, mover] = [new Spots(appraise(held)), new Mover(view, held, 'march')];
  const doubts = ofMoves(
    view,
    moves,
    (to) => spots.roughly(to),
    ({ path = [] }) => {
      const end = mover.follow(path);
      return typeof end === 'string' ? -Infinity : spots.closely(end);
    },
  );
  return actions.map((action) => doubts.get(action) ?? (action.verb === 'halt' || action.verb === 'form' ? EVEN : 1));
}

export const doubts: Foresight<Battalions>['doubts'] = (view, { step: anyStep, actions }, intentOf) => {
  const step = anyStep as BattalionStep;
  const appraise = appraiserOf(view, intentOf);
  if (step.kind === 'giveOrders')
    return ofOrders(view, actions, nextOrder(view, step.side, actions, appraise), appraise);
  if (step.kind !== 'manoeuvre') return actions.map(({ verb }) => (verb === 'cease' ? 1 : EVEN));
  if (step.unit === null) return beyondDoubt(actions);
  return ofManoeuvre(view, unitOf(view, step.unit), step.whole, actions, appraise);
};
