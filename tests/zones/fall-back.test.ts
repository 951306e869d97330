import { describe, expect, it } from 'vitest';
import { start } from '../support/game.ts';
import { activated } from '../support/situations.ts';
import { type Force, type Json, openGround } from '../support/sketch.ts';

/** Red's target, in zone 1 unless told otherwise, has passed a survival test and is about to roll its fall-back. */
function beaten(target: Json = {}, ground: string | string[] = openGround(7), red: Force = {}) {
  const game = activated(ground, {}, { red: { target: { at: 1, state: 'shocked', ...target }, ...red } });
  game.act('fire', { target: 'target' });
  game.score(3, ...new Array(game.wanted.dice - 1).fill(0));
  while (game.due === 'roll.save' && game.wanted.unit === 'target') game.scoreAll(0);
  game.score(1);
  while (game.due === 'roll.save') game.scoreAll(game.wanted.unit === 'shaken' ? 0 : 3);
  return game;
}

describe('a fall-back', () => {
  it.each([
    ['medium', 1],
    ['heavy', 1],
    ['cavalry', 3],
    ['tracked', 3],
    ['wheeled', 3],
    ['infantry', 2],
    ['character', 2],
    ['light', 2],
  ])('by %s rolls %i average dice', (type, dice) => {
    expect(beaten({ type, experience: 'green' }).wanted).toMatchObject({ key: 'roll.fallBack', die: 'average', dice });
  });

  it('covers from one zone up to the best die, as its owner chooses', () => {
    const game = beaten().score(1, 3);
    expect([game.due, game.verbs, game.destinations('fall-back')]).toEqual(['red fallBack', ['fall-back'], [2, 3, 4]]);
    expect(game.act('fall-back', { to: 3 }).group('target')).toMatchObject({ at: 3, fate: 'present' });
  });

  it('stays on a 0', () => {
    expect(beaten({ at: 2 }).score(0, 0).group('target')).toMatchObject({ at: 2, fate: 'present' });
  });

  it('never goes nearer to the enemy', () => {
    const game = beaten({ at: 3 }).score(2, 2);
    expect([game.destinations('fall-back'), game.refusal('fall-back', { path: [2] })]).toEqual([[4, 5], 'nearerEnemy']);
  });

  it('is neither slowed by hard ground nor sped by a road, but stops at ground that it could not enter', () => {
    const ways = (type: string, ground: string) => beaten({ type }, ground).scoreAll(3).destinations('fall-back');
    expect(ways('infantry', 'open open forest forest forest open')).toEqual([2, 3, 4]);
    expect(ways('infantry', 'open open+road open+road open+road open+road open+road')).toEqual([2, 3, 4]);
    expect(ways('wheeled', 'open open wood wood forest open')).toEqual([2, 3]);
  });

  it('keeps within stacking, and stays when there is no way', () => {
    const game = beaten({ at: 2 }, openGround(7), { a: { at: 3 }, b: { at: 3 }, c: { at: 3 } }).scoreAll(3);
    expect([game.group('target').at, game.due]).toEqual([2, 'blue orders']);
  });

  it('is not hindered by the enemy’s nearness', () => {
    const game = beaten({ type: 'wheeled' }, [openGround(3), 'open open water']).scoreAll(1);
    expect(game.destinations('fall-back')).toEqual([2, 3, 4]);
  });

  it('tests mines', () => {
    const game = beaten({}, 'open open open+mines open').scoreAll(2).act('fall-back', { to: 3 });
    expect(game.wanted).toMatchObject({ key: 'roll.mines', dice: 1, needs: 3 });
    expect(game.score(0).score(0).group('target')).toMatchObject({ at: 2, fate: 'lost' });
  });

  it('draws no reaction', () => {
    const sketch = { blue: { group: { at: 0 }, watcher: { at: 0 } }, red: { target: { at: 1, state: 'shocked' } } };
    const game = start(sketch, { reactions: true }).activate('group').act('fire', { target: 'target' });
    game.score(2, 0, 0, 0).score(0).score(1).score(2, 2).act('fall-back', { to: 3 });
    expect([game.group('target').at, game.due]).toEqual([3, 'blue orders']);
  });

  it('removes a group that ends beside the enemy, unless an unharmed friend is in its zone', () => {
    const stuck = (red: Force) => beaten({}, openGround(7), red).score(0, 0).stateOf('target');
    expect(stuck({})).toBe('out');
    expect(stuck({ friend: { at: 1 } })).toBe('shocked');
    expect(stuck({ shaken: { at: 1 } })).toBe('out');
    expect(stuck({ friend: { at: 2 } })).toBe('out');
  });
});
