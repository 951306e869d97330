import { z } from 'zod';
import { cached, item, otherSide, type Pair, SIDES, type Side } from '../board/basics.ts';
import type { Obstacle } from '../board/pieces.ts';
import type { Audience, BattleEvent } from './events.ts';
import { clone, type Position, type Unit } from './position.ts';
import type { Ruleset } from './ruleset.ts';
import { isStillToSetUp } from './script/deployment.ts';
import { NO_PLAN, type Plan, type Script } from './script/script.ts';
import { keepOverrulings } from './umpire/overrulings.ts';
import { unitFrom } from './units.ts';

const obstacles: Pair<WeakMap<readonly Obstacle[], readonly Obstacle[]>> = [new WeakMap(), new WeakMap()];

/** A copy of the position with all that the viewer could not know taken out. */
export function viewOf(position: Position, viewer: Audience): Position {
  const view = clone(position);
  view.luck = [];
  view.lot = 0;
  if (viewer === 'both') for (const side of SIDES) keepFrom(side, view, position);
  else if (viewer !== 'all') keepFrom(viewer, view, position);
  return view;
}

/** Takes out of a view of a position whatever one side could not know. */
function keepFrom(viewer: Side, view: Position & { script: Script }, position: Position): void {
  view.script = scriptSeenBy(view, viewer);
  view.obstacles = cached(obstacles[viewer], view.obstacles, () =>
    view.obstacles.filter(({ secret, side }) => !secret || side === viewer),
  );
  view.fired = [];
  if (view.overruled) keepOverrulings(view, ({ unit }) => !isSecretFrom(viewer, item(position.units, unit)));
  const asSeen = isStillToSetUp(position, otherSide(viewer)) ? enemyUnseen : enemyAsSeen;
  for (const unit of view.units) if (unit.side !== viewer) view.units[unit.id] = asSeen(position, unit);
  // Whom the battle is waiting for, and why, can itself be a secret.
  view.agenda = position.agenda.at(-1)?.side === viewer ? view.agenda.filter(({ kind }) => kind !== 'effect') : [];
  position.ruleset.conceal(view, viewer);
}

const isSecretFrom = (viewer: Side, { side, hidden }: Unit) => hidden && side !== viewer;

/** A side knows the plans that its units have, and not those that a trigger may yet hand out. */
function scriptSeenBy({ script, units }: Position, side: Side): Script {
  const own: Plan[] = [];
  for (const unit of units) {
    if (unit.side === side && unit.plan !== NO_PLAN) own[unit.plan] = script.plans[side][unit.plan] ?? [];
  }
  const only = <T>(list: readonly T[]): Pair<readonly T[]> => (side === 0 ? [list, []] : [[], list]);
  return {
    ...script,
    triggers: [],
    plans: only(own),
    deployment: only(script.deployment[side]),
    alternatives: [[], []],
  };
}

const NAMELESS = { key: '', name: '', dummy: false, worth: 0 };

function enemyAsSeen({ ruleset }: Position, unit: Unit): Unit {
  unit.post = null;
  unit.plan = NO_PLAN;
  unit.stage = 0;
  unit.waypoint = 0;
  return unit.hidden ? Object.assign(unit, ruleset.faceDown?.(unit), NAMELESS) : unit;
}

const blankTraits = new WeakMap<Ruleset, object>();

/** It keeps a unit's place in the list, and nothing else. */
function enemyUnseen({ ruleset, board }: Position, { id, side }: Unit): Unit {
  const traits = cached(blankTraits, ruleset, () => z.object(ruleset.schemas.unit).parse({}));
  const nobody = { key: '', name: '', side, hidden: true, dummy: false, worth: 0, plan: NO_PLAN, traits };
  return Object.assign(unitFrom(ruleset, { ...nobody, spaces: [item(board.spaces, 0)] }, id), { fate: 'withdrawn' });
}

/** Whether a unit of a view is an enemy marker, whose other fields mean nothing. */
export const isFaceDown = (unit: Unit): boolean => unit.key === '';

/** Whether one side's map or log shows something that the other's does not. */
export const hasSecrets = (position: Position, events: readonly BattleEvent[]): boolean =>
  position.ruleset.isSecretPhase?.(position) ||
  position.units.some(({ hidden }) => hidden) ||
  position.obstacles.some(({ secret }) => secret) ||
  events.some(({ secret }) => secret !== undefined);
