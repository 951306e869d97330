import { describe, expect, it } from 'vitest';
import { FAIL, PASS, start, unarmed } from '../support/skirmish.ts';

/** A ruling about units, which it names by their ids in the scenario. Gives the key of any refusal. */
function rule(game, { unit, target, ...ruling }) {
  const ids = { unit: game.unit(unit).id, ...(target && { target: game.unit(target).id }) };
  return game.match.give({ ruling: { ...ruling, ...ids } })?.key;
}

const facing = (a = {}, x = {}) => start({ blue: { a: { at: 0, ...a }, b: { at: 1 } }, red: { x: { at: 9, ...x } } });

describe('out of sequence', () => {
  it('a figure fires, and the turn goes on', () => {
    const game = facing();
    rule(game, { do: 'act', unit: 'x', way: 'fire', target: 'a' });
    expect([game.due, game.roll(FAIL).due]).toEqual(['shot x', 'blue pick']);
    expect(rule(game, { do: 'act', unit: 'x', way: 'fire', target: 'a' })).toBe('refusal.cannotFire');
  });

  it('a figure has another activation', () => {
    const game = facing().do('a', 'end');
    rule(game, { do: 'act', unit: 'a', way: 'activate' });
    expect([game.due, game.points, game.act('end').due]).toEqual(['blue act', 3, 'red pick']);
  });

  it('a figure tests his morale, and a vehicle does not', () => {
    const game = facing({ type: 'jeep' });
    expect(rule(game, { do: 'act', unit: 'a', way: 'morale' })).toBe('umpire.noMorale');
    rule(game, { do: 'act', unit: 'b', way: 'morale' });
    expect(game.roll(FAIL).state('b')).toBe('shaken');
  });
});

it('a figure who is moved in the middle of a dash stays where he is put', () => {
  const game = facing({}, { watching: true }).move('a', 6);
  rule(game, { do: 'move', unit: 'a', at: 20 });
  expect([game.act('hold').due, game.at('a')]).toEqual(['blue act', '20,0']);
});

it('cover and range can be overruled', () => {
  const game = start({ blue: { a: { at: 0, weapon: 'pistol' } }, red: { x: unarmed(20) } });
  rule(game, { do: 'overrule', unit: 'a', target: 'x', matter: 'cover', verdict: 'heavy' });
  rule(game, { do: 'overrule', unit: 'a', target: 'x', matter: 'range', verdict: 'in' });
  expect([game.fire('a', 'x').needs, game.each(PASS, FAIL).due]).toEqual([4, 'shelter x']);
});

it('a figure’s points can be set', () => {
  const game = facing().do('a', 'lie');
  rule(game, { do: 'allow', unit: 'a', left: 5 });
  expect(game.act('stand').points).toBe(4);
});
