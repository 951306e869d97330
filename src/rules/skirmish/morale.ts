import { lowest, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { applying, type Figure } from '../../engine/figures.ts';
import { distanceToEnemy, forceOf, isPresent, unitOf } from '../../engine/position.ts';
import { isBurning, mineFor } from './ground.ts';
import { test } from './rolls.ts';
import { isScreened } from './sight.ts';
import type { Field, Fight, Steps } from './state.ts';
import { abilityOf, basisOf, isAfoot, isVehicle, type Model } from './unit.ts';
import { type Journey, Walker } from './walker.ts';

/** Cover that is not on fire, with no enemy beside it. */
export const isRefuge = (position: Field, unit: Model, space: Space): boolean =>
  isScreened(position, unit, space) && !isBurning(position, space) && distanceToEnemy(position, unit.side, space) > 1;

/**
 * Where a shaken figure may run, getting up if he must: to any refuge that is no nearer to the enemy; or, with none in
 * reach and none where he is, as far from the enemy as he can get.
 */
export function flightsOf(position: Field, unit: Model): Journey[] {
  const { tables } = position;
  const runner: Model = unit.posture === 'prone' ? { ...unit, posture: 'standing' } : unit;
  const ways = new Walker(position, runner)
    .journeys(tables.move.moves.value)
    .filter(({ to }) => !isBurning(position, to) && !mineFor(position, unit, to))
    .map((way) => ({ ...way, cost: tables.points.activation.value }));
  const gap = (space: Space) => distanceToEnemy(position, unit.side, space);
  const refuges = ways.filter(({ to }) => isRefuge(position, unit, to) && gap(to) >= gap(unit.at));
  if (refuges.length > 0 || isRefuge(position, unit, unit.at)) return refuges;
  const furthest = Math.max(isBurning(position, unit.at) ? 0 : gap(unit.at) + 1, ...ways.map(({ to }) => gap(to)));
  return ways.filter(({ to }) => gap(to) === furthest);
}

/** The further losses that would make a side test, of all that it has had on the table. A vehicle counts as one figure. */
export function lossesToSpare({ units, tables }: Field, side: Side): number {
  const force = units.filter((unit) => unit.side === side && !unit.dummy);
  const lost = force.filter(({ fate }) => fate === 'lost').length;
  return Math.max(1, Math.ceil((tables.morale.losses.value * force.length) / 100)) - lost;
}

export function testNerve(battle: Fight, unit: Model, penalty?: Figure): void {
  const { tables } = battle.position;
  if (!isPresent(unit) || !isAfoot(unit) || unit.dummy || unit.shaken) return;
  if (battle.roll(test(tables, 'roll.morale', unit.id, applying(...basisOf(tables, unit, 'morale'), penalty)))) return;
  Object.assign(unit, { shaken: true, watching: false });
  battle.log?.add({ type: 'effect', key: 'effect.shaken', unit: unit.id });
}

export const moraleSteps: Steps<'nerve' | 'resolve'> = {
  nerve: {
    outsideOdds: true,
    run: (battle, { unit, penalty }) => testNerve(battle, unitOf(battle.position, unit), penalty),
  },

  /** A side that has lost enough tests its best morale, and withdraws on a failure. */
  resolve: {
    outsideOdds: true,
    run(battle, { of: side }) {
      const { position, log } = battle;
      const { tables } = position;
      const moraleOf = (unit: Model) =>
        isVehicle(unit) ? tables.values.regular.value : abilityOf(tables, unit, 'morale');
      const force = forceOf(position, side);
      const best = lowest(
        force.filter(({ dummy }) => !dummy),
        (unit) => -moraleOf(unit),
      );
      if (!best || lossesToSpare(position, side) > 0) return;
      log?.add({ type: 'action', key: 'act.resolve', side, origin: 'house' });
      const basis = [{ id: 'own.best', value: moraleOf(best), origin: 'house' } as const];
      if (battle.roll({ ...test(tables, 'roll.resolve', undefined, basis), side })) return;
      for (const unit of force) unit.fate = 'withdrawn';
      log?.add({ type: 'effect', key: 'effect.withdraws', side });
    },
  },
};
