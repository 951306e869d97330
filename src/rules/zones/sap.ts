import type { Space } from '../../board/board.ts';
import type { Action, Aim } from '../../engine/actions.ts';
import { distanceToEnemy } from '../../engine/position.ts';
import { reveal } from '../../engine/units.ts';
import { zonesAround } from './adjust.ts';
import { holdsObstacle, obstaclesIn } from './ground.ts';
import { has } from './group.ts';
import { WORKS, type Work } from './state.ts';
import type { Go, Verb } from './verb.ts';

export const workOf = (action: Action): Work => WORKS.find((work) => work === action.options?.obstacle) ?? 'wire';

/** What laying and clearing have in common. */
function sapping(possible: (go: Go, zone: Space, work: Work) => boolean, perform: Verb['perform']): Verb {
  return {
    despite: [],
    barred: ({ group }) => (group.type === 'infantry' ? null : 'refusal.notInfantry'),
    candidates(go) {
      const ways: Aim[] = [];
      for (const to of [go.group.at, ...zonesAround(go.position, go.group.at)])
        for (const obstacle of WORKS) if (possible(go, to, obstacle)) ways.push({ to, options: { obstacle } });
      return ways;
    },
    refusal({ position, group }, action) {
      const { to = group.at } = action;
      if (position.board.distance(group.at, to) > 1) return 'refusal.range';
      if (distanceToEnemy(position, group.side, to) === 0) return 'refusal.enemyZone';
      return workOf(action) === 'mines' && !has(group, 'sapper') ? 'refusal.notSapper' : null;
    },
    cost: ({ position, group }, action) =>
      position.tables.cost[workOf(action) === 'traps' && !has(group, 'sapper') ? 'unskilledTraps' : 'sap'].value,
    perform,
  };
}

/** Only traps that the group knows of are cleared. */
export const clear = sapping(
  ({ position }, zone, work) => holdsObstacle(position, zone, work),
  (battle, group, action) => {
    const { position, log } = battle;
    const work = workOf(action);
    const cleared = position.obstacles.filter(
      ({ kind, hex, secret, side }) =>
        kind === work && position.board.spaceOf(hex) === action.to && (!secret || side === group.side),
    );
    reveal(battle, group);
    position.obstacles = position.obstacles.filter((obstacle) => !cleared.includes(obstacle));
    const secrecy = cleared.every(({ secret }) => secret) && { secret: group.side };
    log?.add({ type: 'action', key: 'act.clear', unit: group.id, at: action.to, values: { work }, ...secrecy });
  },
);

export const lay = sapping(
  ({ position, group }, zone, work) =>
    position.state.sides[group.side].stock[work] > 0 &&
    position.board.terrain(zone) !== 'water' &&
    !obstaclesIn(position, zone).some(({ kind, side }) => kind === work && (side ?? group.side) === group.side),
  (battle, group, action) => {
    const { position, log } = battle;
    const { to = group.at } = action;
    const kind = workOf(action);
    const secret = kind === 'traps';
    const laid = position.board.hexesOf(to).map((hex) => ({ kind, hex, side: secret ? group.side : null, secret }));
    reveal(battle, group);
    position.obstacles = [...position.obstacles, ...laid];
    position.state.sides[group.side].stock[kind]--;
    log?.add({
      type: 'action',
      key: 'act.lay',
      unit: group.id,
      at: to,
      values: { work: kind },
      ...(secret && { secret: group.side }),
    });
  },
);
