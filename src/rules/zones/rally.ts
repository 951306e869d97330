import type { Roll } from '../../engine/dice/dice.ts';
import { sum } from '../../engine/figures.ts';
import { forceOf, unitOf } from '../../engine/position.ts';
import { type Group, has } from './group.ts';
import { isHardened } from './melee.ts';
import { diceFor, dieFor, FAILED, test, times } from './rolls.ts';
import { sees } from './sight.ts';
import type { ZonePosition, ZoneSteps } from './state.ts';
import { amountOf, type Verb } from './verb.ts';

export function rallyTest(position: ZonePosition, group: Group, extraOrders: number): Roll {
  const { tables } = position;
  const { extra, sheltered, leader, inspiring, other } = tables.rally;
  const friends = forceOf(position, group.side);
  const led = friends.some((friend) => has(friend, 'leader') && friend.at === group.at);
  const inspired = friends.some(
    (friend) => has(friend, 'inspiring') && friend.id !== group.id && sees(position, friend.at, group.at),
  );
  const dice = diceFor(tables, group, times(extra, extraOrders), isHardened(position, group) && sheltered);
  return test('roll.rally', group, dieFor(tables, group.morale), dice, led ? leader : inspired ? inspiring : other);
}

export const rally: Verb = {
  despite: ['shocked', 'passenger'],
  barred: ({ group }) => (group.state === 'unharmed' ? 'refusal.unharmed' : null),
  candidates({ position, group, stint }) {
    const diceWith = (extra: number) => sum(rallyTest(position, group, extra).dice);
    const extras = Array.from({ length: stint.orders - 1 }, (_, less) => less + 1);
    return [
      {},
      ...extras.filter((extra) => diceWith(extra) > diceWith(extra - 1)).map((extra) => ({ options: { extra } })),
    ];
  },
  cost: ({ position }, action) => position.tables.cost.rally.value + amountOf(action, 'extra'),
  perform(battle, { id: unit, at }, action) {
    battle.log?.add({ type: 'action', key: 'act.rally', unit, at });
    battle.next({ kind: 'rally', unit, extra: amountOf(action, 'extra') });
  },
};

export const rallySteps: ZoneSteps<'rally'> = {
  rally: {
    run(battle, { unit, extra }) {
      const group = unitOf(battle.position, unit);
      if (battle.roll(rallyTest(battle.position, group, extra)) === FAILED) return;
      group.state = group.state === 'shocked' ? 'stressed' : 'unharmed';
      battle.log?.add({ type: 'effect', key: 'effect.rallied', unit, values: { state: group.state } });
    },
  },
};
