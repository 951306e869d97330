import { describe, expect, it } from 'vitest';
import { start } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

const COLUMN = { formation: 'column' };
const MARCH = { formation: 'march' };
const HORSE = { type: 'cavalry' };
const GUNS = { type: 'artillery', formation: 'march' };

/** What the step from hex 0 to hex 1 costs, and whether it disorganises. */
function stepInto(ground: string, foot: object, from = 'open', map = {}) {
  const game = start({
    ground: plain(12, 2, { '0,0': from, '1,0': ground }),
    map,
    blue: { foot: { at: 0, order: 'move', ...foot } },
    red: { foe: { at: 11 } },
  });
  const { paces } = game.toMoves().select('foot').unit('foot');
  const bar = game.refusal('move', { path: [1] });
  if (bar) return bar;
  const after = game.act('move', { path: [1] }).unit('foot');
  return `${paces - after.paces}${after.disorganised ? ' disorganised' : ''}`;
}

describe('terrain', () => {
  it.each([
    ['open field hill bridge', ['1', '1', '1', '1']],
    ['orchard vineyard paddy wood bank dune gully building ford', ['2 disorganised', '2', '2 disorganised', '2']],
    [
      'open+trench open+shell-hole open+barricade open+mines open+wire open+wreck',
      ['2 disorganised', '2', '2 disorganised', '2'],
    ],
    ['forest marsh rocks bunker', ['2 disorganised', '2', 'ground', 'ground']],
    ['water', ['ground', 'ground', 'ground', 'ground']],
    ['wood+wire+barricade', ['2 disorganised', '2', '2 disorganised', '2']],
  ])('%s, for a line, a column, horse and guns', (grounds, costs) => {
    for (const ground of grounds.split(' '))
      expect(
        [{}, COLUMN, HORSE, GUNS].map((foot) => stepInto(ground, foot)),
        ground,
      ).toEqual(costs);
  });

  it.each(['hedge', 'wall', 'stream'])('a %s is difficult to cross, except by road', (kind) => {
    const map = { edges: [{ kind, between: '0,0/1,0' }] };
    expect(stepInto('open', {}, 'open', map)).toBe('2 disorganised');
    expect(stepInto('open+road', {}, 'open+road', map)).toBe('1');
  });
});

describe('a road', () => {
  it.each([
    [MARCH, '1'],
    [{ ...HORSE, ...MARCH }, '1'],
    [GUNS, '1'],
    [{ type: 'brigadier' }, '1'],
    [COLUMN, '2'],
    [HORSE, 'ground'],
  ])('through a forest, for %j: %s', (foot, cost) => expect(stepInto('forest+road', foot, 'open+road')).toBe(cost));

  it('fault 3: is no help between two hexes whose roads do not meet', () => {
    const roads = ['0,0 0,1', '1,0 2,0'].map((path) => ({ kind: 'road', path }));
    expect(stepInto('wood', MARCH, 'open', { roads })).toBe('2');
  });

  it('fault 4: never makes a step cost less than a pace', () => {
    expect(stepInto('bridge+road', MARCH, 'open+road')).toBe('1');
  });
});

it('the listed way keeps a line in order if it can, and any other way may be taken', () => {
  const line = () =>
    start({
      ground: plain(14, 3, { '1,1': 'wood' }),
      blue: { foot: { at: '0,1', order: 'move' } },
      red: { foe: { at: 13 } },
    })
      .toMoves()
      .select('foot');
  expect(line().move('foot', '2,1').unit('foot')).toMatchObject({ disorganised: false, paces: 2 });
  expect(
    line()
      .act('move', { path: ['1,1', '2,1'] })
      .unit('foot'),
  ).toMatchObject({ disorganised: true, paces: 3 });
});
