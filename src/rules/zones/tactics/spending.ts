import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { asIf } from '../../../engine/copies.ts';
import { distanceToEnemy } from '../../../engine/position.ts';
import { zonesAround } from '../adjust.ts';
import { isCrewServed } from '../group.ts';
import { Mover } from '../mover.ts';
import { goOf, VERBS } from '../orders.ts';
import type { Appraisal } from './appraisal.ts';
import { GAINS, gainOfMelee, gainOfMove, NEVER } from './gains.ts';

/** What comes later in an activation is less sure: the enemy may react first. */
const LATER = 0.85;
/** Whatever a group did next would undo these, so they are left until there is nothing else to do. */
const SETTLING = ['prone', 'ambush'];

export const gainOf = (mind: Appraisal, action: Action): number => GAINS[action.verb]?.(mind, action) ?? 0;

/** What one more step from a zone would add. It lets a group cross bad ground to reach good. */
function gainOfStepFrom(mind: Appraisal, zone: Space): number {
  const { view, group, intent } = mind;
  if (distanceToEnemy(view, group.side, zone) === 0) return 0;
  const mover = new Mover(view, asIf(view, group, { at: zone }), 'move');
  const onward = zonesAround(view, zone).filter(
    (to) => to !== group.at && intent.remaining(to) < intent.remaining(zone) && !mover.refusal([to], to),
  );
  return onward.reduce((best, to) => Math.max(best, gainOfMove(mind, [to]) - mind.gainOf(zone)), 0);
}

function gainOfChargeFrom(mind: Appraisal, zone: Space): number {
  const { view, group, targets } = mind;
  if (isCrewServed(group) || group.state === 'shocked') return 0;
  return targets
    .filter(({ at }) => view.board.distance(zone, at) === 1)
    .reduce((best, enemy) => Math.max(best, gainOfMelee(mind, enemy, zone).gain), 0);
}

/** Each action's own gain, plus the best that the orders left after it could probably add. */
export function scoreOrders(mind: Appraisal, actions: readonly Action[]): number[] {
  const { view, group } = mind;
  const go = goOf(view, group.id);
  const { stint } = go;
  const gains = actions.map((action) => gainOf(mind, action));
  const best = (wanted: (action: Action) => boolean) =>
    actions.reduce((most, action, index) => (wanted(action) ? Math.max(most, gains[index] ?? 0) : most), 0);
  const bestMove = best(({ verb }) => verb === 'move');
  const bestCharge = best(({ verb }) => verb === 'charge');
  const bestRally = best(({ verb, options }) => verb === 'rally' && !options);
  const busy = best(({ verb }) => VERBS.get(verb)?.uses !== undefined) > 0;
  const isActivation = stint.kind === 'activation';
  const movesTwice = isActivation && view.tables.limit.moves.value - stint.moves > 1;

  return actions.map((action, index) => {
    const verb = VERBS.get(action.verb);
    const gain = gains[index] ?? 0;
    if (!verb || verb.uses === 'everything' || gain <= NEVER) return gain;
    if (SETTLING.includes(action.verb)) return busy ? NEVER : gain;
    const moved = verb.uses === 'move';
    // A useless action must not win on the strength of what could be done without it.
    if (gain <= 0 && !moved) return NEVER;
    const left = stint.orders - verb.cost(go, action);
    if (left < 1) return gain;
    const zone = moved ? (action.to ?? group.at) : group.at;
    const mayFire = isActivation && !stint.fired && verb.uses !== 'shot' && !mind.holdsFire;
    const shot = (orders: number) => (mayFire ? mind.firepower(zone, orders) : 0);
    const step = moved ? (movesTwice ? gainOfStepFrom(mind, zone) : 0) : bestMove;
    const charge = moved ? (isActivation ? gainOfChargeFrom(mind, zone) : 0) : bestCharge;
    const other = Math.max(step, charge, action.verb === 'rally' ? 0 : bestRally);
    return gain + LATER * Math.max(shot(left), other + shot(left - 1));
  });
}
