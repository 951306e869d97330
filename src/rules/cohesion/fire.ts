import { otherSide } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { applying, type Figure } from '../../engine/figures.ts';
import { unitOf } from '../../engine/position.ts';
import type { Strength } from '../../engine/script/script.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { dealTo } from './check.ts';
import { coverIn } from './ground.ts';
import { coverAgainst, hasToItsFront, masksFor, sightlines } from './sight.ts';
import { type Field, type Fight, type Steps, stackIn, troopsOf } from './state.ts';
import { CODES, type CohesionTables, times } from './tables.ts';
import { hasStirred, levelOf, type Piece } from './unit.ts';

/** Why a unit cannot fire, even in reaction. */
export function weaponBar(unit: Piece): 'unarmed' | 'column' | null {
  if (unit.type !== 'infantry' && unit.type !== 'artillery') return 'unarmed';
  return unit.column ? 'column' : null;
}

/** Why it cannot in its own activation, in which it moves or fires. */
export function fireBar(unit: Piece) {
  if (weaponBar(unit)) return weaponBar(unit);
  if (unit.mark) return 'marked';
  if (unit.fired) return 'fired';
  return hasStirred(unit) ? 'moved' : null;
}

export const fireRangeOf = ({ tables: { range } }: Field, unit: Piece): number =>
  (unit.type === 'artillery' ? range.artillery : range.infantry).value;

/** `close`, `effective`, `long` or `out`. */
export function bandOf(position: Field, unit: Piece, space: Space): string {
  const verdict = verdictOn(position, 'range', unit.at, space, unit.id);
  if (verdict) return verdict;
  const { close, effective } = position.tables.range;
  const distance = position.board.distance(unit.at, space);
  if (distance > fireRangeOf(position, unit)) return 'out';
  return distance <= close.value ? 'close' : distance <= effective.value ? 'effective' : 'long';
}

/** Why a unit cannot fire on a hex. */
export function aimBar(position: Field, unit: Piece, space: Space, masks?: readonly Space[]) {
  if (bandOf(position, unit, space) === 'out') return 'range';
  if (!hasToItsFront(position, unit, space)) return 'arc';
  return sightlines.barBetween(position, unit.at, space, masks ?? masksFor(position));
}

export const targetsOf = (position: Field, unit: Piece): Piece[] =>
  fireBar(unit) ? [] : troopsOf(position, otherSide(unit.side)).filter(({ at }) => !aimBar(position, unit, at));

export function fireModifiers(position: Field, unit: Piece, space: Space): Figure[] {
  const { fire, fireTable } = position.tables;
  const band = bandOf(position, unit, space);
  return applying(
    times(fire.strength, Math.floor(unit.strength / fireTable.per.value)),
    band === 'close' && unit.type === 'artillery' && fire.close,
    band === 'long' && fire.long,
    times(fire.status, levelOf(unit)),
    times(fire.cover, coverAgainst(position, space, unit.at)),
  );
}

/** The least totals for a check at +0, +1 and +2. */
export const thresholdsOf = ({ fireTable }: CohesionTables): Figure[] => [fireTable.cc, fireTable.cc1, fireTable.cc2];

/** An index into the result codes. */
export const fireResultOf = (tables: CohesionTables, total: number): number =>
  thresholdsOf(tables).findLastIndex(({ value }) => total >= value) + 1;

/** Rolls on the fire table. Its result falls on each unit in the hex. */
function fireOn(battle: Fight, space: Space, thrower: Pick<Roll, 'key' | 'unit'>, modifiers: Figure[]): void {
  const { position } = battle;
  const { tables } = position;
  const result = battle.roll({
    ...thrower,
    die: D6,
    dice: [tables.dice.fire],
    ...SUMMED,
    modifiers,
    needs: tables.fireTable.cc,
    read: (total) => fireResultOf(tables, total),
  });
  const [code = 'none', figure] = [CODES[result], thresholdsOf(tables)[result - 1]];
  if (figure) battle.log?.add({ type: 'effect', key: 'effect.told', figure, values: { code } });
  battle.next(...dealTo(battle, stackIn(position, space), code));
}

/** Commanders are no target, here as for any fire. */
export function bombard(battle: Fight, hexes: readonly Space[], strength: Strength): void {
  battle.next(...hexes.map((at) => ({ kind: 'bombard' as const, at, strength })));
}

export const fireSteps: Steps<'volley' | 'bombard'> = {
  volley: {
    run(battle, { unit: id, at }) {
      const { position, log } = battle;
      const unit = unitOf(position, id);
      const [target] = stackIn(position, at);
      if (!target) return;
      const blow = unit.type === 'artillery' ? 'shell' : 'volley';
      log?.add({ type: 'strike', key: 'effect.fires', blow, unit: id, target: target.id, at, values: { blow } });
      fireOn(battle, at, { key: 'roll.fire', unit: id }, fireModifiers(position, unit, at));
    },
  },

  bombard: {
    run(battle, { at, strength }) {
      const { position, log } = battle;
      const { bombard, fire } = position.tables;
      const [target] = stackIn(position, at);
      if (!target) return;
      log?.add({ type: 'action', key: 'act.bombard', target: target.id, at });
      fireOn(
        battle,
        at,
        { key: 'roll.bombard' },
        applying(bombard[strength], times(fire.cover, coverIn(position, at))),
      );
    },
  },
};
