import { item } from '../../board/basics.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { amounting, applying, type Figure } from '../../engine/figures.ts';
import { unitOf } from '../../engine/position.ts';
import { type CohesionStep, type Field, type Fight, isFighting, type Steps, type Trial } from './state.ts';
import { type Code, type CohesionTables, times } from './tables.ts';
import { allowanceOf, cohesionOf, levelOf, type Piece, ROUTED, STATUSES } from './unit.ts';

export function checkModifiers(tables: CohesionTables, unit: Piece, { code, charged, pace }: Trial): Figure[] {
  const { check } = tables;
  return applying(
    (code === 'cc1' || code === 'cc2') && check[code],
    unit.column && check.column,
    charged && unit.type === 'infantry' && check.charged,
    unit.exhausted && check.exhausted,
    pace !== undefined && times(check.enemyPace, pace),
    pace !== undefined && times(check.ownPace, allowanceOf(tables, unit)),
  );
}

/** The least margins of failure, for one level lost, for two and for three. */
export const failuresOf = ({ failure }: CohesionTables): Figure[] => [failure.one, failure.two, failure.three];

export const levelsLostBy = (tables: CohesionTables, failedBy: number): number =>
  failuresOf(tables).findLastIndex(({ value }) => failedBy >= value) + 1;

/** The result is how much it failed by: 0 for a pass. */
function checkRoll({ tables }: Field, unit: Piece, trial: Trial): Roll {
  const value = cohesionOf(tables, unit);
  return {
    key: 'roll.check',
    unit: unit.id,
    die: D6,
    dice: [tables.dice.check],
    ...SUMMED,
    modifiers: checkModifiers(tables, unit, trial),
    needs: amounting(tables.status[unit.status === 'routed' ? 'disorganised' : unit.status], value),
    atMost: true,
    read: (total) => Math.max(0, total - value),
    merit: (failedBy) => -levelsLostBy(tables, failedBy),
    roughly: (failedBy) => failuresOf(tables)[levelsLostBy(tables, failedBy) - 1]?.value ?? 0,
  };
}

/** A unit that falls below disorganised routs, and leaves the map. */
export function loseLevels({ log }: Fight, unit: Piece, levels: number): void {
  const level = Math.min(ROUTED, levelOf(unit) + levels);
  if (level === levelOf(unit)) return;
  log?.add({ type: 'hits', key: 'effect.levels', unit: unit.id, hits: level - levelOf(unit), values: { levels } });
  unit.status = item(STATUSES, level);
  if (level === ROUTED) unit.fate = 'lost';
  log?.add({ type: 'effect', key: 'effect.status', unit: unit.id, values: { status: unit.status } });
}

/** Deals a table's result to each of some units. Levels are lost at once; it gives the checks that are still to take. */
export function dealTo(battle: Fight, units: readonly Piece[], code: Code, charged = false): CohesionStep[] {
  if (code === 'one' || code === 'two') for (const unit of units) loseLevels(battle, unit, code === 'one' ? 1 : 2);
  return code.startsWith('cc') ? units.map(({ id }) => ({ kind: 'check', unit: id, code, charged })) : [];
}

export const checkSteps: Steps<'check'> = {
  check: {
    run(battle, step) {
      const { position, log } = battle;
      const unit = unitOf(position, step.unit);
      if (!isFighting(unit)) return;
      const failedBy = battle.roll(checkRoll(position, unit, step));
      const levels = levelsLostBy(position.tables, failedBy);
      const figure = failuresOf(position.tables)[levels - 1];
      if (figure) log?.add({ type: 'effect', key: 'effect.failedBy', figure, values: { failedBy, levels } });
      else log?.add({ type: 'effect', key: 'effect.holds', unit: unit.id });
      loseLevels(battle, unit, levels);
    },
  },
};
