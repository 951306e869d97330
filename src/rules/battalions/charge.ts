import { lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { dot, facingFor, headway, offsetOf, turned } from '../../board/facing.ts';
import { firstOrLast } from '../../engine/actions.ts';
import { D6, SUMMED } from '../../engine/dice/dice.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { orderOf } from './brigade.ts';
import { type ChargeRoute, chargeBar, chargeOf, openingRoute, routeTo } from './charge-route.ts';
import { isCharging } from './impact.ts';
import { carry, march } from './march.ts';
import { disorganise } from './morale.ts';
import { type Field, type Fight, type Steps, troopsOf, unitCalled } from './state.ts';
import type { Pace } from './strides.ts';
import { allowanceOf, type Body } from './unit.ts';

// Every charge is declared, and runs up to two paces from its target, before the first goes in. So charges support
// each other, and two units that charge each other meet on the way.

/** The last pace of a route that is within so many paces, and out of contact. */
function lastPaceShort({ end }: ChargeRoute, paces: number): Pace {
  let pace = end.previous ?? end;
  while (pace.previous && pace.cost > paces) pace = pace.previous;
  return pace;
}

/** Where the marker goes: as far along the route as the paces last, and beyond its end straight on. */
function farthestHex({ board }: Field, route: ChargeRoute, paces: number): Space {
  if (route.cost > paces) return lastPaceShort(route, paces).space;
  const { end, facing } = route;
  let space = end.space;
  for (let left = paces - route.cost; left > 0; left--) {
    const ahead = [facing, turned(facing, -1)].map((direction) => board.grid.neighbour(space, direction));
    const swerve = (hex: Space) => {
      const offset = offsetOf(board.grid, end.space, hex);
      return dot(offset, offset) - headway(offset, facing);
    };
    space =
      lowest(
        ahead.filter((hex) => board.isSpace(hex)),
        swerve,
      ) ?? space;
  }
  return space;
}

function runUp(battle: Fight, unit: Body, route: ChargeRoute): void {
  const pace = lastPaceShort(route, unit.paces);
  if (pace.previous) march(battle, unit, pace, 'charge');
}

/** For a charger whose own target reaches it first. */
function turnToMeet(battle: Fight, unit: Body, enemy: Body): void {
  const { position } = battle;
  const facing = facingFor(facingOf(position, unit), position.board.grid.directionTo(unit.at, enemy.at));
  if (facing !== facingOf(position, unit)) carry(battle, unit, [], facing, 'charge');
}

/** What the charge die must show; 0 or less if the target is within the unit's move. */
export const spurtNeeded = (position: Field, unit: Body, target: Body): number =>
  (openingRoute(position, unit, target)?.cost ?? Infinity) - allowanceOf(position.tables, unit).value;

export const chargeSteps: Steps<
  'charges' | 'sizeUp' | 'declare' | 'spurt' | 'measure' | 'runUp' | 'close' | 'contact'
> = {
  /** The shortest charge comes first; of equal ones, the sides take turns to lead. */
  charges: {
    run(battle) {
      const { position } = battle;
      const { board, script, turn } = position;
      position.state.phase = 'charges';
      const chargers = troopsOf(position).flatMap((unit) => {
        const target = unitCalled(position, orderOf(position, unit).target);
        const late = (unit.side + script.first + turn + 1) % 2;
        return target && !chargeBar(position, unit)
          ? [{ unit, rank: board.distance(unit.at, target.at) * 2 + late }]
          : [];
      });
      battle.next(
        ...chargers.sort((a, b) => a.rank - b.rank).map(({ unit }) => ({ kind: 'sizeUp' as const, unit: unit.id })),
      );
    },
  },

  sizeUp: {
    run(battle, step) {
      const { position, log } = battle;
      const unit = unitOf(position, step.unit);
      const target = unitCalled(position, orderOf(position, unit).target);
      if (!target) return;
      if (chargeOf(position, unit)) battle.next({ kind: 'declare', side: unit.side, unit: unit.id, target: target.id });
      else log?.add({ type: 'action', key: 'act.outOfReach', unit: unit.id, target: target.id, at: unit.at });
    },
  },

  declare: {
    habit: firstOrLast,
    presumes: 'assume.spurt',
    actions(view, { unit, target }) {
      const inReach = spurtNeeded(view, unitOf(view, unit), unitOf(view, target)) <= 0;
      return [
        { verb: 'spurt', unit },
        { verb: inReach ? 'charge' : 'forgo', unit },
      ];
    },
    prompt(view, { unit, target }) {
      const needed = spurtNeeded(view, unitOf(view, unit), unitOf(view, target));
      const paces = allowanceOf(view.tables, unitOf(view, unit)).value;
      return {
        key: 'prompt.declare',
        unit,
        target,
        values: { paces, cost: paces + needed, needed: Math.max(needed, 0) },
      };
    },
    answer(battle, { unit: id, target }, { verb }) {
      const { position, log } = battle;
      const unit = unitOf(position, id);
      log?.add({ type: 'action', key: verb === 'forgo' ? 'act.forgo' : 'act.charge', unit: id, target, at: unit.at });
      if (verb === 'forgo') return;
      const clash = { unit: id, target };
      unit.paces = allowanceOf(position.tables, unit).value;
      battle.before('chargesOver', { kind: 'close', ...clash });
      battle.next({ kind: 'measure', ...clash }, { kind: 'runUp', ...clash });
      if (verb === 'spurt') battle.next({ kind: 'spurt', ...clash });
    },
  },

  spurt: {
    run(battle, step) {
      const { position } = battle;
      const unit = unitOf(position, step.unit);
      const needed = Math.max(1, spurtNeeded(position, unit, unitOf(position, step.target)));
      const roughly = (spurt: number) => (spurt < needed ? 1 : needed);
      unit.paces += battle.roll({
        key: 'roll.spurt',
        unit: unit.id,
        die: D6,
        dice: [position.tables.dice.charge],
        ...SUMMED,
        roughly,
      });
    },
  },

  measure: {
    run({ position, log }, step) {
      const unit = unitOf(position, step.unit);
      const route = openingRoute(position, unit, unitOf(position, step.target));
      const { at, paces } = unit;
      unit.charge = { from: at, reach: route ? farthestHex(position, route, paces) : at, paces };
      log?.add({ type: 'effect', key: 'effect.reach', values: { paces } });
    },
  },

  runUp: {
    run(battle, step) {
      const { position, log } = battle;
      const unit = unitOf(position, step.unit);
      const route = openingRoute(position, unit, unitOf(position, step.target));
      if (!route) return;
      unit.charging = route.cost <= unit.paces;
      runUp(battle, unit, route);
      if (unit.charging) return;
      log?.add({ type: 'effect', key: 'effect.fallsShort', unit: unit.id, origin: 'house' });
      disorganise(battle, unit);
    },
  },

  /** The target may have moved since the run-up. */
  close: {
    run(battle, { kind, ...clash }) {
      const { position, log } = battle;
      const [unit, target] = [unitOf(position, clash.unit), unitOf(position, clash.target)];
      if (!unit.charging || !isPresent(unit)) return;
      const route = isPresent(target) && routeTo(position, unit, target, unit.paces);
      log?.add({ type: 'action', key: route ? 'act.close' : 'act.eluded', ...clash, at: unit.at });
      if (!route) {
        unit.charging = false;
        return;
      }
      runUp(battle, unit, route);
      battle.next({ kind: 'nerve', ...clash }, { kind: 'contact', ...clash });
    },
  },

  contact: {
    run(battle, { kind, ...clash }) {
      const { position, log } = battle;
      const [unit, target] = [unitOf(position, clash.unit), unitOf(position, clash.target)];
      const route = unit.charging && isPresent(unit) && routeTo(position, unit, target, unit.paces);
      if (!route) return;
      log?.add({ type: 'action', key: 'act.strike', ...clash, at: target.at });
      march(battle, unit, route.end, 'charge', route.cost, route.facing);
      if (isCharging(position, target, unit)) turnToMeet(battle, target, unit);
      battle.next({ kind: 'impact', ...clash });
    },
  },
};
