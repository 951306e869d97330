import { describe, expect, it } from 'vitest';
import { start } from '../support/game.ts';
import { activated, hit } from '../support/situations.ts';
import { openGround, type Sketch } from '../support/sketch.ts';

const leader = (at: number) => ({ at, type: 'character', skills: 'leader' });

describe('activation', () => {
  it.each([1, 2, 3])('gives as many orders as the best die: %i', (best) => {
    const game = start({ blue: { group: { at: 0 } } }).act('activate', { unit: 'group' });
    expect(game.score(1, best, 0).orders).toBe(best);
  });

  it('rolls the side’s dice, as many as the group’s state gives', () => {
    const game = start({
      blueSide: { command: 'poor' },
      blue: { group: { at: 0, experience: 'veteran', state: 'stressed' } },
    });
    expect(game.act('activate', { unit: 'group' }).wanted).toMatchObject({ die: 'weak', dice: 2 });
  });

  it.each([
    [0, 3],
    [2, 3],
    [3, 2],
    [4, 1],
    [7, 1],
  ])('%i zones from the leader, a 3 gives %i', (distance, orders) => {
    expect(activated(openGround(8), {}, { blue: { chief: leader(distance) } }).orders).toBe(orders);
  });

  it('goes by the nearest leader of the group’s own side', () => {
    expect(
      activated(openGround(8), {}, { blue: { far: leader(7), near: leader(3) }, red: { foe: leader(1) } }).orders,
    ).toBe(2);
  });

  it('costs nothing to a side that never had a leader', () => {
    expect(activated(openGround(8), {}, { red: { foe: leader(7) } }).orders).toBe(3);
  });

  it('costs 2 to a side that has lost all its leaders', () => {
    const game = hit(4, { target: leader(1), red: { rest: { at: 5 } } }).scoreAll(0);
    expect(game.stateOf('target')).toBe('out');
    expect(game.activate('rest').orders).toBe(1);
  });
});

describe('a group with no order', () => {
  const straggler = (more: Sketch, best = 0) =>
    start({ ground: openGround(12), ...more, blue: { group: { at: 5 }, ...more.blue } }, { reactions: true }).activate(
      'group',
      best,
    );

  it('may move one zone toward a leader, and do nothing else', () => {
    const game = straggler({ blue: { chief: leader(11) } }, 1);
    expect([game.orders, game.verbs, game.destinations()]).toEqual([0, ['end', 'move'], [6]]);
    expect(game.refusal('move', { path: [4] })).toBe('straggleWay');
    expect(game.refusal('move', { path: [6, 7] })).toBe('tooFar');
    expect(game.act('move', { to: 6 }).due).toBe('blue pick');
  });

  it('may move one zone away from the enemy, who does not react', () => {
    const game = straggler({ red: { foe: { at: 8 } } });
    expect(game.destinations()).toEqual([4]);
    expect(game.refusal('fire', { target: 'foe' })).toBe('straggle');
    expect(game.act('move', { to: 4 }).due).toBe('red pick');
  });

  it('stays put with neither', () => {
    expect(straggler({}).position.turn).toBe(2);
  });
});
