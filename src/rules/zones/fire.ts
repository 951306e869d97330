import type { Space } from '../../board/board.ts';
import type { Action, Aim } from '../../engine/actions.ts';
import type { Roller } from '../../engine/battle.ts';
import { diceReaching, type Roll } from '../../engine/dice/dice.ts';
import { type Figure, sum } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { reveal } from '../../engine/units.ts';
import { coverOf, groupsIn } from './ground.ts';
import { type Group, has, isVehicle, weaponOf } from './group.ts';
import { diceFor, dieFor, times } from './rolls.ts';
import { sightRefusal } from './sight.ts';
import type { Shot, ZoneBattle, ZonePosition, ZoneStep, ZoneSteps } from './state.ts';
import type { ZoneTables } from './tables.ts';
import { amountOf, isTargetFor, targetsOf, type Verb } from './verb.ts';

export function rangeOf(tables: ZoneTables, group: Group): number {
  const weapon = weaponOf(group);
  if (weapon === 'none') return 0;
  return group.range ?? tables.range[weapon === 'small' && group.type === 'character' ? 'character' : weapon].value;
}

export function isInRange(position: ZonePosition, shooter: Group, zone: Space): boolean {
  const verdict = verdictOn(position, 'range', shooter.at, zone, shooter.id);
  return verdict ? verdict === 'in' : position.board.distance(shooter.at, zone) <= rangeOf(position.tables, shooter);
}

export function fireRefusal(position: ZonePosition, shooter: Group, zone: Space): string | null {
  if (!isInRange(position, shooter, zone)) return 'refusal.range';
  return sightRefusal(position, shooter.at, zone);
}

export function spottingOf({ spotting }: ZoneTables, group: Group): Figure {
  if (isVehicle(group) && !group.armoured) return spotting.vehicle;
  return group.type === 'character' ? spotting.character : spotting.other;
}

/** Its result is the number of dice that reach the target's spotting value. */
export function precisionRoll(position: ZonePosition, shooter: Group, target: Group, shot: Shot): Roll {
  const { tables } = position;
  const { burst, open, prone, dense, ambush } = tables.precision;
  const cover = coverOf(position, target, shooter.at);
  const needs = spottingOf(tables, target);
  return {
    key: 'roll.precision',
    unit: shooter.id,
    die: dieFor(tables, shooter.experience),
    dice: diceFor(
      tables,
      shooter,
      shot.burst > 0 && times(burst, shot.burst),
      cover === 'open' && open,
      target.prone && prone,
      cover === 'dense' && dense,
      shot.ambush && ambush,
    ),
    needs,
    fold: diceReaching(needs.value),
  };
}

/** An anti-tank weapon counts as heavy when its target is armoured. */
export function extraHitsOf({ extraHits }: ZoneTables, shooter: Group, target: Group): Figure | null {
  const weapon = target.armoured && has(shooter, 'anti-tank') ? 'heavy' : weaponOf(shooter);
  return weapon === 'medium' || weapon === 'heavy' ? extraHits[weapon] : null;
}

export const piercesArmour = (shooter: Group): boolean =>
  has(shooter, 'anti-tank') || (weaponOf(shooter) === 'heavy' && !has(shooter, 'automatic'));

/** The hits of a shot: its precision roll, each aim re-rolling a miss, and the weapon's own hits if any die hit. */
export function rollHits(roller: Roller, tables: ZoneTables, precision: Roll, aims: number, extra: Figure | null) {
  const { aim } = tables.precision;
  const thrown = sum(precision.dice);
  let hits = roller.roll(precision);
  for (let aimed = 0; aimed < aims && hits < thrown; aimed++) {
    hits = Math.min(thrown, hits + roller.roll({ ...precision, key: 'roll.aim', dice: [aim] }));
  }
  if (hits === 0 || !extra) return hits;
  roller.log?.add({ type: 'effect', key: 'effect.extraHits', figure: extra, values: { hits: extra.value } });
  return hits + extra.value;
}

/** The fire zone: the same hits fall on every group in it. Returns their saves, which are still to be made. */
export function hitZone(
  battle: ZoneBattle,
  zone: Space,
  hits: number,
  piercing: boolean,
  from: Space | null,
): ZoneStep[] {
  if (hits === 0) return [];
  const groups = groupsIn(battle.position, zone);
  for (const group of groups) reveal(battle, group);
  return groups.filter(isPresent).map(({ id }) => {
    battle.log?.add({ type: 'hits', key: 'effect.hits', unit: id, hits, values: { hits } });
    return { kind: 'suffer', victim: id, hits, piercing, from };
  });
}

export const aimsAllowed = ({ limit }: ZoneTables, group: Group): number =>
  (has(group, 'sniper') ? limit.sniperAims : limit.aims).value;

export const burstsAllowed = ({ limit }: ZoneTables, group: Group): number =>
  has(group, 'automatic') ? limit.bursts.value : 0;

export const shotOf = (shooter: Group, action: Action): Shot => ({
  aim: amountOf(action, 'aim'),
  burst: amountOf(action, 'burst'),
  ambush: shooter.hidden,
});

export const fire: Verb = {
  despite: ['shocked', 'reaction'],
  uses: 'shot',
  barred: ({ group }) => (weaponOf(group) === 'none' ? 'refusal.unarmed' : null),
  candidates({ position, group }) {
    const [aims, bursts] = [aimsAllowed(position.tables, group), burstsAllowed(position.tables, group)];
    const ways: Aim[] = [];
    for (const { id: target, at } of targetsOf(position, group)) {
      if (fireRefusal(position, group, at)) continue;
      ways.push({ target });
      for (let aim = 1; aim <= aims; aim++) ways.push({ target, options: { aim } });
      for (let burst = 1; burst <= bursts; burst++) ways.push({ target, options: { burst } });
    }
    return ways;
  },
  refusal({ position, group, stint }, action) {
    const target = position.units[action.target ?? -1];
    const { aim, burst } = shotOf(group, action);
    if (!isTargetFor(group, target)) return 'refusal.target';
    if (stint.kind === 'reaction' && target.id !== position.state.activation?.unit) return 'refusal.reactionTarget';
    if (aim > 0 && burst > 0) return 'refusal.aimAndBurst';
    if (aim > aimsAllowed(position.tables, group)) return 'refusal.aims';
    if (burst > burstsAllowed(position.tables, group)) return 'refusal.bursts';
    return fireRefusal(position, group, target.at);
  },
  cost({ position }, action) {
    const { cost } = position.tables;
    return cost.fire.value + cost.aim.value * amountOf(action, 'aim') + cost.burst.value * amountOf(action, 'burst');
  },
  perform(battle, group, action) {
    const { id: target, at } = unitOf(battle.position, action.target);
    const shot = shotOf(group, action);
    reveal(battle, group);
    battle.log?.add({
      type: 'action',
      key: 'act.fire',
      unit: group.id,
      target,
      at,
      values: { aim: shot.aim, burst: shot.burst },
    });
    battle.log?.add({ type: 'strike', key: 'strike.shot', blow: 'shot', unit: group.id, at });
    battle.next({ kind: 'shoot', unit: group.id, target, shot });
  },
};

export const fireSteps: ZoneSteps<'shoot'> = {
  shoot: {
    run(battle, step) {
      const { position } = battle;
      const { tables } = position;
      const [shooter, target] = [unitOf(position, step.unit), unitOf(position, step.target)];
      const precision = precisionRoll(position, shooter, target, step.shot);
      const hits = rollHits(battle, tables, precision, step.shot.aim, extraHitsOf(tables, shooter, target));
      if (hits === 0) battle.log?.add({ type: 'effect', key: 'effect.missed' });
      battle.next(...hitZone(battle, target.at, hits, piercesArmour(shooter), shooter.at), { kind: 'fallBacks' });
    },
  },
};
