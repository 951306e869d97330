import { describe, expect, it } from 'vitest';
import { plain } from '../support/hex-game.ts';
import { FAR_OFF, leader, riders, row, start } from '../support/squads.ts';
import { trueOddsPresuming } from '../support/true-odds.ts';

describe('a broken unit', () => {
  /** Where it is after the rout phase, or `lost`. */
  function fateOf(features, at, enemy = 0, unit = {}) {
    const game = start({
      ground: row(features),
      blue: { a: { at: enemy } },
      red: { x: { at, broken: true, ...unit }, ...FAR_OFF },
    });
    game.until('advance');
    return game.state('x') === 'lost' ? 'lost' : game.unit('x').at;
  }

  it('stays in cover, out of sight, or beyond the enemy’s range', () =>
    expect([fateOf({ 3: 'field' }, 3), fateOf({ 2: 'field', 9: 'wood' }, 3), fateOf({ 9: 'wood' }, 7)]).toEqual([
      3, 3, 7,
    ]));

  it('routs from the open within sight and range to the nearest wood or building', () =>
    expect([fateOf({ 8: 'building', 10: 'wood' }, 6), fateOf({ 4: 'field', 7: 'wood' }, 3)]).toEqual([8, 7]));

  it('routs from beside an enemy, even out of a wood', () => expect(fateOf({ 1: 'wood', 4: 'wood' }, 1)).toBe(4));

  it('goes 6 points toward one that is further', () => expect(fateOf({ 16: 'wood' }, 6)).toBe(12));

  it('goes to the nearest safe hex if there is none', () => expect(fateOf({}, 6)).toBe(7));

  it('never goes nearer to the enemy', () => expect(fateOf({ 2: 'wood', 1: 'wood', 9: 'wood' }, 3, 4)).toBe(2));

  it('is eliminated if its only way is over open ground under fire, or toward the enemy', () =>
    expect([fateOf({ 6: 'wood' }, 3), fateOf({ 2: 'orchard', 4: 'water' }, 3)]).toEqual(['lost', 'lost']));

  it('is given its owner’s choice among the nearest', () => {
    const ground = plain(8, 3, { '4,0': 'wood', '4,2': 'wood' });
    const game = start({ ground, blue: { a: { at: '0,1' } }, red: { x: { at: '3,1', broken: true } } }).until('rout');
    expect([game.due, game.act('rout', { to: '4,2' }).at('x')]).toEqual(['red rout', '4,2']);
  });

  it('stays by its gun', () => expect(fateOf({}, 3, 0, { type: 'gun' })).toBe(3));
});

describe('an advance and close combat', () => {
  const closing = (blue = {}, red = {}) =>
    start({ blue: { a: { at: 0 }, ...blue }, red: { x: { at: 1 }, ...red, ...FAR_OFF } })
      .until('advance')
      .select('a');
  const fight = (blue, red) => closing(blue, red).act('advance', { to: 1 });

  it('is of one hex, whatever it costs', () => {
    const game = start({ ground: row({ 2: 'wood+2' }), blue: { a: { at: 1, weapons: ['heavy'] } }, red: FAR_OFF });
    expect(game.until('advance').select('a').destinations('advance')).toEqual([0, 2]);
  });

  it('has both sides throw before either dies, without machine guns and with their leaders', () => {
    const game = fight({ b: { at: 0, weapons: ['heavy'] }, boss: leader(0, 1) });
    expect(game.wanted).toMatchObject({ roll: 'melee a', needs: 7, modifiers: { 'led.by': -1 } });
    expect([game.total(8).state('x'), game.wanted]).toMatchObject(['good', { roll: 'melee x', needs: 4 }]);
    expect(['a', 'b', 'boss', 'x'].map((key) => (key === 'a' ? game.total(4) : game).state(key))).toEqual(
      new Array(4).fill('lost'),
    );
  });

  it('goes on, with no fire into it or out of it, and only riders may leave', () => {
    const game = fight({ b: { at: 4 } }, { horse: riders(1) })
      .decline()
      .total(12, 12);
    expect([game.phase, game.named('select')]).toEqual(['red movement', ['foe', 'horse']]);
    expect(game.decline().phase).toBe('red advance');
    expect(game.decline().due).toBe('melee x');
  });

  it('overruns a wagon with no roll', () => expect(fight({}, { x: { at: 1, type: 'wagon' } }).state('x')).toBe('lost'));

  it('has a preview that agrees with every throw of the real steps', () =>
    expect(trueOddsPresuming(['end'])(closing(), 'advance', { to: 1 }, ['wipe']).eliminated).toBeCloseTo(10 / 36));
});
