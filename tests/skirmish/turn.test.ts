import { describe, expect, it } from 'vitest';
import { FAIL, OUT, PASS, row, STUNNED, start, unarmed } from '../support/skirmish.ts';

describe('a turn', () => {
  const facing = () => start({ blue: { a: { at: 0 }, b: { at: 1 }, c: { at: 2 } }, red: { x: unarmed(44) } });

  it('goes from side to side, one figure at a time, until all have acted', () => {
    const game = facing();
    const order = ['a', 'x', 'b', 'c'].map((unit) => game.do(unit, 'end').due);
    expect([order, game.position.turn]).toEqual([['red pick', 'blue pick', 'blue pick', 'red pick'], 2]);
  });

  it('activates a figure once, with three points', () => {
    const game = facing().do('a', 'lie');
    expect([game.points, game.act('stand').points, game.act('lie').due]).toEqual([2, 1, 'red pick']);
    expect(game.do('x', 'end').named('select')).toEqual(['b', 'c']);
  });

  it('lets a figure be put down until he does something', () => {
    const game = facing().select('a').act('put-down');
    expect(game.named('select')).toEqual(['a', 'b', 'c']);
    expect(game.do('b', 'lie').verbs).not.toContain('put-down');
  });

  it('leaves on watch all of a side that passes', () => {
    const game = facing().act('pass');
    expect([game.due, ...['a', 'b', 'c'].map((key) => game.unit(key).watching)]).toEqual([
      'red pick',
      true,
      true,
      true,
    ]);
  });

  it('takes a stunned figure’s next activation, in this turn or the one after', () => {
    const red = { x: unarmed(5), y: unarmed(44) };
    const early = start({ blue: { a: { at: 0 } }, red })
      .fire('a', 'x')
      .each(PASS, FAIL, STUNNED)
      .act('end');
    expect([early.named('select'), early.nextTurn().state('x')]).toEqual([['y'], 'whole']);

    const late = start({ first: 'red', blue: { a: { at: 0 } }, red }).do('x', 'end');
    late.fire('a', 'x').each(PASS, FAIL, STUNNED).nextTurn();
    expect([late.state('x'), late.nextTurn().state('x')]).toEqual(['stunned', 'whole']);
  });
});

describe('morale', () => {
  const shot = (red, ground = row({})) =>
    start({ ground, blue: { a: { at: 0 } }, red })
      .fire('a', 'x')
      .each(PASS, FAIL, OUT);

  it('is tested by the friends within 10 cm of a man who falls', () =>
    expect(shot({ x: unarmed(10), near: unarmed(14), far: unarmed(15) }).passAll()).toEqual(['morale near']));

  it('is one less for a wounded man', () =>
    expect(shot({ x: unarmed(10), y: unarmed(11, { morale: 7, wounded: true }) }).needs).toBe(6));

  it('sends a man who fails running for cover, for the whole of his next activation', () => {
    const game = shot({ x: unarmed(10), y: unarmed(11), z: unarmed(44) }, row({ 8: 'field', 13: 'field' }));
    game.roll(FAIL).act('end').select('y');
    expect([game.verbs, game.destinations('flee')]).toEqual([['flee', 'put-down', 'select'], [13]]);
    expect([game.act('flee', { to: 13 }).due, game.state('y'), game.unit('y').watching]).toEqual([
      'red pick',
      'whole',
      false,
    ]);
  });

  it('is tested each turn, at its best, by a side that has lost half, which withdraws on a failure', () => {
    const red = { w: unarmed(43), x: unarmed(10), y: unarmed(30, { morale: 7 }), z: unarmed(20) };
    const game = shot(red).nextTurn();
    expect(game.due).toBe('blue pick');
    game.do('a', 'reload', { with: 'weapon' }).fire('a', 'z').each(PASS, FAIL, OUT).nextTurn();
    expect([game.due, game.needs, game.roll(7).nextTurn().nextTurn().due]).toEqual(['resolve', 7, 'resolve']);
    expect([game.roll(8).due, game.state('y'), game.position.result.winner]).toEqual(['the end', 'withdrawn', 0]);
  });
});
