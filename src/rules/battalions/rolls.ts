import { D6, PLUS_MINUS, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import type { Figure } from '../../engine/figures.ts';
import { applying } from '../../engine/figures.ts';
import { commanderOf, orderOf } from './brigade.ts';
import type { Field } from './state.ts';
import type { Body } from './unit.ts';

/** One die and its modifiers must reach a number. The result is 1 for a pass. */
const test = ({ tables }: Field, key: string, unit: Body, needs: Figure, modifiers: Figure[]): Roll => ({
  key,
  unit: unit.id,
  die: D6,
  dice: [tables.dice.test],
  ...SUMMED,
  modifiers,
  needs,
  read: (total) => Number(total >= needs.value),
});

export function orderTest(position: Field, key: string, commander: Body): Roll {
  const { board, tables } = position;
  const chief = commanderOf(position, commander);
  const helped = chief && board.distance(chief.at, commander.at) <= tables.within.divisional.value;
  return test(
    position,
    key,
    commander,
    tables.orderTest[commander.quality],
    applying(helped && tables.orderTest.divisional),
  );
}

export const reactionTest = (position: Field, key: string, unit: Body, modifier?: Figure | false): Roll =>
  test(position, key, unit, position.tables.reactionTest[unit.cohesion], applying(modifier));

/** A plus die less a minus die. The result is the score. */
export function moraleRoll(position: Field, key: string, unit: Body, modifiers: Figure[]): Roll {
  const { morale, dice } = position.tables;
  const usual = applying(
    unit.cohesion !== 'ordinary' && morale[unit.cohesion],
    (unit.morale === 'hesitant' || unit.morale === 'shaken') && morale[unit.morale],
    orderOf(position, unit).kind === 'charge' && morale.chargeOrder,
  );
  return { key, unit: unit.id, die: D6, dice: [dice.morale], ...PLUS_MINUS, modifiers: [...usual, ...modifiers] };
}
