import { describe, expect, it } from 'vitest';
import { atImpact, charging, type Game, start } from '../support/battalions.ts';
import { trueOddsPresuming } from '../support/true-odds.ts';

// Fault 8.
const expectTrueOdds = trueOddsPresuming(['seal', 'spurt', 'square', 'cease']);

const HORSE = { type: 'cavalry', formation: 'line' };
const IMPACT_OVER = ['recoil', 'melee', 'chargesOver'];

describe('an order', () => {
  const brigade = (foot = {}) =>
    start({
      blue: {
        chief: { at: 0, type: 'brigadier', quality: 'good', order: 'move' },
        foot: { at: 5, commander: 'chief', ...foot },
      },
      red: { foe: { at: 17, ...HORSE } },
    });
  const obeys = (game: Game, unit: string) => expectTrueOdds(game, 'order-hold', { unit }, ['charges']).obeys;

  it('to a brigade', () => expect(obeys(brigade(), 'chief')).toBeCloseTo(4 / 6));
  it('to a unit', () => expect(obeys(brigade({ cohesion: 'mediocre' }), 'foot')).toBeCloseTo(2 / 6));
  it('that takes no roll', () => expect(obeys(brigade({ morale: 'hesitant', stayedPut: true }), 'foot')).toBe(1));

  it('to a unit whose brigade has been given the same', () => {
    expect(obeys(brigade().act('order-hold', { unit: 'chief' }), 'foot')).toBeCloseTo(5 / 6);
  });

  it('to charge, as far as the impact', () => {
    const game = brigade({ formation: 'column' });
    expect(expectTrueOdds(game, 'order-charge', { unit: 'foot', target: 'foe' }, IMPACT_OVER).oldOrder).toBeCloseTo(
      1 / 2,
    );
  });
});

it.each([
  ['charge', { light: true, losses: 2 }, { elements: 2 }, {}],
  ['charge', { elements: 1, morale: 'hesitant' }, { elements: 2, morale: 'shaken' }, {}],
  ['charge', HORSE, { elements: 1 }, {}],
  ['charge', {}, { morale: 'routed' }, {}],
  ['charge', {}, HORSE, { 'defeat.shaken': 5, 'defeat.routed': 2 }],
  ['spurt', {}, { ...HORSE, at: 24 }, {}],
  ['spurt', {}, { ...HORSE, at: 22 }, {}],
])('a %s by %j on %j', (verb, foot, foe, houseRules) => {
  expectTrueOdds(charging(foot, foe, { houseRules }), verb, {}, IMPACT_OVER);
});

it.each(['square', 'volley'])('meeting cavalry with a %s', (verb) => {
  expectTrueOdds(
    charging({ ...HORSE, losses: 1 }, { elements: 3 })
      .act('charge')
      .roll(6),
    verb,
    {},
    IMPACT_OVER,
  );
});

it.each([
  ['pursue', 4 / 6],
  ['rein-in', 2 / 6],
])('meaning to %s', (verb, follows) => {
  const game = atImpact({ cohesion: 'superior' }).roll(1, 1).roll(3, 3);
  expect(expectTrueOdds(game, verb, {}, IMPACT_OVER).follows).toBeCloseTo(follows);
});

describe('fire', () => {
  const firefight = (foe: object) =>
    start({
      blue: { foot: { at: 0 }, other: { at: 9, facing: 'south-west', morale: 'hesitant' } },
      red: { foe: { at: 3, facing: 'north', ...foe } },
    }).toFire();

  it.each([
    {},
    { formation: 'column', cohesion: 'mediocre', losses: 2, morale: 'shaken' },
    { cohesion: 'superior', losses: 14 },
    { morale: 'routed', losses: 9 },
  ])('on %j, first or after another volley', (foe) => {
    const shot = { unit: 'foot', target: 'foe' };
    expectTrueOdds(firefight(foe), 'fire', shot, ['fireOver']);
    expectTrueOdds(
      firefight(foe)
        .act('fire', { ...shot, unit: 'other' })
        .rollAll(5),
      'fire',
      shot,
      ['fireOver'],
    );
  });
});
