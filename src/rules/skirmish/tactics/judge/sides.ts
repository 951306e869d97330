import { item, otherSide, type Side } from '../../../../board/basics.ts';
import { spotOf } from '../../ground.ts';
import type { Claim, Force, Muster } from './muster.ts';
import { damped, nearness, type Sign } from './scales.ts';

// The signs of a side, and of its claims to the objectives.

/** Whether it activates next, and last in this turn; and whether it begins the next turn, and the last. */
function orderFor({ position: { script, turn, state }, forces }: Muster, side: Side): Sign[] {
  const begins = (number: number) => (number % 2 === 1 ? script.first : otherSide(script.first));
  const next = [state.next, otherSide(state.next)].find((one) => forces[one].ready > 0) ?? begins(turn + 1);
  const [own, other] = [forces[side].ready, forces[otherSide(side)].ready];
  const isLast = own === other ? own > 0 && next !== side : own > other;
  return [next === side, isLast, begins(turn + 1) === side, begins(script.lastTurn) === side];
}

/** What is told with each of a side's units and claims, since their worth depends on it. */
export function settingFor(muster: Muster, side: Side): Sign[] {
  const { script, turn } = muster.position;
  const [left, own, other] = [script.lastTurn - turn, muster.forces[side], muster.forces[otherSide(side)]];
  const clock = [left === 0, left === 1, left === 2, left === 3, left > 3 && damped((left - 2) / 2)];
  const waiting = [damped(own.ready / 2), damped(other.ready / 2)];
  const score = [own.lead >= script.victory.margins.marginal, damped((3 * own.lead) / muster.stakes)];
  const strain = ({ lossesToSpare }: Force) => [lossesToSpare <= 0, lossesToSpare === 1];
  return [...clock, ...orderFor(muster, side), ...waiting, ...score, ...strain(own), ...strain(other)];
}

function strengthOf({ inside, near, ready, free, bound, covering, watching, soonest }: Claim): Sign[] {
  const dashes = [near > 0, damped(near), ready > 0, free > 0];
  return [inside > 0, ...dashes, damped(bound), damped(covering), damped(watching), nearness(soonest, 8)];
}

export function signsOfClaim({ position, claims }: Muster, objective: number, side: Side): Sign[][] {
  const { spaces } = item(position.script.victory.objectives, objective);
  const [own, other] = [item(claims, objective)[side], item(claims, objective)[otherSide(side)]];
  const holder = position.holders[objective];
  return [
    [holder === side, holder === otherSide(side), spaces.length > 1],
    [damped(other.soonest - own.soonest), spotOf(position, item(spaces, 0))?.cover === 'heavy'],
    strengthOf(own),
    strengthOf(other),
  ];
}

export function signsOfSide({ position, forces, stakes }: Muster, side: Side): Sign[][] {
  const [own, other] = [forces[side], forces[otherSide(side)]];
  const both = (sign: (force: Force) => Sign) => [sign(own), sign(other)];
  const isBehind = other.lead >= position.script.victory.margins.marginal;
  return [
    [damped(own.lead / 2), damped(own.lead / stakes), isBehind, damped(4 / stakes)],
    both(({ count }) => damped(count / 3)),
    both(({ count }) => count === 1),
    [(own.might - other.might) / (0.3 + own.might + other.might)],
    both(({ lossesToSpare }) => 1 / (1 + Math.max(0, lossesToSpare))),
    both(({ lossesToSpare, nerve }) => lossesToSpare <= 0 && 1 - nerve / 10),
    both(({ nerve }) => nerve / 10),
    [own.ready + other.ready === 0],
  ];
}
