import type { Roller } from '../../engine/battle.ts';
import { unitOf } from '../../engine/position.ts';
import { reveal } from '../../engine/units.ts';
import { remove } from './damage.ts';
import type { Group } from './group.ts';
import { rallyTest } from './rally.ts';
import { dieFor, FAILED, test } from './rolls.ts';
import { sightRefusal } from './sight.ts';
import type { ZonePosition, ZoneSteps } from './state.ts';
import { isTargetFor, targetsOf, type Verb } from './verb.ts';

/** Whether the target quits the field: the offer must tempt it, and it must then fail a rally test. */
export function rollBribe(roller: Roller, position: ZonePosition, briber: Group, target: Group): boolean {
  const { tables } = position;
  const offer = test(
    'roll.bribe',
    briber,
    dieFor(tables, 'average'),
    [tables.bribe[target.state]],
    tables.bribe[target.morale],
  );
  if (roller.roll(offer) === FAILED) return false;
  return roller.roll({ ...rallyTest(position, target, 0), key: 'roll.loyalty' }) === FAILED;
}

export const bribe: Verb = {
  despite: [],
  uses: 'everything',
  barred: ({ group }) => (group.purses > 0 ? null : 'refusal.noPurse'),
  candidates: ({ position, group }) => targetsOf(position, group).map(({ id }) => ({ target: id })),
  refusal({ position, group }, { target = -1 }) {
    const enemy = position.units[target];
    if (!isTargetFor(group, enemy)) return 'refusal.target';
    if (position.board.distance(group.at, enemy.at) > position.tables.bribe.range.value) return 'refusal.range';
    return sightRefusal(position, group.at, enemy.at);
  },
  cost: ({ position }) => position.tables.cost.bribe.value,
  perform(battle, group, action) {
    const { id: target, at } = unitOf(battle.position, action.target);
    reveal(battle, group);
    group.purses--;
    battle.log?.add({ type: 'action', key: 'act.bribe', unit: group.id, target, at });
    battle.next({ kind: 'bribe', unit: group.id, target });
  },
};

export const bribeSteps: ZoneSteps<'bribe'> = {
  bribe: {
    run(battle, step) {
      const { position, log } = battle;
      const target = unitOf(position, step.target);
      if (!rollBribe(battle, position, unitOf(position, step.unit), target)) return;
      log?.add({ type: 'effect', key: 'effect.quits', unit: target.id, at: target.at, origin: 'house' });
      remove(battle, target, 'lost');
    },
  },
};
