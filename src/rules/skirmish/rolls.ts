import { item } from '../../board/basics.ts';
import { type Die, type Fold, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { type Figure, sum } from '../../engine/figures.ts';
import type { Fight } from './state.ts';
import type { Results, SkirmishTables } from './tables.ts';

const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/** What the face 0 counts as in a test, which it always fails. */
export const TEN = 10;

/** As it is read on a table. */
export const D10: Die = { id: 'd10', faces: FACES, values: FACES };
/** As it is read in a test, or for a distance. */
export const D10_HIGH: Die = { id: 'd10-high', faces: FACES, values: FACES.with(0, TEN) };

export const itsValue: Fold = (_, value) => value;

/** The terms of a throw at or under what some figures add up to. */
export function atOrUnder(basis: readonly Figure[]): Pick<Roll, 'die' | 'basis' | 'atMost'> & { needs: Figure } {
  if (basis.length === 1) return { die: D10_HIGH, needs: item(basis, 0), atMost: true };
  const needs: Figure = { id: 'test.needs', value: Math.max(0, Math.min(sum(basis), TEN - 1)), origin: 'inferred' };
  return { die: D10_HIGH, basis, needs, atMost: true };
}

/** The result is 1 for a pass. */
export function test(tables: SkirmishTables, key: string, unit: number | undefined, basis: readonly Figure[]): Roll {
  const terms = atOrUnder(basis);
  const read = (total: number) => Number(total <= terms.needs.value);
  return { key, unit, dice: [tables.dice.test], fold: itsValue, read, ...terms };
}

export const chanceToPass = (needs: number): number => Math.max(0, Math.min(needs, TEN - 1)) / TEN;

/** Throws on a table of results. A roll that comes to less than 0 counts as 0. */
export function consult<T extends string>(
  battle: Fight,
  key: string,
  unit: number | undefined,
  table: Results<T>,
  modifiers: readonly Figure[] = [],
): T {
  const cells = Object.values(table);
  const cellAt = (line: number) => item(cells, line);
  const line = battle.roll({
    ...{ key, unit, die: D10, dice: [battle.position.tables.dice.table], ...SUMMED, modifiers },
    read: (total) => Math.max(0, total),
    tells: (result) => ({ effect: cellAt(result).value.replace('-', '') }),
    roughly: (result) => cells.findIndex(({ value }) => value === cellAt(result).value),
  });
  battle.log?.add({ type: 'effect', key: 'effect.line', unit, figure: cellAt(line), values: { line } });
  return cellAt(line).value;
}
