import { cached, item } from '../../board/basics.ts';
import { bestDie, type Die, type Roll } from '../../engine/dice/dice.ts';
import { amounting, type Figure, sum } from '../../engine/figures.ts';
import type { Group } from './group.ts';
import type { COMMANDS } from './state.ts';
import type { DieRow, ZoneTables } from './tables.ts';

type Quality = Group['experience'] | Group['morale'] | (typeof COMMANDS)[number];

const GRADES: Record<Quality, keyof ZoneTables['die']> = {
  green: 'weak',
  hesitant: 'weak',
  poor: 'weak',
  regular: 'average',
  motivated: 'average',
  average: 'average',
  veteran: 'strong',
  fanatic: 'strong',
  good: 'strong',
};

const FACES = [1, 2, 3, 4, 5, 6];
const dice = new WeakMap<DieRow, Die>();

export function dieFor(tables: ZoneTables, quality: Quality): Die {
  const grade = GRADES[quality];
  const row = tables.die[grade];
  return cached(dice, row, () => ({
    id: grade,
    faces: FACES,
    values: FACES.map((face) => item(Object.values(row), face - 1).value),
  }));
}

/** The dice that a group rolls: those of its state, with the modifiers that apply, kept within the limits. */
export function diceFor(tables: ZoneTables, group: Group, ...modifiers: (Figure | false)[]): Figure[] {
  const { least, most } = tables.dice;
  const figures = [tables.dice[group.state]];
  for (const modifier of modifiers) if (modifier && modifier.value !== 0) figures.push(modifier);
  const count = sum(figures);
  if (count < least.value) figures.push(amounting(least, least.value - count));
  else if (count > most.value) figures.push(amounting(most, most.value - count));
  return figures;
}

export const times = (figure: Figure, count: number): Figure => amounting(figure, figure.value * count);

export const TOP_SCORE = 3;
export const FAILED = 0;
const PASSED = 1;
/** Passed with a 3. */
export const EXCELLED = 2;

/** A test: its best die must reach the number needed. */
export const test = (key: string, group: Group, die: Die, pool: readonly Figure[], needs: Figure): Roll => ({
  key,
  unit: group.id,
  die,
  dice: pool,
  needs,
  fold: bestDie,
  read: (best) => (best < needs.value ? FAILED : best === TOP_SCORE ? EXCELLED : PASSED),
});
