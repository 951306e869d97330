import type { Space } from '../../board/board.ts';
import type { Roller } from '../../engine/battle.ts';
import type { Roll } from '../../engine/dice/dice.ts';
import { distanceToEnemy, isPresent, unitOf } from '../../engine/position.ts';
import { reveal } from '../../engine/units.ts';
import { hitZone, isInRange, piercesArmour } from './fire.ts';
import { type Group, has } from './group.ts';
import { diceFor, dieFor, FAILED, test } from './rolls.ts';
import { sees } from './sight.ts';
import type { ZonePosition, ZoneSteps } from './state.ts';
import type { ZoneTables } from './tables.ts';
import type { Verb } from './verb.ts';

/** A group that is not an `indirect` weapon calls on a battery off the map. */
const callsBattery = (group: Group) => !has(group, 'indirect');

export const shellsPierce = (group: Group): boolean => callsBattery(group) || piercesArmour(group);

export const zonesAround = ({ board }: ZonePosition, zone: Space): Space[] => board.links(zone).map(({ to }) => to);

export function adjustTest(position: ZonePosition, group: Group, zone: Space): Roll {
  const { tables, board } = position;
  const { unseen, building, other } = tables.adjust;
  const dice = diceFor(tables, group, !sees(position, group.at, zone) && unseen);
  const needs = board.terrain(zone) === 'building' ? building : other;
  return test('roll.adjust', group, dieFor(tables, group.experience), dice, needs);
}

/** One throw gives two counts: they are read together as tens and units. */
export function rollSalvo(roller: Roller, tables: ZoneTables, group: Group): { onTarget: number; around: number } {
  const { salvo, target, around } = tables.adjust;
  const both = roller.roll({
    key: 'roll.salvo',
    unit: group.id,
    die: dieFor(tables, 'average'),
    dice: [salvo],
    needs: target,
    fold: (total, score) => total + (score >= target.value ? 10 : 0) + (score >= around.value ? 1 : 0),
  });
  return { onTarget: Math.floor(both / 10), around: both % 10 };
}

export const adjust: Verb = {
  despite: [],
  uses: 'shot',
  barred: ({ group }) => (has(group, 'indirect') || group.missions > 0 ? null : 'refusal.noGuns'),
  candidates({ position, group }) {
    const enemies = position.units.filter((other) => other.side !== group.side && isPresent(other));
    return [...new Set(enemies.flatMap(({ at }) => [at, ...zonesAround(position, at)]))].map((to) => ({ to }));
  },
  refusal({ position, group }, { to }) {
    if (to === undefined || distanceToEnemy(position, group.side, to) > 1) return 'refusal.nobodyThere';
    return callsBattery(group) || isInRange(position, group, to) ? null : 'refusal.range';
  },
  cost: ({ position }) => position.tables.cost.adjust.value,
  perform(battle, group, { to = group.at }) {
    if (!callsBattery(group)) reveal(battle, group);
    battle.log?.add({ type: 'action', key: callsBattery(group) ? 'act.call' : 'act.adjust', unit: group.id, at: to });
    battle.next({ kind: 'adjust', unit: group.id, at: to });
  },
};

export const adjustSteps: ZoneSteps<'adjust'> = {
  /** A fire mission is spent only when the shells fall. */
  adjust: {
    run(battle, { unit, at }) {
      const { position, log } = battle;
      const group = unitOf(position, unit);
      if (battle.roll(adjustTest(position, group, at)) === FAILED) return;
      const { onTarget, around } = rollSalvo(battle, position.tables, group);
      if (callsBattery(group)) group.missions--;
      log?.add({ type: 'strike', key: 'strike.shell', blow: 'shell', at, ...(!callsBattery(group) && { unit }) });
      log?.add({ type: group.hidden ? 'message' : 'effect', key: 'effect.salvo', at, values: { onTarget, around } });
      const hit = (zone: Space, hits: number) => hitZone(battle, zone, hits, shellsPierce(group), null);
      battle.next(...hit(at, onTarget), ...zonesAround(position, at).flatMap((zone) => hit(zone, around)), {
        kind: 'fallBacks',
      });
    },
  },
};
