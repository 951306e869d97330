import { cached, type Pair, type Side } from '../board/basics.ts';
import type { Obstacle } from '../board/pieces.ts';
import type { Viewer } from './events.ts';
import { clone, type Position, type Unit } from './position.ts';
import { NO_PLAN, type Script } from './script.ts';

const scripts: Pair<WeakMap<Script, Script>> = [new WeakMap(), new WeakMap()];
const obstacles: Pair<WeakMap<readonly Obstacle[], readonly Obstacle[]>> = [new WeakMap(), new WeakMap()];

/** A copy of the position with all that the viewer could not know taken out. */
export function viewOf(position: Position, viewer: Viewer): Position {
  const view = { ...clone(position), luck: [], lot: 0 };
  if (viewer === 'all') return view;
  view.script = cached(scripts[viewer], position.script, () => scriptSeenBy(position.script, viewer));
  view.obstacles = cached(obstacles[viewer], position.obstacles, () =>
    position.obstacles.filter(({ secret, side }) => !secret || side === viewer),
  );
  view.fired = [];
  for (const unit of view.units) if (unit.side !== viewer) view.units[unit.id] = enemyAsSeen(position, unit);
  // Whom the battle is waiting for, and why, can itself be a secret.
  if (position.agenda.at(-1)?.side !== viewer) view.agenda = [];
  position.ruleset.conceal(view, viewer);
  return view;
}

function scriptSeenBy(script: Script, side: Side): Script {
  return { ...script, triggers: [], plans: side === 0 ? [script.plans[0], []] : [[], script.plans[1]] };
}

function enemyAsSeen({ ruleset }: Position, unit: Unit): Unit {
  unit.plan = NO_PLAN;
  unit.stage = 0;
  unit.waypoint = 0;
  return unit.hidden ? { ...unit, ...ruleset.faceDown(unit), key: '', name: '', dummy: false, worth: 0 } : unit;
}

/** Whether a unit of a view is an enemy marker, whose other fields mean nothing. */
export const isFaceDown = (unit: Unit): boolean => unit.key === '';

export const hasSecrets = ({ units, obstacles }: Position): boolean =>
  units.some((unit) => unit.hidden) || obstacles.some((obstacle) => obstacle.secret);
