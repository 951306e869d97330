import { describe, expect, it } from 'vitest';
import { Impossible } from '../../src/engine/calculator/calculator.ts';
import { cohesion } from '../../src/rules/cohesion/index.ts';
import { calculatorOf } from '../support/calculator.ts';

const { calculate, chanceOf, exerciseFor } = calculatorOf(cohesion);

describe('the cohesion check', () => {
  it.each([
    ['', [4, 4], 0, 'good'],
    ['', [4, 5], 1, 'shaken'],
    ['', [5, 5], 2, 'shaken'],
    ['', [5, 6], 3, 'disordered'],
    ['', [6, 6], 4, 'disordered'],
    [' cohesion=7', [6, 6], 5, 'disorganised'],
    [' cohesion=7 assault=2 column=true exhausted=true', [6, 6], 11, 'disorganised'],
  ])('costs a level when failed by 1 or 2, two by 3 or 4, and three by more:%s %j', (line, dice, failedBy, status) =>
    expect(calculate(`check${line}`, dice)).toEqual({ failedBy, status }),
  );

  it.each([
    ['shaken', 1, 'disordered'],
    ['disordered', 2, 'disorganised'],
    ['disorganised', 3, 'routed'],
  ])('is against a value that is lower when %s', (status, failedBy, after) =>
    expect(calculate(`check cohesion=9 status=${status}`, [4, 5])).toEqual({ failedBy, status: after }),
  );

  it.each([
    ['assault=1', 1],
    ['assault=2', 2],
    ['column=true', 2],
    ['charged=true', 2],
    ['charged=true type=cavalry', 0],
    ['charged=true type=artillery', 0],
    ['exhausted=true', 2],
    ['assault=1 column=true charged=true exhausted=true', 7],
  ])('with %s is at +%i', (line, failedBy) => expect(calculate(`check ${line}`, [4, 4]).failedBy).toBe(failedBy));

  it.each([
    [5, 8, 3],
    [4, 5, 1],
    [8, 5, 0],
  ])('in a withdrawal adds the enemy’s allowance and takes off its own: %i before %i', (own, enemy, failedBy) =>
    expect(calculate(`withdrawal movement=${own} enemyMovement=${enemy}`, [4, 4]).failedBy).toBe(failedBy),
  );

  it('has exact odds', () => {
    const chances = ['shaken', 'disordered', 'disorganised', 'routed'].map(
      (status) => 36 * chanceOf('check cohesion=9 status=shaken assault=2', 'status', status),
    );
    expect(chances.map(Math.round)).toEqual([15, 11, 7, 3]);
  });
});

describe('activation', () => {
  it.each([
    ['command=3', [3], 'activated'],
    ['command=3', [4], 'failed'],
    ['command=2 chief=2', [4], 'activated'],
    ['command=2 chief=2', [5], 'failed'],
    ['command=2 marker=1', [3], 'activated'],
    ['command=2 marker=2 chief=1', [5], 'activated'],
    ['command=4 chief=2 marker=3', [6, 3], 'defence'],
  ])('%s on %j is %s', (line, dice, outcome) => expect(calculate(`activation ${line}`, dice)).toEqual({ outcome }));

  it.each([
    [1, 'DDDDAA'],
    [0, 'RDDDDA'],
    [-1, 'RRDDDD'],
    [-2, 'RRRDDD'],
  ])('on a natural 6, with morale %i, gives %s', (morale, row) => {
    const initial = (line, dice) => calculate(`${line} morale=${morale}`, dice).outcome[0].toUpperCase();
    expect([1, 2, 3, 4, 5, 6].map((die) => initial('activation', [6, die])).join('')).toBe(row);
    expect([1, 2, 3, 4, 5, 6].map((die) => initial('personal', [die])).join('')).toBe(row);
  });

  it('has exact odds', () => {
    const outcomes = ['activated', 'failed', 'retreat', 'defence', 'attack'];
    const chances = outcomes.map(
      (outcome) => 36 * chanceOf('activation command=3 chief=1 morale=-1', 'outcome', outcome),
    );
    expect(chances.map(Math.round)).toEqual([24, 6, 2, 4, 0]);
  });
});

it.each([
  ['fire', [3, 3], { effect: 'none', status: 'good' }],
  ['fire type=artillery strength=3', [3, 4, 4, 4], { effect: 'cc1', status: 'shaken' }],
  ['fire type=artillery range=4 cover=2 targetColumn=true', [5, 5, 4, 4], { effect: 'cc', status: 'shaken' }],
  ['bombard strength=heavy cover=1', [4, 5, 5, 5], { effect: 'cc2', status: 'disordered' }],
  ['assault strength=10 flank=true', [4, 4], { outcome: 'attacker', status: 'good', targetStatus: 'disordered' }],
  ['assault cover=2 uphill=true', [3, 3], { outcome: 'defender', status: 'shaken', targetStatus: 'good' }],
  ['assault type=cavalry charge=true', [3, 3, 4, 4, 4, 4], { outcome: 'draw', status: 'good', targetStatus: 'shaken' }],
  ['initiative blue=2', [3, 3, 3, 4], { winner: 'blue' }],
  ['initiative red=1', [3, 4, 3, 3], { winner: 'none' }],
])('%s on %j', (line, dice, verdict) => expect(calculate(line, dice)).toEqual(verdict));

it.each([
  'check status=routed',
  'fire type=cavalry',
  'fire range=2',
  'assault type=artillery',
  'assault charge=true',
  'assault type=cavalry charge=true cover=1',
])('refuses %s', (line) => expect(() => exerciseFor(line)).toThrow(Impossible));
