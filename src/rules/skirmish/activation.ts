import { type Action, actionOf } from '../../engine/actions.ts';
import type { Phrase } from '../../engine/events.ts';
import { isPresent } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { reveal } from '../../engine/units.ts';
import { armBar, FIRED_WITH, goBar, isEngaged, targetBar } from './aiming.ts';
import { weaponOf } from './arms.ts';
import { fire, shell, strike, toss, usingOf } from './attacks.ts';
import { lay, lie, pickUp, reload, repair, stand } from './chores.ts';
import type { Deed } from './deed.ts';
import { isBurning } from './ground.ts';
import { emerge, hide, spot } from './hiding.ts';
import { isRefuge } from './morale.ts';
import { about, drive, flee, move, turn, walksOf } from './moves.ts';
import { mayWatch } from './reaction.ts';
import type { Field, Fight, Go, Using } from './state.ts';
import { alight, board, dismount, exit, mount } from './transport.ts';
import { isAfoot, type Model } from './unit.ts';
import { movesLeft, Walker } from './walker.ts';

// What a unit may do in its activation.

/** A figure that ends with a point unspent may make a defensive action before his next activation. */
export const keepsWatch = (unit: Model, go: Go): boolean => go.points > 0 && !go.fleeing && mayWatch(unit);

const end: Deed = {
  offers: () => [{}],
  cost: () => 0,
  perform({ position, log }, unit, go) {
    const isIdle = go.points === position.tables.points.activation.value;
    const how = go.fleeing ? 'cowers' : keepsWatch(unit, go) ? 'watches' : isIdle ? 'waits' : 'stops';
    log?.add({ type: 'action', key: 'act.end', unit: unit.id, values: { how } });
  },
};

const DEEDS = {
  ...{ move, flee, drive, turn, about, fire, shell, throw: toss, strike, spot, reload, repair },
  ...{ stand, lie, hide, emerge, 'pick-up': pickUp, lay, mount, dismount, board, alight, exit, end },
} satisfies Record<string, Deed>;
export type Verb = keyof typeof DEEDS;

const FREE = (Object.keys(DEEDS) as Verb[]).filter((verb) => verb !== 'flee');

export const deedOf = (verb: string): Deed | undefined =>
  Object.hasOwn(DEEDS, verb) ? DEEDS[verb as Verb] : undefined;

/** He has no choice but to run for cover, or to get out of a fire. */
export const isDriven = (position: Field, unit: Model): boolean =>
  isAfoot(unit) && (unit.shaken || isBurning(position, unit.at));

function verbsFor(view: Field, unit: Model, go: Go): readonly Verb[] {
  if (go.fleeing) {
    const mayStay = isRefuge(view, unit, unit.at) || flee.offers(view, unit, go).length === 0;
    return mayStay ? ['flee', 'end'] : ['flee'];
  }
  if (isDriven(view, unit)) {
    if (unit.posture === 'prone' && go.points >= view.tables.points.posture.value) return ['stand'];
    if (walksOf(view, unit, go).some(({ to }) => !isBurning(view, to))) return ['move'];
  }
  return unit.dummy ? ['move', 'end'] : FREE;
}

/** All of them, or those with some verbs. */
export function actionsOf(view: Field, unit: Model, go: Go, only?: readonly string[]): Action[] {
  const actions: Action[] = [];
  for (const verb of verbsFor(view, unit, go)) {
    if (only && !only.includes(verb)) continue;
    const deed: Deed = DEEDS[verb];
    for (const aim of deed.offers(view, unit, go))
      if (deed.budgets || deed.cost(view, unit, go, aim) <= go.points) actions.push(actionOf(verb, unit.id, aim));
  }
  return actions;
}

export function perform(battle: Fight, unit: Model, go: Go, action: Action): void {
  const deed = deedOf(action.verb);
  if (!deed) return;
  const cost = deed.cost(battle.position, unit, go, action);
  if (deed.reveals) reveal(battle, unit);
  deed.perform(battle, unit, go, action);
  go.points -= cost;
}

/** Why a weapon cannot be fired at an enemy, points aside. */
export function fireBar(view: Field, unit: Model, go: Go | null, using: Using, target: Model) {
  const weapon = weaponOf(unit, using);
  if (!weapon) return 'unarmed';
  if (unit.stunned) return 'stunned';
  const bar = targetBar(view, unit, weapon, target) ?? armBar(unit, using) ?? (go && goBar(unit, go, using));
  return (isPassenger(unit) ? 'aboard' : bar) ?? (weapon !== 'pistol' && isEngaged(view, unit) ? 'engaged' : null);
}

/** A figure may take any path that he has the moves for. */
export function refusalOf(view: Field, unit: Model, go: Go, action: Action): Phrase | null {
  const { verb, to, path = [] } = action;
  const target = view.units[action.target ?? -1];
  if (action.unit !== unit.id) return { key: 'refusal.notNow' };
  if (verb === 'move' && isAfoot(unit) && to !== undefined && path.at(-1) === to) {
    const moves = new Walker(view, unit).follow(path);
    const bar = typeof moves === 'string' ? moves : moves.length > movesLeft(view.tables, go) && 'far';
    return bar ? { key: 'refusal.cannotMove', unit: unit.id, values: { bar } } : null;
  }
  const using = FIRED_WITH.find((one) => one === usingOf(action)) ?? 'weapon';
  const isMeant = verb === 'fire' && target && isPresent(target) && target.side !== unit.side;
  const bar = isMeant && fireBar(view, unit, go, using, target);
  return bar ? { key: 'refusal.cannotFire', unit: unit.id, values: { bar } } : { key: 'refusal.notNow' };
}
