import { describe, expect, it } from 'vitest';
import { activated } from '../support/situations.ts';
import { type Json, openGround } from '../support/sketch.ts';

const reachOver = (ground: string, group: Json = {}) => activated(ground, group).destinations().length;
const all = (hex: string) => new Array(8).fill(hex).join(' ');

describe('zones a move', () => {
  it.each([
    ['infantry', 2, 2, 1],
    ['character', 2, 2, 1],
    ['light', 2, 2, 1],
    ['medium', 2, 2, 1],
    ['cavalry', 3, 3, 1],
    ['tracked', 3, 3, 2],
    ['wheeled', 4, 1, 0],
    ['heavy', 1, 0, 0],
  ])('%s: %i, %i and %i', (type, ...zones) => {
    expect(['open', 'wood', 'forest'].map((terrain) => reachOver(all(terrain), { type }))).toEqual(zones);
  });

  it('go by the worst ground of the move, its start included', () => {
    expect(reachOver('forest open open open', { type: 'cavalry' })).toBe(1);
    expect(reachOver('open open forest open', { type: 'cavalry' })).toBe(1);
    expect(reachOver('open open open wood open', { type: 'wheeled' })).toBe(2);
  });

  it('are none after a 0, whatever the bonuses', () => {
    expect(reachOver('marsh open+road open+road', { type: 'wheeled', skills: 'fast' })).toBe(0);
  });

  it('are very difficult into a zone beside the enemy, but not out of one', () => {
    const beside = (type: string, at: number) =>
      activated(openGround(8), { type, at }, { red: { foe: { at: 3 } } }).destinations();
    expect(beside('infantry', 0)).toEqual([1]);
    expect(beside('infantry', 1)).toEqual([0, 2]);
    expect(beside('tracked', 0)).toEqual([1, 2]);
    expect(beside('wheeled', 1)).toEqual([0]);
    expect(beside('wheeled', 2)).toEqual([0, 1]);
  });
});

describe('a road', () => {
  it('makes the first road zone entered free, and only the first', () => {
    expect(reachOver(all('open+road'))).toBe(3);
    expect(reachOver('open open open+road open+road open+road')).toBe(3);
    expect(reachOver(all('open+road'), { type: 'heavy' })).toBe(2);
  });

  it('cancels the terrain of both zones along it', () => {
    expect(reachOver(all('forest+road'), { type: 'wheeled' })).toBe(5);
    expect(reachOver('open forest+road forest+road', { type: 'wheeled' })).toBe(0);
    expect(reachOver('open+road water+road open+road')).toBe(2);
  });

  it('cancels neither obstacles, wrecks nor the enemy’s nearness', () => {
    const truck = { type: 'wheeled' };
    expect(reachOver('open+road open+road+wire open+road', truck)).toBe(0);
    expect(reachOver(`open+road open+road+wreck ${all('open+road')}`, truck)).toBe(2);
    expect(activated(all('open+road'), truck, { red: { foe: { at: 3 } } }).destinations()).toEqual([1]);
  });

  it.each(['building', 'bunker'])('is a vehicle’s only way into or out of a %s', (terrain) => {
    const tank = { type: 'tracked', skills: 'all-terrain' };
    expect(reachOver(`open ${terrain}`, tank)).toBe(0);
    expect(reachOver(`open+road ${terrain}+road open`, tank)).toBe(1);
  });

  it('fault 3: two road zones whose roads do not meet cost their full terrain', () => {
    const roads = (...paths: string[]) => ({ map: { roads: paths.map((path) => ({ kind: 'track', path })) } });
    const woods = ['forest forest', 'water water'];
    expect(activated(woods, { type: 'wheeled' }, roads('0,0 0,1', '1,0 1,1')).destinations()).toEqual([2]);
    expect(activated(woods, { type: 'wheeled' }, roads('0,0 1,0')).destinations()).toEqual([1]);
  });

  it('fault 4: no stack of discounts makes a move endless', () => {
    const road = new Array(40).fill('wood+road').join(' ');
    expect(reachOver(road, { type: 'wheeled', skills: 'fast all-terrain' })).toBe(6);
    const houseRules = {
      'movement.road': 3,
      'movement.fast': 3,
      'movement.allTerrain': 3,
      'allowance.wheeled.practicable': 6,
    };
    expect(
      activated(road, { type: 'wheeled', skills: 'fast all-terrain' }, { houseRules }).destinations(),
    ).toHaveLength(12);
  });
});

describe('skills', () => {
  it('fast adds a zone only to a move that is all practicable', () => {
    expect(reachOver(all('open'), { skills: 'fast' })).toBe(3);
    expect(reachOver('open wood open open', { skills: 'fast' })).toBe(2);
    expect(reachOver(all('wood+road'), { skills: 'fast' })).toBe(4);
    expect(reachOver(all('wood'), { skills: 'fast all-terrain' })).toBe(3);
  });

  it('all-terrain makes each difficulty a step easier', () => {
    const jeep = { type: 'wheeled', skills: 'all-terrain' };
    expect(['open', 'wood', 'forest'].map((terrain) => reachOver(all(terrain), jeep))).toEqual([4, 4, 1]);
  });
});

describe('a path', () => {
  const game = () => activated([openGround(3), openGround(3)]);

  it('may be another than the one listed', () => {
    const moved = game().act('move', { path: [3, 1] });
    expect(moved.events('event.enters').map(({ at }) => at)).toEqual([3, 1]);
  });

  it.each([[[]], [[2]], [[1, 0]], [[1, 1]], [[99]]])('cannot be %j', (path) => {
    expect(game().refusal('move', { path })).toBe('path');
  });

  it('must end where the action says', () => {
    expect(game().refusal('move', { to: 1, path: [3] })).toBe('path');
  });

  it('is listed round known mines where it can be', () => {
    const tank = activated(['open open+mines open', 'open open open'], { type: 'tracked' });
    expect(tank.action('move', { to: 2 }).path).toEqual([3, 4, 2]);
  });
});
