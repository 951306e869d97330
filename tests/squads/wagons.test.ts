import { describe, expect, it } from 'vitest';
import { battleOf, FAR_OFF, leader, riders, row, start } from '../support/squads.ts';

const wagon = (at, more = {}) => ({ at, type: 'wagon', ...more });

describe('a wagon', () => {
  it('spends all its points to enter a wood', () => {
    const from = (at) =>
      start({ ground: row({ 3: 'wood' }), blue: { a: wagon(at), b: { at: 20 } }, red: FAR_OFF })
        .until('movement')
        .select('a');
    expect([from(1).destinations(), from(2).destinations()]).toEqual([
      [0, 2],
      [0, 1, 3],
    ]);
    expect(from(2).move('a', 3).unit('a')).toMatchObject({ spent: 10, done: true });
  });

  it('never enters an enemy’s hex, by move or by advance', () => {
    const game = start({ blue: { a: wagon(1), b: { at: 9 } }, red: { x: { at: 2 } } })
      .until('movement')
      .select('a');
    expect([game.destinations(), game.verbs.includes('charge')]).toEqual([[0], false]);
    expect(game.until('advance').named('select')).toEqual(['b']);
  });

  it('tows a gun or carries a squad, never both', () => {
    const yard = () =>
      start({
        blue: { a: wagon(0), gun: { at: 0, type: 'gun' }, b: { at: 0, weapons: ['heavy'] }, boss: leader(0) },
        red: FAR_OFF,
      })
        .until('movement')
        .select('a');
    expect(yard().named('load')).toEqual(['b', 'boss', 'gun']);
    expect(yard().act('load', { unit: 'gun' }).named('load')).toEqual([]);
    expect(yard().act('load', { unit: 'b' }).named('load')).toEqual(['boss']);
    const both = { a: wagon(0), gun: { at: 0, type: 'gun', carrier: 'a' }, b: { at: 0, carrier: 'a' } };
    expect(() => battleOf({ blue: both, red: FAR_OFF })).toThrow(/tows one gun/);
    expect(() => battleOf({ blue: { a: wagon(0), b: riders(0, { carrier: 'a' }) }, red: FAR_OFF })).toThrow(/on foot/);
  });

  it('pays 4 points to load and 4 to unload, and is the only way that a gun moves', () => {
    const game = start({ blue: { a: wagon(0), gun: { at: 0, type: 'gun' } }, red: FAR_OFF }).until('movement');
    expect(game.named('select')).toEqual(['a']);
    expect(Math.max(...game.select('a').act('load', { unit: 'gun' }).destinations())).toBe(6);
    expect(game.move('a', 2).act('unload').unit('gun')).toMatchObject({ at: 2, carrier: null, moved: true });
  });
});

describe('fire at a wagon', () => {
  const shot = (blue = {}) =>
    start({ blue: { a: wagon(0), ...blue, c: { at: 29, range: 1 } }, red: { x: { at: 11, range: 5 } } })
      .move('a', 9)
      .fireOnIn('a', 7);
  const aboard = { b: { at: 0, carrier: 'a' } };

  it('is resolved at once, at −1 and not −2, for it and for its passengers, who have no cover', () => {
    const game = shot(aboard);
    expect([game.phase, game.wanted.modifiers]).toEqual(['blue movement', { 'fire.rider': -1 }]);
    expect([game.total(7).due, game.total(7).wanted]).toMatchObject(['wagon a', { roll: 'check b', modifiers: {} }]);
  });

  it('costs 2 points for each point of failure, for good: check 1, roll 8, loses 4', () => {
    const game = shot().total(6);
    expect(game.wanted).toMatchObject({ needs: 7, modifiers: { 'morale.added': 1 } });
    expect([game.total(8).unit('a').pointsLost, game.at('a')]).toEqual([4, '7,0']);
    expect(Math.min(...game.until('movement', 2).select('a').destinations())).toBe(1);
  });

  it('destroys it on a K, and its passengers survive on 7, broken', () => {
    expect(['a', 'b'].map((key) => shot(aboard).total(2, 8).state(key))).toEqual(['lost', 'lost']);
    expect(shot(aboard).total(2, 7).unit('b')).toMatchObject({ broken: true, carrier: null, at: 7 });
  });
});

describe('two wagons', () => {
  const pair = (more = {}) =>
    start({ blue: { a: wagon(0, { pointsLost: 6 }), b: wagon(0, { pointsLost: 2 }), ...more }, red: FAR_OFF });
  const toTheEnd = (game) => {
    while (game.position.turn === 1 && game.due !== 'blue merge') game.decline();
    return game;
  };

  it('that spend a whole turn in one hex may become one with full movement', () => {
    const game = toTheEnd(pair()).act('merge');
    expect([game.unit('a').pointsLost, game.state('b'), game.position.turn]).toEqual([0, 'withdrawn', 2]);
    expect(toTheEnd(pair()).act('keep').unit('b')).toMatchObject({ fate: 'present', pointsLost: 2 });
  });

  it('keep the loaded one', () =>
    expect(
      toTheEnd(pair({ c: { at: 0, carrier: 'b' } }))
        .act('merge')
        .state('a'),
    ).toBe('withdrawn'));

  it('may not if one has only just come', () =>
    expect(toTheEnd(pair({ b: wagon(1) }).move('b', 0)).position.turn).toBe(2));
});
