import { lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { asIf } from '../../../engine/copies.ts';
import { D6 } from '../../../engine/dice/dice.ts';
import { type ChargeRoute, chargeBar, longestCharge, openingRoute } from '../charge-route.ts';
import { fireBar } from '../fire.ts';
import { hasToItsFront, sees } from '../sight.ts';
import { troopsOf } from '../state.ts';
import { allowanceOf, type Body, isDense, isFormedIn, isRouted } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { worthOfCharge } from './charges.ts';
import { objectiveAt } from './errands.ts';
import { DISORDER, lossesFrom } from './odds.ts';

/** What throwing an enemy back is worth to an attack: anywhere, out of an objective, and out of one at the end. */
const STAKE = { ground: 1, objective: 4, pressing: 9 };
/** A charge gives up a turn's fire or manoeuvre, and breaks the brigade's line. */
const FORGONE = { line: 2.5, column: 0.5, horse: 1 };
/** A charge that falls short is left in disorder under the enemy's muskets. */
const FALLING_SHORT = 4;
/** The share of their fire that the target's neighbours will turn on a charger who comes alone. */
const CROSSFIRE = 0.5;
/** For each enemy more than there are friends, within so many paces of where a charge ends. */
const OUTNUMBERED = 0.8;
const NEIGHBOURHOOD = 9;
/** Foot goes no further than this with the bayonet, unless it is attacking and the enemy is in its way. */
const SALLY = 4;
/** A line spends a turn under fire in forming column, so the charge must promise this much more. */
const PLOYING = 2;

/** Horse does not ride at squares, and a line leaves a steady line to its muskets. */
function isOpening({ view, errand }: Appraisal, unit: Body, target: Body): boolean {
  if (unit.type === 'cavalry') return !isFormedIn(target, 'square');
  const attacks = errand.posture === 'assault' && errand.remaining(target.at) <= errand.remaining(unit.at);
  if (!attacks && view.board.distance(unit.at, target.at) > SALLY) return false;
  if (target.type === 'cavalry') return Boolean(errand.pressing);
  const unsteady = target.morale !== 'steady' || target.disorganised || target.type === 'artillery';
  return unsteady || unit.formation === 'column' || errand.pressing || !hasToItsFront(view, target, unit.at);
}

function stakeIn({ view, unit, errand: { posture, pressing, remaining } }: Appraisal, target: Body): number {
  const inTheWay = remaining(target.at) <= remaining(unit.at);
  if (inTheWay && objectiveAt(view, target.at)) return pressing ? STAKE.pressing : STAKE.objective;
  if (posture === 'assault' && inTheWay) return STAKE.ground;
  // To charge is to leave one's post, or one's road.
  if (pressing || posture === 'withdraw' || posture === 'exit') return -STAKE.pressing;
  return unit.type === 'cavalry' ? 0 : -2 * STAKE.ground;
}

/** The fire that a charger will stand in afterwards, which is shared with the friends who can come up. */
function crossfire(mind: Appraisal, charger: Body, target: Body): number {
  const { view } = mind;
  const muskets = view.tables.range.muskets.value;
  const others = mind.enemiesWithin(muskets, charger.at).filter((enemy) => enemy !== target && !fireBar(enemy));
  const fire = others.reduce((sum, enemy) => sum + lossesFrom(view, enemy, charger), 0);
  const friends = troopsOf(view, charger.side).filter(
    ({ id, at, morale }) =>
      id !== charger.id && morale === 'steady' && view.board.distance(at, mind.unit.at) <= muskets / 2,
  );
  return (CROSSFIRE * fire) / (1 + friends.length / 2);
}

function isolation({ view, unit, enemies }: Appraisal, at: Space): number {
  const near = (other: Body) =>
    other.morale !== 'shaken' && !isRouted(other) && view.board.distance(other.at, at) <= NEIGHBOURHOOD;
  const friends = troopsOf(view, unit.side).filter((friend) => friend.id === unit.id || near(friend));
  return OUTNUMBERED * Math.max(0, enemies.filter(near).length - friends.length);
}

/** How much better a charge would be than none: by a given route, or else as if the way were short and clear. */
export function promiseOf(mind: Appraisal, target: Body, unit = mind.unit, route?: ChargeRoute): number {
  const { view } = mind;
  const { board } = view;
  const forgone = unit.type === 'cavalry' ? FORGONE.horse : isDense(unit) ? FORGONE.column : FORGONE.line;
  if (!isOpening(mind, unit, target)) return -forgone - FALLING_SHORT;
  const at = route?.end.space ?? lowest(board.links(target.at), ({ to }) => board.distance(to, unit.at))?.to ?? unit.at;
  const charger = route?.end.upset ? asIf(view, unit, { disorganised: true }) : unit;
  const worth =
    worthOfCharge(view, charger, target, at, stakeIn(mind, target)) -
    crossfire(mind, asIf(view, charger, { at }), target) -
    isolation(mind, at) -
    (route?.end.upset ? DISORDER * (unit.type === 'cavalry' ? 1 : 0.3) : 0);
  const needed = (route?.cost ?? 0) - allowanceOf(view.tables, unit).value;
  const arrives = D6.values.filter((spurt) => spurt >= needed).length / D6.values.length;
  return arrives * worth - (1 - arrives) * FALLING_SHORT - forgone;
}

/** By the route that it would take now. Undefined if there is none, or if the unit could and would forgo it. */
export function promiseNow(mind: Appraisal, target: Body): number | undefined {
  const { view, unit } = mind;
  const paces = allowanceOf(view.tables, unit).value;
  const distance = view.board.distance(unit.at, target.at);
  if (chargeBar(view, unit) || distance > longestCharge(view, unit) + 1 || !sees(view, unit.at, target.at))
    return undefined;
  // No route is better than a short and clear one, so a poor charge is not worth the search.
  const atBest = promiseOf(mind, target);
  if (atBest <= 0) return distance <= paces + 1 ? atBest : undefined;
  const route = openingRoute(view, unit, target);
  const promise = route && promiseOf(mind, target, unit, route);
  return route && promise !== undefined && (promise > 0 || route.cost <= paces) ? promise : undefined;
}

/** For infantry that is attacking, and not yet in a firefight: whether an enemy ahead is ripe for a column. */
export function wouldStorm(mind: Appraisal): boolean {
  const { view, unit } = mind;
  const { range, paces } = view.tables;
  const column = asIf(view, unit, { formation: 'column' });
  if (unit.type !== 'infantry' || unit.morale !== 'steady' || mind.errand.posture !== 'assault') return false;
  if (chargeBar(view, column) || mind.gap() <= range.muskets.value) return false;
  const mark = unit.formation === 'column' ? 0 : PLOYING;
  return mind.enemiesWithin(Math.min(mind.gap() + 2, 2 * paces.column.value)).some((enemy) => {
    if (promiseOf(mind, enemy, column) <= mark) return false;
    if (view.board.distance(unit.at, enemy.at) > paces.column.value) return true;
    const route = openingRoute(view, column, enemy);
    return route !== undefined && promiseOf(mind, enemy, column, route) > mark;
  });
}
