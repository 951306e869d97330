import { describe, expect, it } from 'vitest';
import { start } from '../support/game.ts';

const forces = { blue: { a: { at: 0 }, b: { at: 0 }, c: { at: 0 } }, red: { x: { at: 7 } } };

describe('a turn', () => {
  it('goes from side to side, and one side carries on when the other is done', () => {
    const game = start(forces);
    expect(game.activate('a').act('end').due).toBe('red pick');
    expect(game.activate('x').act('end').due).toBe('blue pick');
    expect(game.activate('b').act('end').due).toBe('blue pick');
    expect(game.position.turn).toBe(1);
    expect(game.activate('c').act('end').position.turn).toBe(2);
  });

  it('activates each group once', () => {
    const game = start({ blue: forces.blue }).activate('a').act('end');
    expect(game.named('activate')).toEqual(['b', 'c']);
    expect(game.refusal('activate', { unit: 'a' })).toBe('activated');
    expect(game.endTurn().named('activate')).toEqual(['a', 'b', 'c']);
  });

  it('is over for a side that passes', () => {
    const game = start({ ...forces, red: { x: { at: 7 }, y: { at: 7 } } }).act('pass');
    expect(game.activate('x').act('end').due).toBe('red pick');
    expect(game.act('pass').position.turn).toBe(2);
  });

  it.each([
    [undefined, 'blue red blue red'],
    ['red', 'red blue red blue'],
  ])('with "first" %s is started by %s', (first, starters) => {
    const game = start({ ...forces, first });
    const seen = [game.due, game.endTurn().due, game.endTurn().due, game.endTurn().due];
    expect(seen.join(' ').replaceAll(' pick', '')).toBe(starters);
  });

  it('takes no answer from the wrong side, nor for the enemy’s groups', () => {
    const game = start(forces);
    expect(game.match.give({ side: 1, action: { verb: 'pass' } })?.key).toBe('refusal.notNow');
    expect(game.refusal('activate', { unit: 'x' })).toBe('notNow');
  });
});
