import type { Roll } from '../../engine/dice/dice.ts';
import { distanceToEnemy, isPresent, unitOf } from '../../engine/position.ts';
import { reveal } from '../../engine/units.ts';
import { spottingOf } from './fire.ts';
import { coverIn } from './ground.ts';
import { type Group, has } from './group.ts';
import { Mover } from './mover.ts';
import { destinations } from './moves.ts';
import { diceFor, dieFor, FAILED, test } from './rolls.ts';
import { sightRefusal } from './sight.ts';
import type { ZoneSteps } from './state.ts';
import type { ZoneTables } from './tables.ts';
import { passengerOf } from './transport.ts';
import type { Go, Verb } from './verb.ts';

const costOf =
  (usual: keyof ZoneTables['cost'], forScouts: keyof ZoneTables['cost']) =>
  ({ position, group }: Go) =>
    position.tables.cost[has(group, 'scout') ? forScouts : usual].value;

export const ambush: Verb = {
  despite: [],
  barred({ position, group }) {
    if (group.hidden) return 'refusal.alreadyHidden';
    if (passengerOf(position, group)) return 'refusal.loaded';
    if (coverIn(position, group.at) === 'open') return 'refusal.noCover';
    return distanceToEnemy(position, group.side, group.at) <= 1 ? 'refusal.enemyBeside' : null;
  },
  candidates: () => [{}],
  cost: costOf('ambush', 'scoutAmbush'),
  perform({ log }, group) {
    log?.add({ type: 'action', key: 'act.ambush', unit: group.id, at: group.at });
    group.hidden = true;
  },
};

export const infiltrate: Verb = {
  despite: ['dummy'],
  uses: 'move',
  barred: ({ group }) => (group.hidden ? null : 'refusal.notHidden'),
  candidates: ({ position, group }) => destinations(new Mover(position, group, 'infiltrate', 1)),
  refusal({ position, group }, { to = group.at }) {
    if (coverIn(position, to) === 'open') return 'refusal.noCover';
    return distanceToEnemy(position, group.side, to) === 0 ? 'refusal.enemyZone' : null;
  },
  pathRefusal: ({ position, group }, { path, to }) => new Mover(position, group, 'infiltrate', 1).refusal(path, to),
  cost: costOf('infiltrate', 'scoutInfiltrate'),
  perform(battle, group, { path = [], to }) {
    const { id: unit } = group;
    group.prone = false;
    battle.log?.addOvert({ type: 'action', key: 'act.infiltrate', unit, at: to });
    battle.next({ kind: 'march', unit, path, manner: 'infiltrate' });
  },
};

/** A marker on a view, like a dummy, is taken for infantry. */
export const detectTest = (tables: ZoneTables, group: Group, marker: Group): Roll => ({
  ...test(
    'roll.detect',
    group,
    dieFor(tables, group.experience),
    diceFor(tables, group),
    marker.dummy ? tables.spotting.other : spottingOf(tables, marker),
  ),
  blind: true,
});

const isMarkerFor = (group: Group, other: Group | undefined): other is Group =>
  other !== undefined && other.side !== group.side && other.hidden && isPresent(other);

export const detect: Verb = {
  despite: [],
  candidates: ({ position, group }) =>
    position.units.filter((other) => isMarkerFor(group, other)).map(({ id }) => ({ target: id })),
  refusal({ position, group }, { target = -1 }) {
    const marker = position.units[target];
    if (!isMarkerFor(group, marker)) return 'refusal.target';
    return sightRefusal(position, group.at, marker.at);
  },
  cost: costOf('detect', 'scoutDetect'),
  perform(battle, { id: unit }, action) {
    const { id: target, at } = unitOf(battle.position, action.target);
    battle.log?.add({ type: 'action', key: 'act.detect', unit, at });
    battle.next({ kind: 'detect', unit, target });
  },
};

export const ambushSteps: ZoneSteps<'detect'> = {
  detect: {
    run(battle, { unit, target }) {
      const { position } = battle;
      const marker = unitOf(position, target);
      if (battle.roll(detectTest(position.tables, unitOf(position, unit), marker)) !== FAILED) reveal(battle, marker);
    },
  },
};
