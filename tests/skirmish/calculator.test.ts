import { describe, expect, it } from 'vitest';
import { Impossible } from '../../src/engine/calculator/calculator.ts';
import { skirmish } from '../../src/rules/skirmish/index.ts';
import { range } from '../support/battles.ts';
import { calculatorOf } from '../support/calculator.ts';

const { calculate, chanceOf, exerciseFor } = calculatorOf(skirmish);
/** What each face gives, from 0, after any other dice. */
const table = (line, field, ...before) =>
  range(10)
    .map((face) => calculate(line, [...before, face])[field])
    .join(' ');

describe('shoot', () => {
  it.each([
    ['shoot', [5], 1, 0],
    ['shoot', [6], 0, 0],
    ['shoot t=9 rate=2', [0, 8], 1, 1],
    ['shoot t=7 rate=4 hampered=true obscured=true', [3, 4, 1, 0], 2, 1],
    ['shoot obscured=true aimed=true', [5], 1, 0],
    ['shoot t=1 rate=3', [1, 1, 0], 0, 1],
  ])('%s with %j gives %i hits and %i fumbles', (line, faces, hits, fumbles) =>
    expect(calculate(line, faces)).toEqual({ hits, fumbles }),
  );

  it('has exact odds', () => {
    expect(chanceOf('shoot rate=3', 'hits', 0)).toBeCloseTo(0.6 ** 3);
    expect(chanceOf('shoot rate=4', 'fumbles', 1)).toBeCloseTo(4 * 0.1 * 0.9 ** 3);
  });
});

it.each([
  [
    'fumble rate=2',
    'effect',
    'no-ammunition wrong-target wrong-target stray stray jammed jammed jammed dropped nothing',
  ],
  [
    'fumble rate=3',
    'effect',
    'no-ammunition no-ammunition wrong-target wrong-target stray stray jammed jammed jammed dropped',
  ],
  ['damage', 'state', 'out out out wounded wounded wounded stunned stunned down unhurt'],
  ['damage wounded=true', 'state', 'out out out out out out stunned stunned down unhurt'],
  ['building', 'effect', 'collapses destroyed destroyed burns burns shaken shaken shaken shaken holds'],
  ['building flame=true', 'effect', 'collapses destroyed destroyed burns burns burns burns burns burns holds'],
  [
    'building flame=true material=stone',
    'effect',
    'collapses destroyed destroyed burns burns shaken shaken shaken shaken holds',
  ],
  ['range distance=15', 'short', '0 10 10 7.5 7.5 5 5 5 2.5 2.5'],
])('%s reads its table', (line, field, results) => expect(table(line, field)).toBe(results));

it.each([
  ['spot', 'spotted', true, 0.5],
  ['spot distance=31', 'spotted', true, 0.4],
  ['spot distance=80 cover=bush', 'spotted', true, 0.3],
  ['spot cover=building night=true', 'spotted', true, 0.1],
  ['agility a=7 wounded=true', 'passed', true, 0.6],
  ['morale burning=true', 'passed', true, 0.4],
  ['scatter', 'off', 0, 0.1],
  ['defence sheltered=true', 'state', 'out', 0.25 * 0.3],
  ['defence punch=crushing', 'state', 'out', 0.3],
  ['vehicle face=rear', 'effect', 'explodes', 0.07],
  ['vehicle type=heavy-tank punch=explosive', 'effect', 'plating', 0.04],
  ['walls material=concrete punch=piercing', 'effect', 'collapses', 0.05],
])('%s has its %s %s with a chance of %f', (line, field, value, p) =>
  expect(chanceOf(line, field, value)).toBeCloseTo(p, 9),
);

it('gives the better odds hand to hand to the weapon that strikes first', () =>
  expect(chanceOf('melee blade=sword', 'state', 'out')).toBeLessThan(
    chanceOf('melee blade=sword', 'targetState', 'out'),
  ));

it('refuses small arms against armour', () => expect(() => exerciseFor('vehicle punch=small')).toThrow(Impossible));
