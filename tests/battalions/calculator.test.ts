import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Impossible } from '../../src/engine/calculator/calculator.ts';
import { oddsByVictim } from '../../src/engine/calculator/verdict-odds.ts';
import { battalions } from '../../src/rules/battalions/index.ts';
import { calculatorOf } from '../support/calculator.ts';

const { exerciseFor, calculate } = calculatorOf(battalions);

const impact = (targetScore: number, score: number) => ({
  score,
  targetScore,
  loser: ['charger', 'none', 'target'][Math.sign(score - targetScore) + 1],
  recoil: Math.abs(score - targetScore),
});

it.each([
  ['order', [3], { passed: false }],
  ['order divisional=true', [3], { passed: true }],
  ['order quality=poor', [4], { passed: false }],
  ['reaction cohesion=superior', [3], { passed: true }],
  ['reaction cohesion=mediocre', [4], { passed: false }],
  ['charge', [2], { paces: 12, arrives: true }],
  ['charge formation=line distance=9', [2], { paces: 8, arrives: false }],
  ['charge type=cavalry distance=24', [6], { paces: 24, arrives: true }],
  ['nerve cohesion=mediocre light=true', [5], { passed: false }],
  ['nerve cohesion=mediocre light=true targetLight=true', [5], { passed: true }],
  ['fire first=true morale=hesitant targetFormation=column', [3, 6, 4, 3], { losses: 4 }],
  ['fire formation=column', [6, 4], { losses: 2 }],
  ['fire disorganised=true cover=true', [6, 6, 6, 6], { losses: 1 }],
  ['fire range=4', [6, 6, 6, 6], { losses: 2 }],
  ['fire type=artillery range=6', [4, 4, 4, 4], { losses: 4 }],
  ['fire type=artillery range=16', [4, 4, 4, 4], { losses: 1 }],
  ['impact cohesion=superior targetCohesion=mediocre targetMorale=hesitant', [2, 3, 3, 6], impact(-3, 1)],
  ['impact disorganised=true support=true', [1, 1, 1, 1], impact(0, 2)],
  ['impact type=cavalry', [1, 1, 1, 1], impact(0, 3)],
  ['impact type=cavalry targetFormation=square', [1, 1, 1, 1], impact(4, 1)],
  ['impact type=cavalry targetFormation=square targetDisorganised=true', [1, 1, 1, 1], impact(0, 3)],
  ['impact target=cavalry targetOrder=C', [1, 1, 1, 1], impact(3, 3)],
  // A column that charges back has its own bonus, and none for the ground that it has left.
  ['impact targetFormation=column targetOrder=C cover=true', [1, 1, 1, 1], impact(3, 3)],
  ['impact targetSupport=true cover=true', [1, 1, 1, 1], impact(2, 3)],
  ['impact flank=true', [1, 1, 1, 1], impact(-2, 3)],
  ['melee targetCohesion=mediocre', [4, 4, 4, 4], { losses: 6, elementsLost: 2 }],
  ['melee targetElements=1', [6, 6, 6, 6], { losses: 9, elementsLost: 1 }],
  ['cohesion cohesion=superior order=C', [3, 4], { score: 0, morale: 'steady' }],
  ['pursuit cohesion=superior', [3], { follows: true }],
  ['pursuit goOn=false', [3], { follows: true }],
  ['pursuit goOn=false', [4], { follows: false }],
  ['recovery cohesion=mediocre', [4], { morale: 'hesitant' }],
  ['recovery morale=shaken commander=true', [3], { morale: 'hesitant' }],
  ['rally', [3], { morale: 'routed' }],
  ['rally quality=poor divisional=true', [4], { morale: 'shaken' }],
])('%s with %j', (line, faces, verdict) => expect(calculate(line, faces)).toEqual(verdict));

describe('every mix of the main keys, against the rules worked out here', () => {
  const COHESION = { mediocre: -1, ordinary: 0, superior: 1 };
  const MORALE = { steady: 0, hesitant: -1, shaken: -2 };
  const [cohesions, morales] = [Object.keys(COHESION), Object.keys(MORALE)];
  const formations = ['line', 'column', 'march', 'square'];
  const both = [false, true];
  const total = (faces) => faces.reduce((sum, face) => sum + face, 0);

  /** Each mix gets dice of its own. */
  function check(name, choices, dice, expected) {
    const mixes = Object.entries(choices).reduce(
      (sofar, [key, values]) => sofar.flatMap((mix) => values.map((value) => ({ ...mix, [key]: value }))),
      [{}],
    );
    for (const [index, mix] of mixes.entries()) {
      const faces = Array.from(
        { length: dice ?? mix.elements },
        (_, die) => 1 + (Math.floor((index * 271) / 6 ** die) % 6),
      );
      const line = [name, ...Object.entries(mix).map((pair) => pair.join('='))].join(' ');
      expect(calculate(line, faces), `${line} ${faces}`).toEqual(expected(mix, faces));
    }
  }

  it('fire', () => {
    const choices = {
      elements: [1, 3, 6],
      first: both,
      morale: morales,
      pointBlank: both,
      targetFormation: formations,
    };
    check('fire', choices, null, ({ elements, first, morale, pointBlank, targetFormation }, faces) => {
      const factor = (morale === 'steady' ? 1 : 0.5) * (targetFormation === 'line' ? 1 : 2);
      return { losses: Math.floor(((total(faces) + elements * (first + pointBlank)) * factor) / 5) };
    });
  });

  it('impact', () => {
    const choices = {
      cohesion: cohesions,
      morale: morales,
      formation: formations,
      targetCohesion: cohesions,
      targetMorale: morales,
    };
    check('impact', choices, 4, (mix, [a, b, c, d]) =>
      impact(
        a - b + COHESION[mix.targetCohesion] + MORALE[mix.targetMorale],
        c - d + COHESION[mix.cohesion] + MORALE[mix.morale] + (mix.formation === 'column' ? 3 : 1),
      ),
    );
  });

  it('melee', () => {
    const choices = { elements: [1, 2, 4], morale: morales, targetCohesion: cohesions, targetLosses: [0, 2, 4, 11] };
    check('melee', choices, null, ({ morale, targetCohesion, targetLosses }, faces) => {
      const losses = Math.floor((total(faces) * (morale === 'shaken' ? 1 : 2)) / 5);
      const gone = (all) => Math.min(4, Math.floor(all / (4 + COHESION[targetCohesion])));
      return { losses, elementsLost: gone(targetLosses + losses) - gone(targetLosses) };
    });
  });

  it('cohesion', () => {
    const choices = { cohesion: cohesions, morale: morales, order: ['T', 'M', 'C'], elementsLost: [0, 1, 3] };
    check('cohesion', choices, 2, ({ cohesion, morale, order, elementsLost }, [plus, minus]) => {
      const score = plus - minus + COHESION[cohesion] + MORALE[morale] + (order === 'C') - elementsLost;
      return { score, morale: [...morales, 'routed'][morales.indexOf(morale) + (score < 0)] };
    });
  });
});

it.each([
  ['order', 'passed', true, 1 / 2],
  ['charge distance=15', 'arrives', true, 2 / 6],
  ['fire elements=2', 'losses', 2, 6 / 36],
  ['impact formation=line morale=hesitant', 'loser', 'none', 146 / 1296],
  ['melee elements=1 targetLosses=2', 'elementsLost', 1, 2 / 6],
  ['cohesion', 'morale', 'steady', 15 / 36],
])('the odds of %s', (line, field, value, chance) => {
  const [{ odds }] = oddsByVictim(exerciseFor(line));
  expect(odds.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 12);
  expect(odds.reduce((sum, { result, p }) => sum + (result[field] === value ? p : 0), 0)).toBeCloseTo(chance, 12);
});

it.each([
  'fire morale=routed',
  'fire type=cavalry',
  'fire type=artillery formation=limbered',
  'fire type=artillery formation=square',
  'fire range=7',
  'fire range=3 pointBlank=true',
  'impact morale=routed',
  'impact targetMorale=routed',
  'impact target=cavalry targetFormation=square',
  'melee morale=routed',
  'melee targetLosses=16',
  'cohesion morale=routed',
  'charge formation=square distance=3',
  'charge distance=17',
])('%s is impossible', (line) => expect(() => exerciseFor(line)).toThrow(Impossible));

it.each([
  'fire elements=0',
  'fire first=perhaps',
  'impact cohesion=elite',
  'cohesion order=X',
  'recovery morale=steady',
])('%s is not read', (line) => expect(() => exerciseFor(line)).toThrow(z.ZodError));

it.each([
  [[7], /cannot show 7/],
  [[], /1 more die/],
])('the dice %j do not fit an order test', (faces, message) =>
  expect(() => calculate('order', faces)).toThrow(message),
);
