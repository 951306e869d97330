import { z } from 'zod';
import { lowest, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Roll } from '../../engine/dice/dice.ts';
import { applying, type Figure } from '../../engine/figures.ts';
import { distanceToEnemy, isPresent, unitOf } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { reveal } from '../../engine/units.ts';
import type { Deed } from './deed.ts';
import { spotOf } from './ground.ts';
import { test } from './rolls.ts';
import { isNight, isScreened, liningOf, sees } from './sight.ts';
import { type Field, freshGo, type SkirmishStep, type Steps } from './state.ts';
import { CM } from './tables.ts';
import { isAfoot, isMounted, type Model, UNIT_FIELDS, UNIT_IN_PLAY } from './unit.ts';

/** The lowest line of the spotter's table that applies. */
export function difficultyOf(position: Field, from: Space, to: Space): Figure {
  const { spot, hexside } = position.tables;
  const lining = liningOf(position, from, to);
  const screens = [spotOf(position, to)?.screen, lining && hexside[lining].screen.value];
  const distance = position.board.distance(from, to) * CM <= spot.within.value ? spot.near : spot.far;
  const lines = applying(...screens.map((screen) => screen !== 'none' && screen && spot[screen]));
  return lowest([distance, ...lines], ({ value }) => value) ?? distance;
}

function spotRoll(position: Field, unit: Model, at: Space): Roll {
  const { tables } = position;
  const roll = test(tables, 'roll.spot', unit.id, [difficultyOf(position, unit.at, at)]);
  return isNight(position) ? { ...roll, reading: 'sum', modifiers: [tables.spot.night] } : roll;
}

/** Whether a marker that moved into a hex would be seen there: beside an enemy, or in the open and in his sight. */
export function isExposedIn(position: Field, unit: Model, space: Space): boolean {
  const { side } = unit;
  if (distanceToEnemy(position, side, space) <= 1) return true;
  const looks = (other: Model) =>
    other.side !== side && isPresent(other) && !isPassenger(other) && sees(position, other.at, space);
  return !isScreened(position, unit, space) && position.units.some(looks);
}

/** In cover, and not under the eyes of an enemy who is near. */
export function mayHideIn(position: Field, unit: Model, space: Space): boolean {
  const { units, board, tables } = position;
  const watches = (other: Model) =>
    other.side !== unit.side &&
    isPresent(other) &&
    board.distance(other.at, space) * CM <= tables.spot.watched.value &&
    sees(position, other.at, space);
  return isScreened(position, unit, space) && !units.some(watches);
}

export const hide: Deed = {
  offers: (view, unit, go) =>
    isAfoot(unit) && !unit.hidden && !isMounted(unit) && go.fired.length === 0 && mayHideIn(view, unit, unit.at)
      ? [{}]
      : [],
  cost: ({ tables }) => tables.points.hide.value,
  perform({ log }, unit) {
    log?.add({ type: 'action', key: 'act.hide', unit: unit.id, at: unit.at });
    unit.hidden = true;
  },
};

/** It costs nothing. A marker takes no objective. */
export const emerge: Deed = {
  reveals: true,
  offers: (_, unit) => (unit.hidden ? [{}] : []),
  cost: () => 0,
  perform: ({ log }, { id, at }) => log?.add({ type: 'action', key: 'act.emerge', unit: id, at }),
};

export const spot: Deed = {
  offers: (view, unit) =>
    view.units
      .filter((other) => other.hidden && other.side !== unit.side && isPresent(other) && isAfoot(unit))
      .flatMap(({ id, at }) => (sees(view, unit.at, at) ? { target: id } : [])),
  cost: ({ tables }) => tables.points.spot.value,
  perform(battle, { id }, _, { target = -1 }) {
    battle.log?.add({ type: 'action', key: 'act.spot', unit: id, at: unitOf(battle.position, target).at });
    battle.next({ kind: 'spot', unit: id, target });
  },
};

export const hidingSteps: Steps<'spot'> = {
  spot: {
    run(battle, { unit, target }) {
      const { position } = battle;
      const marker = unitOf(position, target);
      if (!isPresent(marker) || !marker.hidden) return;
      if (battle.roll(spotRoll(position, unitOf(position, unit), marker.at))) reveal(battle, marker);
    },
  },
};

const BLANK = z.object({ ...UNIT_FIELDS, ...UNIT_IN_PLAY }).parse({});

/** All that shows of a marker is whether it has been activated. */
export const faceDown = ({ activated }: Model) => ({ ...BLANK, activated });

/** Hides what the enemy's marker is doing, where his moving unit means to go, and what is due to his markers. */
export function conceal(view: Field, side: Side): void {
  const isEnemy = (id: number) => unitOf(view, id).side !== side;
  const isMarker = (id: number | undefined) => id !== undefined && isEnemy(id) && unitOf(view, id).hidden;
  const { go } = view.state;
  if (go && isMarker(go.unit)) view.state.go = { ...freshGo(view, unitOf(view, go.unit)), points: 0 };
  const isSecret = (step: SkirmishStep) =>
    step.kind === 'stride' ? isEnemy(step.unit) : step.kind === 'interject' && isMarker(step.unit);
  view.agenda = (view.agenda as SkirmishStep[]).filter((step) => !isSecret(step));
}
