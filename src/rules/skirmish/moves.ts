import { item } from '../../board/basics.ts';
import { COMPASS } from '../../board/facing.ts';
import type { Aim } from '../../engine/actions.ts';
import { reveal, travel } from '../../engine/units.ts';
import { drop, towedHoldOf } from './arms.ts';
import type { Deed } from './deed.ts';
import { type Drive, Driver, driveBar, isBackward } from './driver.ts';
import { isBurning } from './ground.ts';
import { degreesOf, eighthsBetween, headingOf, veered } from './headings.ts';
import { flightsOf } from './morale.ts';
import type { Field, Fight, Go } from './state.ts';
import { has, isAfoot, isVehicle, type Model, picketOf } from './unit.ts';
import { type Journey, movesLeft, Walker } from './walker.ts';

/** A man in a burning building must leave it, if he can. */
export function walksOf(view: Field, unit: Model, go: Go): Journey[] {
  const ways = isAfoot(unit) ? new Walker(view, unit).journeys(movesLeft(view.tables, go)) : [];
  const escapes = isBurning(view, unit.at) ? ways.filter(({ to }) => !isBurning(view, to)) : [];
  return escapes.length > 0 ? escapes : ways;
}

export const drivesOf = (view: Field, unit: Model, go: Go): Drive[] =>
  isVehicle(unit) && !unit.dummy && !driveBar(unit, go) ? new Driver(view, unit).drives(go) : [];

const movesAlong = (view: Field, unit: Model, { path = [] }: Aim): number => {
  const moves = new Walker(view, unit).follow(path);
  return typeof moves === 'string' ? 0 : moves.length;
};

/** He leaves his horse where it is, and any weapon that has to be towed. */
function setOff(battle: Fight, unit: Model, go: Go, key: string, { path = [] }: Aim): void {
  const { position, log } = battle;
  const towed = towedHoldOf(unit);
  // The enemy may fire on him before he gets there, and is not told where he is bound.
  log?.addOvert({ type: 'action', key, unit: unit.id, at: unit.at });
  if (towed) {
    reveal(battle, unit);
    drop(position, unit, towed);
    log?.add({ type: 'effect', key: 'effect.leavesGun', unit: unit.id, at: unit.at });
  }
  unit.picket = picketOf(unit);
  go.moved = true;
  battle.next({ kind: 'stride', unit: unit.id, path, chances: [] });
}

/** One move, or two in a row. */
export const move: Deed = {
  budgets: true,
  offers: walksOf,
  cost: (view, unit, _, aim) => movesAlong(view, unit, aim) * view.tables.points.move.value,
  perform(battle, unit, go, aim) {
    go.moves += movesAlong(battle.position, unit, aim);
    setOff(battle, unit, go, 'act.move', aim);
  },
};

export const flee: Deed = {
  budgets: true,
  offers: (view, unit) => (isAfoot(unit) ? flightsOf(view, unit) : []),
  cost: (_view, _unit, go) => go.points,
  perform(battle, unit, go, aim) {
    if (unit.posture === 'prone') unit.posture = 'standing';
    setOff(battle, unit, go, 'act.flee', aim);
  },
};

function driveOff(battle: Fight, unit: Model, go: Go, way: Drive | null | undefined): void {
  if (!way) return;
  const { path, headings, manoeuvre, onRoad } = way;
  const by = eighthsBetween(headingOf(unit), item(headings, headings.length - 1));
  const values = { manoeuvre, road: String(onRoad), side: by < 0 ? 'left' : 'right' };
  battle.log?.add({ type: 'action', key: 'act.drive', unit: unit.id, at: unit.at, values, origin: 'printed' });
  Object.assign(go, { moved: true, encore: manoeuvre === 'sally' });
  battle.next({ kind: 'stride', unit: unit.id, path, headings, backward: isBackward(way), chances: [] });
}

export const driveTo = (view: Field, unit: Model, go: Go, { to }: Aim): Drive | undefined =>
  drivesOf(view, unit, go).find((way) => way.to === to);

/** Ahead, along a road, or in reverse. */
export const drive: Deed = {
  budgets: true,
  reveals: true,
  offers: drivesOf,
  cost: (view, unit, go, aim) => driveTo(view, unit, go, aim)?.cost ?? 0,
  perform: (battle, unit, go, aim) => driveOff(battle, unit, go, driveTo(battle.position, unit, go, aim)),
};

export const turnBy = (view: Field, unit: Model, { options }: Aim): Drive | null =>
  new Driver(view, unit).turn(Number(options?.by));

export const turn: Deed = {
  reveals: true,
  offers: (view, unit, go) =>
    isVehicle(unit) && !driveBar(unit, go)
      ? [-1, 1].map((by) => ({ options: { by } })).filter((aim) => turnBy(view, unit, aim))
      : [],
  cost: ({ tables }) => tables.drive.turn.points.value,
  perform: (battle, unit, go, aim) => driveOff(battle, unit, go, turnBy(battle.position, unit, aim)),
};

/** It turns in its own hex, by whichever side it still can. */
export const about: Deed = {
  reveals: true,
  offers: (_, unit, go) =>
    isVehicle(unit) && !driveBar(unit, go) && !(has(unit, 'no-left') && has(unit, 'no-right')) ? [{}] : [],
  cost: ({ tables }) => tables.drive.about.points.value,
  perform(battle, unit, go) {
    const heading = veered(headingOf(unit), 4);
    battle.log?.add({ type: 'action', key: 'act.about', unit: unit.id, at: unit.at, origin: 'printed' });
    unit.heading = item(COMPASS, heading);
    go.moved = true;
    travel(battle, unit, [], 'march', degreesOf(heading));
  },
};
