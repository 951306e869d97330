import { describe, expect, it } from 'vitest';
import { start } from '../support/battalions.ts';
import { range } from '../support/battles.ts';
import { plain } from '../support/hex-game.ts';

const marching = (foot = {}, { blue = {}, red = {}, ...sketch } = {}) =>
  start({ blue: { foot: { at: 0, order: 'move', ...foot }, ...blue }, red: { foe: { at: 39 }, ...red }, ...sketch })
    .toMoves()
    .select('foot');

describe('a move', () => {
  it.each([
    [{ formation: 'line' }, 6],
    [{ formation: 'column' }, 10],
    [{ formation: 'march' }, 14],
    [{ formation: 'square' }, 2],
    [{ type: 'cavalry' }, 18],
    [{ type: 'artillery', formation: 'limbered' }, 8],
    [{ type: 'artillery', formation: 'unlimbered' }, 1],
    [{ type: 'brigadier' }, 20],
    [{ type: 'divisional', order: null }, 20],
  ])('of %j is %i paces', (foot, paces) => expect(marching(foot).destinations()).toEqual(range(paces, 1)));

  it('pays a pace for each turn, and leaves the unit facing the way it went', () => {
    const game = marching({ at: 10 });
    expect(game.destinations()).toEqual([...range(4, 6), ...range(6, 11)]);
    expect(game.move('foot', 9).unit('foot')).toMatchObject({ paces: 3, facing: 'south-west' });
  });

  it('costs a commander nothing to turn', () => {
    expect(marching({ at: 20, type: 'brigadier' }).destinations()).toContain(0);
  });

  it.each([
    [1, 'south', 5],
    [-1, 'north-east', 5],
    [3, 'north-west', 3],
  ])('may be a turn on the spot, by %i', (by, facing, paces) => {
    expect(marching().act('turn', { by }).unit('foot')).toMatchObject({ at: 0, facing, paces });
  });

  it('may be made in parts, around other units’ moves, until the unit halts', () => {
    const game = marching({}, { blue: { other: { at: 20, order: 'move' } } });
    expect(game.move('foot', 2).move('other', 21).select('foot').destinations().at(-1)).toBe(6);
    expect(game.act('halt').named('select')).toEqual(['other']);
  });

  it('passes through friends and their commanders, and stops on neither', () => {
    const game = marching({}, { blue: { friend: { at: 2 }, chief: { at: 4, type: 'brigadier' } } });
    expect(game.destinations()).toEqual([1, 3, 5, 6]);
    expect(game.refusal('move', { path: [1, 2] })).toBe('occupied');
  });

  it('never comes next to an enemy, but may leave one', () => {
    const game = marching({}, { red: { foe: { at: 4 } } });
    expect([game.destinations(), game.refusal('move', { path: [1, 2, 3] })]).toEqual([[1, 2], 'contact']);
    expect(marching({ at: 3 }, { red: { foe: { at: 4 } } }).destinations()).toEqual([0, 1, 2]);
  });

  it('makes an enemy commander give way, toward his own edge', () => {
    const game = marching({}, { red: { chief: { at: 3, type: 'brigadier' } } }).move('foot', 3);
    expect([game.at('foot'), game.at('chief')]).toEqual(['3,0', '4,0']);
  });

  it.each([
    [{ path: range(7, 1) }, 'far'],
    [{ path: [1, 3] }, 'gap'],
    [{ path: [1, 2], to: 3 }, 'gap'],
    [{ to: 9 }, 'gap'],
  ])('is refused for %j', (details, bar) => expect(marching().refusal('move', details)).toBe(bar));

  it('is only a turn or a change of formation under Hold', () => {
    const game = marching({ order: 'hold' });
    expect([game.verbs, game.refusal('move', { path: [1] })]).toEqual([
      ['end', 'form', 'halt', 'put-down', 'turn'],
      'hold',
    ]);
  });

  it('goes on under the brigade’s order after the brigadier has left by an exit', () => {
    const game = marching(
      { order: null, commander: 'chief' },
      {
        blue: { chief: { at: 9, type: 'brigadier', order: 'move' } },
        victory: { exits: [{ name: 'The road', side: 'blue', at: '9,0', points: 1 }] },
      },
    );
    game.select('chief').act('exit').move('foot', 3).toRecovery();
    expect([game.unit('chief').fate, game.orderOf('foot')]).toEqual(['exited', 'move']);
  });
});

describe('staying put under Move', () => {
  it.each([
    ['a line', {}, {}, 'hesitant'],
    ['a unit 5 paces from the enemy', { at: 34 }, {}, 'hesitant'],
    ['a unit whose Charge order is out of reach', { order: 'charge', target: 'foe' }, {}, 'hesitant'],
    ['a unit 4 paces from the enemy', { at: 35 }, {}, 'steady'],
    ['a unit under Hold', { order: 'hold' }, {}, 'steady'],
    ['a unit that cannot move', {}, { ground: plain(40, 1, { '1,0': 'water' }) }, 'steady'],
    ['an unlimbered battery', { type: 'artillery' }, {}, 'steady'],
    ['a limbered battery', { type: 'artillery', formation: 'march' }, {}, 'hesitant'],
    ['a shaken unit', { morale: 'shaken' }, {}, 'shaken'],
  ])('%s', (_, foot, sketch, morale) => expect(marching(foot, sketch).act('end').unit('foot').morale).toBe(morale));

  it('is not mended by turning, even for a whole move', () => {
    expect(marching().act('turn', { by: 3 }).act('turn', { by: 3 }).unit('foot').morale).toBe('hesitant');
  });

  it('is mended by one pace, or by a change of formation', () => {
    expect(marching().move('foot', 1).act('end').unit('foot').morale).toBe('steady');
    expect(marching().act('form', { formation: 'column' }).act('end').unit('foot').morale).toBe('steady');
  });
});

it('lets a broken brigade move only toward its own edge', () => {
  const blue = { chief: { at: 20, type: 'brigadier' }, fled: { at: 22, commander: 'chief', morale: 'routed' } };
  const game = marching({ at: 10, commander: 'chief' }, { blue });
  expect([game.destinations(), game.refusal('move', { path: [11] })]).toEqual([range(4, 6), 'broken']);
  const third = { at: 24, commander: 'chief' };
  expect(marching({ at: 10, commander: 'chief' }, { blue: { ...blue, third } }).destinations()).toContain(11);
});
