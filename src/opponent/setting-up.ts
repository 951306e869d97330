import { item, lowest } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { stir } from '../engine/dice/chance.ts';
import { forceOf, type Position, type Unit, unitOf } from '../engine/position.ts';
import { landingsOf } from '../engine/script/deployment.ts';
import { stageOf } from '../engine/script/plans.ts';
import { partyFor, partyIn, type SetUpStep } from '../engine/script/set-up.ts';
import { intentOf } from './intents.ts';

// Both players take each unit in hand once at most, and so come to an end. Places are weighed in moves.

/** A place may seem this much better than it is, which is what makes one set-up differ from the next. */
const FANCY = 0.6;
/** Any good place near its own will do for a unit that is to hold where it starts. */
const HOMESICKNESS = 0.6;
/** For leaving the place that a plan says to hold, or one of the side's objectives empty. */
const DESERTION = 3;

const READY = 0;

const unhandled = ({ actions }: Decision, { handled }: SetUpStep) =>
  actions.filter(({ verb, unit = -1 }) => verb.startsWith('take') && !handled.includes(unit));

const placesIn = ({ actions }: Decision, { fresh }: SetUpStep) => actions.filter(({ to }) => fresh && to !== undefined);

export function setUpAtRandom(decision: Decision, step: SetUpStep, seed: number): Action {
  const places = placesIn(decision, step);
  const open = places.length > 0 ? places : [item(decision.actions, READY), ...unhandled(decision, step)];
  return item(open, stir(seed) % open.length);
}

const supports = (view: Position, unit: Unit) => stageOf(view, unit)?.posture === 'support';

/** Formations go first and whole; last go those who support others, and must know where these stand. */
export function setUpByPlan(decision: Decision, step: SetUpStep, seed: number): Action {
  const { view, actions } = decision;
  const lateness = (pick: Action) =>
    partyFor(view, pick).length > 1 ? 0 : supports(view, unitOf(view, pick.unit)) ? 2 : 1;
  return bestPlace(decision, step, seed) ?? lowest(unhandled(decision, step), lateness) ?? item(actions, READY);
}

/** Undefined if the units in hand had better stay. */
function bestPlace(decision: Decision, step: SetUpStep, seed: number): Action | undefined {
  const { view } = decision;
  const places = placesIn(decision, step);
  if (places.length === 0) return undefined;
  const party = partyIn(view, step);
  const leading = party.filter((unit) => !supports(view, unit));
  const judges = new Map((leading.length > 0 ? leading : party).map((unit) => [unit.id, judgeFor(view, unit)]));
  const worthOf = (to: Space) =>
    landingsOf(view, party, to).reduce((sum, { unit, at }) => sum + (judges.get(unit)?.(at) ?? 0), 0) / judges.size +
    (FANCY * stir(seed, to)) / 2 ** 32;
  const here = item(party, 0).at;
  const best = lowest([here, ...places.map(({ to = here }) => to)], (to) => -worthOf(to));
  return places.find(({ to }) => to === best);
}

function judgeFor(view: Position, unit: Unit): (space: Space) => number {
  const intent = intentOf(view, unit);
  const appeal = view.ruleset.deployer.appeal(view, unit, intent);
  const { atStart, waypoints } = stageOf(view, unit) ?? {};
  const pull = atStart ? HOMESICKNESS : 1;
  const others = forceOf(view, unit.side).filter(({ id, dummy }) => id !== unit.id && !dummy);
  const post = view.script.victory.objectives.find(
    ({ spaces, firstHolder }) =>
      firstHolder === unit.side && spaces.includes(unit.at) && !others.some(({ at }) => spaces.includes(at)),
  );
  const named = atStart ? undefined : waypoints?.findLast((spaces) => spaces.includes(unit.at));
  const guards = intent.posture === 'hold' ? (named ?? post?.spaces) : undefined;
  return (space) =>
    appeal(space) - pull * intent.remaining(space) - (guards?.includes(space) === false ? DESERTION : 0);
}
