import { describe, expect, it } from 'vitest';
import { assaulting, facing, formation, start } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';

/** A ruling about units, which it names by their ids in the scenario. Gives the key of any refusal. */
function rule(game, { unit, target, ...ruling }) {
  const ids = { unit: game.unit(unit).id, ...(target && { target: game.unit(target).id }) };
  return game.match.give({ ruling: { ...ruling, ...ids } })?.key;
}

const waiting = (foot = {}, foe = {}) =>
  start({ blue: formation(8, { foot: { at: 10, ...foot } }), red: { foe: { at: 11, ...foe } } }).initiative();

describe('out of sequence', () => {
  it('a formation is activated with no roll, and keeps its try', () => {
    const game = waiting();
    rule(game, { do: 'act', unit: 'foot', way: 'activate' });
    expect(game.due).toBe('blue marking');
    expect(game.endMoves().named('activate')).toEqual(['boss']);
  });

  it('a unit fires or assaults, and the turn goes on from where it was', () => {
    const game = waiting();
    rule(game, { do: 'act', unit: 'foe', way: 'fire', target: 'foot' });
    expect(game.total(7).total(9).status('foot')).toBe('shaken');
    rule(game, { do: 'act', unit: 'foe', way: 'assault', target: 'foot' });
    expect([game.total(9).at('foe'), game.due]).toEqual(['10,0', 'blue choose']);
  });

  it('a unit moves, and draws a reaction that costs the enemy none in the next activation', () => {
    const game = waiting({}, { at: 13 });
    rule(game, { do: 'act', unit: 'foot', way: 'move' });
    game.act('move', { to: 12 }).act('volley').total(2).act('end');
    expect([game.due, game.unit('foe').reacted, game.unit('foot').moved]).toEqual(['blue choose', false, false]);
  });

  it.each([
    [{ column: true }, {}, 'fire', 'refusal.cannotFire'],
    [{ type: 'artillery' }, {}, 'assault', 'refusal.cannotAssault'],
    [{}, { at: 12 }, 'assault', 'umpire.outOfReach'],
  ])('%j against %j may not %s', (foot, foe, way, refusal) =>
    expect(rule(waiting(foot, foe), { do: 'act', unit: 'foot', way, target: 'foe' })).toBe(refusal),
  );
});

it('sight, range, cover and the arc can be overruled', () => {
  const game = facing({ type: 'artillery', strength: 2 }, { at: 17 }, { ground: plain(30, 1, { '12,0': 'wood' }) });
  for (const [matter, verdict] of Object.entries({ sight: 'clear', range: 'close', cover: 'heavy' }))
    rule(game, { do: 'overrule', unit: 'foot', target: 'foe', matter, verdict });
  expect(game.select('foot').act('fire', { target: 'foe' }).wanted.modifiers).toEqual({
    'fire.close': 2,
    'fire.cover': -2,
  });
  const assault = assaulting();
  rule(assault, { do: 'overrule', unit: 'foe', target: 'foot', matter: 'arc', verdict: 'aside' });
  expect(assault.wanted.modifiers['assault.flank']).toBe(2);
});

describe('in the middle of an assault', () => {
  it('a defender that is moved away before the roll leaves nothing to fight', () => {
    const game = assaulting();
    rule(game, { do: 'move', unit: 'foe', at: 20 });
    expect([game.due, game.at('foot')]).toEqual(['red choose', '12,0']);
  });

  it('one that is moved after it still takes its check, and nobody falls back or advances', () => {
    const game = assaulting().total(9);
    rule(game, { do: 'move', unit: 'foe', at: 20 });
    expect([game.total(8).status('foe'), game.at('foe'), game.at('foot')]).toEqual(['shaken', '20,0', '12,0']);
    expect(game.events('umpire.calledOff')).toHaveLength(1);
  });
});

it('a unit cannot be made routed, but can be removed, and then comes back disorganised at worst', () => {
  const game = assaulting({}, { status: 'disorganised' }, { red: { other: { at: 29 } } }).total(12);
  expect(rule(game, { do: 'change', unit: 'foot', traits: { status: 'routed' } })).toBe('flaw.routed');
  rule(game, { do: 'restore', unit: 'foe', at: 20 });
  expect(game.status('foe')).toBe('disorganised');
});
