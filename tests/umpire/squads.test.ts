import { describe, expect, it } from 'vitest';
import { FAR_OFF, riders, start } from '../support/squads.ts';

/** A ruling about units, which it names by their ids in the scenario. Gives the key of any refusal. */
function rule(game, { unit, target, ...ruling }) {
  const ids = { unit: game.unit(unit).id, ...(target && { target: game.unit(target).id }) };
  return game.match.give({ ruling: { ...ruling, ...ids } })?.key;
}

const facing = (a = {}) => start({ blue: { a: { at: 0, ...a }, b: { at: 1 } }, red: { x: { at: 5 } } });

describe('out of sequence', () => {
  it('a unit fires, even again, and the phase goes on', () => {
    const game = facing().fire('a', 'x').total(12);
    rule(game, { do: 'act', unit: 'a', way: 'fire', target: 'x' });
    expect([game.due, game.total(12).phase, game.named('select')]).toEqual(['fire a', 'blue prep', ['b']]);
  });

  it('riders charge in the enemy’s turn, are fired on, and are blown', () => {
    const game = facing({ horses: 'ridden' }).until('red prep');
    rule(game, { do: 'act', unit: 'a', way: 'move' });
    expect(game.act('charge', { to: 5, from: 'west' }).due).toBe('red intercept');
    game.hold().total(12).act('move', { to: 7 }).hold().act('end');
    expect([game.phase, game.unit('a').blown]).toEqual(['red prep', true]);
  });

  it('a broken unit tries to rally, with no leader', () => {
    const game = start({ blue: { a: { at: 0, broken: true }, b: { at: 1 } }, red: FAR_OFF });
    expect(rule(game, { do: 'act', unit: 'b', way: 'rally' })).toBe('umpire.notBroken');
    rule(game, { do: 'act', unit: 'a', way: 'rally' });
    expect(game.total(7).state('a')).toBe('good');
  });
});

it('riders who are moved in the middle of a charge make no impact', () => {
  const game = start({ blue: { a: riders(0), b: { at: 20 } }, red: { x: { at: 6 } } }).charge('a', 6);
  rule(game, { do: 'move', unit: 'a', at: 12 });
  expect([game.due, game.at('a'), game.position.state.run]).toEqual(['blue moves', '12,0', []]);
});

it('a unit is not put among the enemy', () =>
  expect(rule(facing(), { do: 'move', unit: 'a', at: 5 })).toBe('umpire.flaw.enemyThere'));

it('cover and range can be overruled', () => {
  const game = facing();
  rule(game, { do: 'overrule', unit: 'a', target: 'x', matter: 'cover', verdict: 'heavy' });
  rule(game, { do: 'overrule', unit: 'a', target: 'x', matter: 'range', verdict: 'adjacent' });
  expect([game.fire('a', 'x').column, game.wanted.modifiers]).toEqual([8, { 'cover.building': 3 }]);
});

it('a party’s points can be set', () => {
  const game = facing().until('movement').select('a');
  rule(game, { do: 'allow', unit: 'a', left: 2 });
  expect(game.destinations()).toEqual([1, 2]);
});
