import { isPresent, unitOf, unitsIn } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { reveal } from '../../engine/units.ts';
import { hasRoom } from './ground.ts';
import { type Group, has, isOnFoot } from './group.ts';
import type { ZonePosition } from './state.ts';
import type { Verb } from './verb.ts';

export const passengerOf = ({ units }: ZonePosition, vehicle: Group): Group | undefined =>
  has(vehicle, 'transport') ? units.find((other) => other.carrier === vehicle.key && isPresent(other)) : undefined;

export const embark: Verb = {
  despite: ['shocked', 'reaction'],
  uses: 'move',
  barred: ({ group }) => (isOnFoot(group) ? null : 'refusal.notOnFoot'),
  candidates: ({ position, group }) =>
    unitsIn(position, group.at)
      .filter((other) => has(other, 'transport') && !passengerOf(position, other))
      .map(({ id }) => ({ target: id })),
  cost: ({ position }) => position.tables.cost.move.value,
  perform(battle, group, { target }) {
    const vehicle = unitOf(battle.position, target);
    reveal(battle, group);
    reveal(battle, vehicle);
    group.carrier = vehicle.key;
    group.prone = false;
    battle.log?.add({ type: 'action', key: 'act.embark', unit: group.id, target, origin: 'house' });
  },
};

export const disembark: Verb = {
  despite: ['shocked', 'passenger'],
  uses: 'move',
  barred({ position, group }) {
    if (!isPassenger(group)) return 'refusal.notAboard';
    return hasRoom(position, group, group.at) ? null : 'refusal.noRoom';
  },
  candidates: () => [{}],
  cost: ({ position }) => position.tables.cost.move.value,
  perform({ log }, group) {
    group.carrier = null;
    log?.add({ type: 'action', key: 'act.disembark', unit: group.id, at: group.at, origin: 'house' });
  },
};
