import { item } from '../../board/basics.ts';
import { firstOrLast } from '../../engine/actions.ts';
import type { Roll } from '../../engine/dice/dice.ts';
import type { Figure } from '../../engine/figures.ts';
import { isPresent, unitOf, unitsIn } from '../../engine/position.ts';
import { reveal } from '../../engine/units.ts';
import { worsen } from './damage.ts';
import { groupsIn } from './ground.ts';
import { type Group, isCrewServed, type State } from './group.ts';
import { isHardened } from './melee.ts';
import { Mover } from './mover.ts';
import { diceFor, dieFor, EXCELLED, FAILED, test } from './rolls.ts';
import { stintOf, type ZonePosition, type ZoneSteps } from './state.ts';
import { isTargetFor, targetsOf, type Verb } from './verb.ts';

/** The test goes by the unharmed groups that the charger can see in the target's zone. */
export function chargeNeeds(position: ZonePosition, target: Group): Figure {
  const { none, one, several } = position.tables.charge;
  const { length } = groupsIn(position, target.at).filter(({ state, hidden }) => state === 'unharmed' && !hidden);
  return length === 0 ? none : length === 1 ? one : several;
}

export function chargeTest(position: ZonePosition, charger: Group, target: Group): Roll {
  const { tables } = position;
  const needs = chargeNeeds(position, target);
  return test('roll.charge', charger, dieFor(tables, charger.morale), diceFor(tables, charger), needs);
}

/** The state of a group after a charge test of 3 against it. */
export function daunted(position: ZonePosition, target: Group): State {
  if (isHardened(position, target)) return target.state;
  return target.state === 'unharmed' ? 'stressed' : 'shocked';
}

/** A charge's path ends in the target's zone, though the charger stops in the zone before. */
export const charge: Verb = {
  despite: [],
  uses: 'everything',
  barred: ({ group }) => (isCrewServed(group) ? 'refusal.crewServed' : null),
  candidates({ position, group }) {
    const mover = new Mover(position, group, 'charge');
    const { farthest } = mover;
    const near = targetsOf(position, group).filter(({ at }) => position.board.distance(group.at, at) <= farthest);
    const paths = near.length > 0 ? mover.paths(near.map(({ at }) => at)) : [];
    const ways = near.map(({ id, at }) => ({ target: id, path: paths.find((path) => path.at(-1) === at) }));
    return ways.filter(({ path }) => path);
  },
  pathRefusal({ position, group }, { target = -1, path }) {
    const enemy = position.units[target];
    return isTargetFor(group, enemy) ? new Mover(position, group, 'charge').refusal(path, enemy.at) : 'refusal.target';
  },
  cost: ({ position }) => position.tables.cost.charge.value,
  perform(battle, group, action) {
    const { id: target, at } = unitOf(battle.position, action.target);
    reveal(battle, group);
    battle.log?.add({ type: 'action', key: 'act.charge', unit: group.id, target, at });
    battle.next({ kind: 'chargeTest', unit: group.id, target, path: action.path ?? [at] });
  },
};

export const chargeSteps: ZoneSteps<'chargeTest' | 'followUp'> = {
  chargeTest: {
    run(battle, { unit, target, path }) {
      const { position } = battle;
      const [charger, charged] = [unitOf(position, unit), unitOf(position, target)];
      const result = battle.roll(chargeTest(position, charger, charged));
      if (result === FAILED) return;
      if (result === EXCELLED) worsen(battle, charged, daunted(position, charged));
      charger.prone = false;
      const approach = path.slice(0, -1);
      battle.next({
        kind: 'melee',
        unit,
        target,
        from: approach.at(-1) ?? charger.at,
        at: item(path, path.length - 1),
      });
      if (approach.length > 0) battle.next({ kind: 'march', unit, path: approach, manner: 'charge' });
    },
  },

  followUp: {
    habit: firstOrLast,
    outsideOdds: true,
    prompt: (_, { unit, at }) => ({ key: 'prompt.followUp', unit, at }),
    actions(view, { unit, at }) {
      const emptied = unitsIn(view, at).every(({ hidden }) => hidden);
      if (!emptied || !isPresent(unitOf(view, unit)) || stintOf(view, unit)?.halted) return [];
      return [
        { verb: 'follow-up', unit, to: at },
        { verb: 'stay', unit },
      ];
    },
    answer(battle, { unit }, { to }) {
      if (to === undefined) return;
      battle.log?.add({ type: 'effect', key: 'effect.followsUp', unit, at: to, origin: 'house' });
      battle.next({ kind: 'march', unit, path: [to], manner: 'follow-up' });
    },
  },
};
