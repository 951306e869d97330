import { describe, expect, it } from 'vitest';
import { Impossible } from '../../src/engine/calculator/calculator.ts';
import { squads } from '../../src/rules/squads/index.ts';
import { calculatorOf } from '../support/calculator.ts';

const { calculate, chanceOf, exerciseFor } = calculatorOf(squads);
const in36 = (line, field, values) => values.map((value) => Math.round(36 * chanceOf(line, field, value)));

describe('fire', () => {
  it.each([
    [1, 'K 1 1 M none none none none none none none none none'],
    [4, 'K K 2 1 1 M none none none none none none none'],
    [8, 'K K K 2 2 1 1 M none none none none none'],
    [16, 'K K K K 3 2 2 1 1 M none none none'],
    [36, 'K K K K K K K 4 3 2 2 1 1'],
  ])('reads column %i, from a roll of 1 to 13', (firepower, results) => {
    const shot = (total, more = '') =>
      calculate(`fire firepower=${firepower}${more}`, [Math.ceil(total / 2), Math.floor(total / 2)]).effect;
    const totals = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
    expect([shot(2, ' leader=-1'), ...totals.map((total) => shot(total)), shot(12, ' terrain=wood')].join(' ')).toBe(
      results,
    );
  });

  it.each([
    ['firepower=7', 6],
    ['firepower=99', 36],
    ['firepower=6 mounted=true', 2],
    ['firepower=6 distance=adjacent', 12],
    ['firepower=6 distance=long', 2],
    ['firepower=9 moved=true', 4],
    ['firepower=8 distance=adjacent moved=true mounted=true', 4],
    ['firepower=1 mounted=true', 0],
  ])('with %s is on column %i', (line, column) => expect(calculate(`fire ${line}`, [3, 3]).column).toBe(column));

  it('has no effect under a firepower of 1, or above the table', () => {
    expect(calculate('fire firepower=1 mounted=true leader=-3', [1, 1]).effect).toBe('none');
    expect(calculate('fire firepower=36 terrain=building', [6, 6]).effect).toBe('none');
  });

  it.each([
    ['', 0],
    ['moving=true', -2],
    ['terrain=field moving=true', 0],
    ['terrain=wood moving=true', 1],
    ['terrain=shell-hole', 1],
    ['terrain=shell-hole moving=true', -1],
    ['terrain=trench moving=true', -1],
    ['terrain=timber', 2],
    ['terrain=building moving=true', 3],
    ['hexside=hedge', 1],
    ['hexside=wall terrain=wood', 3],
    ['target=cavalry', -1],
    ['target=cavalry moving=true', -3],
    ['target=cavalry hexside=wall', -1],
    ['target=cavalry terrain=wood', 0],
    ['target=wagon moving=true', -1],
    ['target=wagon terrain=wood moving=true', 0],
    ['leader=-2 terrain=wood', -1],
  ])('with %s is at %i', (line, modifier) => {
    // Column 20 has a different result for each roll from 4 to 12.
    const results = ['K', '4', '3', '2', '2', '1', '1', 'M', 'none'];
    const shots = [7, 8].map((total) => calculate(`fire firepower=20 ${line}`.trim(), [4, total - 4]).effect);
    expect(shots).toEqual(results.slice(3 + modifier, 5 + modifier));
  });

  it('has exact odds', () =>
    expect(in36('fire firepower=6 target=wagon', 'effect', ['none', 'M', '1', '2', 'K'])).toEqual([10, 5, 11, 4, 6]));
});

describe('a charge', () => {
  it.each([
    ['firepower=8', [6, 1], 16, '3'],
    ['firepower=4', [6, 4], 8, 'M'],
    ['firepower=6 leader=-1 terrain=shell-hole', [2, 5], 12, '2'],
    ['firepower=4 terrain=field', [2, 3], 4, '2'],
    ['firepower=4 target=cavalry', [3, 3], 8, 'K'],
  ])('with %s and %j is on column %i: %s', (line, dice, column, effect) =>
    expect(calculate(`charge ${line}`, dice)).toEqual({ column, effect }),
  );

  it('is refused into a wood', () => expect(() => exerciseFor('charge terrain=wood')).toThrow(Impossible));
});

describe('checks', () => {
  it('cost a wagon 2 points for each point of failure: check 1, roll 8, loses 4', () => {
    expect(calculate('wagon check=1', [4, 4]).pointsLost).toBe(4);
    expect(calculate('wagon', [4, 3]).pointsLost).toBe(0);
    expect(calculate('wagon check=4', [6, 6]).pointsLost).toBe(18);
    expect(in36('wagon check=1', 'pointsLost', [0, 2, 4, 6, 8, 10, 12])).toEqual([15, 6, 5, 4, 3, 2, 1]);
  });

  it.each([
    ['morale=9 desperate=true', [2, 3], 'rallied'],
    ['morale=9 desperate=true', [3, 3], 'broken'],
    ['morale=6 desperate=true us=true', [5, 1], 'rallied'],
    ['morale=7 leader=-1', [4, 4], 'rallied'],
    ['morale=12 leader=-2', [6, 6], 'eliminated'],
    ['morale=9 leader=-1', [6, 5], 'broken'],
  ])('rally with %s and %j: %s', (line, dice, outcome) =>
    expect(calculate(`rally ${line}`, dice)).toEqual({ outcome }),
  );

  it.each([
    ['check=1', [3, 3], 'good'],
    ['check=2', [3, 3], 'broken'],
    ['check=2 leader=-1', [3, 3], 'good'],
    ['broken=true', [4, 4], 'eliminated'],
  ])('of morale with %s and %j: %s', (line, dice, state) =>
    expect(calculate(`check ${line}`, dice)).toEqual({ state }),
  );

  it('of nerve, survival and a gun pass on 7', () => {
    expect(in36('nerve', 'passed', [true])).toEqual([21]);
    expect(in36('survival', 'state', ['broken', 'eliminated'])).toEqual([21, 15]);
    expect(in36('gun', 'killed', [true])).toEqual([21]);
  });
});

describe('close combat', () => {
  it.each([
    [1, 9, 2],
    [2, 9, 2],
    [1, 4, 3],
    [4, 9, 3],
    [4, 8, 4],
    [7, 8, 4],
    [4, 4, 5],
    [6, 4, 6],
    [8, 4, 7],
    [12, 4, 8],
    [16, 4, 9],
    [23, 4, 9],
    [24, 4, 10],
    [40, 4, 11],
  ])('at %i to %i kills on %i', (attack, defence, most) => {
    const kills = (total) =>
      calculate(`melee firepower=${attack} targetFirepower=${defence}`, [
        Math.ceil(total / 2),
        Math.floor(total / 2),
        6,
        6,
      ]);
    expect([kills(most).targetKilled, kills(most + 1).targetKilled]).toEqual([true, false]);
  });

  it('is simultaneous', () => expect(calculate('melee', [2, 2, 2, 2])).toEqual({ targetKilled: true, killed: true }));

  it('kills armour on 4, whatever the odds', () =>
    expect(in36('melee firepower=24 armour=true', 'targetKilled', [true])).toEqual([6]));
});
