import { describe, expect, it } from 'vitest';
import { start } from '../support/game.ts';
import { activated, duel, hit } from '../support/situations.ts';
import type { Json } from '../support/sketch.ts';

const entering = (obstacle: string, group: Json = {}) =>
  activated(`open open+${obstacle} open open`, { type: 'tracked', ...group }).act('move', { to: 2 });

describe('mined ground', () => {
  it.each([
    ['mines', '', 3],
    ['mines', 'sapper', 2],
    ['traps', '', 2],
    ['traps', 'sapper', 2],
  ])('%s test the experience of a group with skills "%s" against %i', (obstacle, skills, needs) => {
    const game = entering(obstacle, { skills, experience: 'green', morale: 'fanatic' });
    expect(game.wanted).toMatchObject({ key: `roll.${obstacle}`, die: 'weak', dice: 3, needs });
    expect([game.score(0, needs, 0).group('group').at, game.stateOf('group'), game.orders]).toEqual([2, 'unharmed', 2]);
  });

  it.each([
    ['unharmed', 'stressed'],
    ['stressed', 'shocked'],
  ])('on a failure leaves the %s %s in that zone, and ends the activation', (state, after) => {
    const game = entering('mines', { state }).scoreAll(2);
    expect([game.group('group').at, game.stateOf('group'), game.position.turn]).toEqual([1, after, 2]);
  });

  it('makes a shocked group take a survival test against 1 instead', () => {
    const failed = () => entering('mines', { state: 'shocked' }).score(2);
    expect(failed().wanted).toMatchObject({ key: 'roll.survival', needs: 1 });
    expect(failed().score(0).stateOf('group')).toBe('out');
    expect(failed().score(1).due).toBe('roll.fallBack');
  });

  it('is not tested on leaving', () => {
    expect(activated('open+mines open').act('move', { to: 1 }).due).toBe('blue orders');
  });
});

describe('traps', () => {
  it('are unknown to the enemy until entered, and then stay', () => {
    const game = activated('open open+traps open');
    expect([game.obstaclesIn(1, game.view(0)), game.obstaclesIn(1, game.view(1))]).toEqual([[], ['traps']]);
    game.act('move', { to: 2 }).scoreAll(2);
    expect(game.obstaclesIn(1, game.view(0))).toEqual(['traps']);
    expect(game.act('move', { to: 1 }).due).toBe('roll.traps');
  });

  it('let their own side pass, and stay secret', () => {
    const game = start({ ground: 'open open+traps open', red: { owner: { at: 0 } } })
      .activate('owner')
      .act('move', { to: 2 });
    expect([game.due, game.obstaclesIn(1, game.view(0))]).toEqual(['red orders', []]);
  });

  it('protect nobody while they are secret, which would betray them', () => {
    expect(hit(1, { ground: 'open+traps', target: { type: 'cavalry' } }).wanted.needs).toBe(3);
    const tie = duel({ ground: 'open+traps' }).act('charge', { target: 'target' }).scoreAll(2).scoreAll(0).scoreAll(0);
    expect(tie.events('effect.tie.even')).toHaveLength(1);
  });
});
