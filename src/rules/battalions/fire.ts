import { lowest, otherSide, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { amounting, applying, sum } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { inflict } from './morale.ts';
import { hasCover, hasToItsFront, masksFor, sightlines } from './sight.ts';
import { type Field, type Fight, type Steps, troopsOf } from './state.ts';
import { type Body, elementsLostBy, elementsOf, isDense, isRouted, isTroops, isUnlimbered } from './unit.ts';

/** Why a unit cannot fire at all. */
export function fireBar(unit: Body): 'unarmed' | 'limbered' | 'routed' | 'fired' | 'engaged' | null {
  if (unit.type !== 'infantry' && unit.type !== 'artillery') return 'unarmed';
  if (isRouted(unit)) return 'routed';
  if (unit.type === 'artillery' && !isUnlimbered(unit)) return 'limbered';
  if (unit.fired) return 'fired';
  return unit.charge || unit.fought ? 'engaged' : null;
}

export const rangeOf = ({ tables: { range } }: Field, unit: Body): number =>
  (unit.type === 'artillery' ? range.guns : range.muskets).value;

/** `short`, `long` or `out`; the umpire may also say `pointBlank`. */
export function bandOf(position: Field, unit: Body, space: Space): string {
  const verdict = verdictOn(position, 'range', unit.at, space, unit.id);
  if (verdict) return verdict;
  const [distance, range] = [position.board.distance(unit.at, space), rangeOf(position, unit)];
  if (distance > range) return 'out';
  return distance * 2 > range ? 'long' : 'short';
}

/** Why a unit cannot fire on a hex. */
export function aimBar(
  position: Field,
  unit: Body,
  space: Space,
  masks = masksFor(position),
): 'range' | 'arc' | ReturnType<typeof sightlines.barBetween> {
  if (bandOf(position, unit, space) === 'out') return 'range';
  if (!hasToItsFront(position, unit, space)) return 'arc';
  return sightlines.barBetween(position, unit.at, space, masks);
}

export function targetsOf(position: Field, unit: Body): Body[] {
  if (fireBar(unit)) return [];
  const masks = masksFor(position);
  return troopsOf(position, otherSide(unit.side)).filter(({ at }) => !aimBar(position, unit, at, masks));
}

/** What a target's ground and formation do to fire from a hex, or from above. */
export const exposureOf = (position: Field, target: Body, from: Space | null) =>
  applying(
    hasCover(position, target.at, from) && position.tables.fire.cover,
    isDense(target) && position.tables.fire.dense,
  );

/** The result is the losses. Guns are at point-blank by their range alone, unless they fire `early` at a charge. */
export function fireRoll(
  position: Field,
  unit: Body,
  target: Body,
  cause: 'fire' | 'early' | 'pointBlank' = 'fire',
): Roll {
  const { board, tables } = position;
  const { fire } = tables;
  const distance = board.distance(unit.at, target.at);
  const guns = unit.type === 'artillery';
  const perElement = guns ? fire.guns : fire.muskets;
  const elements = elementsOf(tables, unit);
  const idle = isDense(unit) ? elements - Math.ceil((elements * fire.narrowFront.value) / 100) : 0;
  const dice = applying(
    amounting(perElement, perElement.value * elements),
    idle > 0 && amounting(fire.narrowFront, -perElement.value * idle),
  );
  const band = bandOf(position, unit, target.at);
  const ruled = verdictOn(position, 'range', unit.at, target.at, unit.id);
  const canister = cause === 'fire' && guns && distance <= tables.range.canister.value;
  const pointBlank = ruled ? ruled === 'pointBlank' : cause === 'pointBlank' || canister;
  const perDie = applying(!unit.hasFired && fire.first, pointBlank && fire.pointBlank);
  return {
    key: 'roll.fire',
    unit: unit.id,
    die: D6,
    dice,
    ...SUMMED,
    modifiers: perDie.map((bonus) => amounting(bonus, bonus.value * sum(dice))),
    factors: applying(
      (unit.morale === 'hesitant' || unit.morale === 'shaken') && fire[unit.morale],
      unit.disorganised && fire.disorganised,
      (band === 'long' || band === 'out') && fire.longRange,
      ...exposureOf(position, target, unit.at),
    ),
    per: fire.perLoss,
  };
}

/** The fewest losses that would cost a unit as many elements as these. */
function leastLike({ tables }: Field, target: Body, losses: number): number {
  const lost = (more: number) => elementsLostBy(tables, target, target.losses + target.pending + more);
  let least = losses;
  while (least > 1 && lost(least - 1) === lost(losses)) least--;
  return least;
}

function shoot(battle: Fight, shots: readonly { unit: number; target: number }[]): void {
  for (const { target } of shots) battle.before('fireOver', { kind: 'toll', unit: target });
  battle.next(...shots.map((shot) => ({ kind: 'volley' as const, ...shot, cause: 'fire' as const })));
}

export function nearestTargets(position: Field, side: Side) {
  return troopsOf(position, side).flatMap((unit) => {
    const target = lowest(targetsOf(position, unit), ({ at }) => position.board.distance(unit.at, at));
    return target ? [{ unit: unit.id, target: target.id }] : [];
  });
}

export const fireSteps: Steps<'aim' | 'volley' | 'toll'> = {
  aim: {
    outsideOdds: true,
    actions(view, { side }) {
      const shots = troopsOf(view, side).flatMap((unit) =>
        targetsOf(view, unit).map(({ id }) => ({ verb: 'fire', unit: unit.id, target: id })),
      );
      return [{ verb: 'cease' }, ...(shots.length > 0 ? [{ verb: 'fire-at-will' }] : []), ...shots];
    },
    prompt: () => ({ key: 'prompt.aim', values: { held: 'none' } }),
    refusal(view, { side }, action) {
      const [unit, target] = [view.units[action.unit ?? -1], view.units[action.target ?? -1]];
      if (action.verb !== 'fire' || unit?.side !== side || !isPresent(unit)) return null;
      if (!target || target.side === side || !isPresent(target) || !isTroops(target))
        return { key: 'refusal.noSuchTarget' };
      const bar = fireBar(unit) ?? aimBar(view, unit, target.at);
      return bar && { key: 'refusal.cannotFire', unit: unit.id, values: { bar } };
    },
    answer(battle, step, { verb, unit, target }) {
      if (verb === 'fire-at-will') shoot(battle, nearestTargets(battle.position, step.side));
      if (unit === undefined || target === undefined) return;
      battle.next(step);
      shoot(battle, [{ unit, target }]);
    },
  },

  volley: {
    run(battle, { kind, cause, ...shot }) {
      const { position, log } = battle;
      const [unit, target] = [unitOf(position, shot.unit), unitOf(position, shot.target)];
      if (cause === 'fire') log?.add({ type: 'action', key: 'act.fire', ...shot, at: unit.at });
      else log?.add({ type: 'effect', key: 'effect.receives', unit: unit.id, values: { cause } });
      const blow = unit.type === 'artillery' ? 'shell' : 'volley';
      log?.add({ type: 'strike', key: 'effect.fires', blow, ...shot, at: target.at, values: { arm: unit.type } });
      const losses = battle.roll({
        ...fireRoll(position, unit, target, cause),
        roughly: (rolled) => leastLike(position, target, rolled),
      });
      unit.fired = true;
      unit.hasFired = true;
      inflict(battle, target, losses);
    },
  },

  /** Once both sides have fired. */
  toll: {
    run(battle, { unit }) {
      const { pending, at } = unitOf(battle.position, unit);
      if (pending === 0) return;
      battle.log?.add({ type: 'action', key: 'act.toll', unit, at });
      battle.next({ kind: 'suffer', unit }, { kind: 'cohesion', unit });
    },
  },
};
