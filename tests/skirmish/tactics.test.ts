import { describe, expect, it } from 'vitest';
import { spotOf } from '../../src/rules/skirmish/ground.ts';
import { faceStruck, headingOf } from '../../src/rules/skirmish/headings.ts';
import { matchOf } from '../support/battles.ts';
import { plain } from '../support/hex-game.ts';
import { battleOf, row, unarmed } from '../support/skirmish.ts';

/** Blue is played by the tactics, and Red declines everything, for so many turns. */
function played(sketch, turns = 1, seed = 1) {
  const match = matchOf(battleOf({ turns: 6, ...sketch }), seed, 'seeded', ['scripted', 'human']);
  while (match.decision && match.position.turn <= turns) {
    const { actions } = match.decision;
    const action = actions.find(({ verb }) => ['end', 'hold', 'pass'].includes(verb)) ?? actions[0];
    if (!match.playComputer()) match.give({ side: 1, action });
  }
  const { position } = match;
  const unit = (key) => position.units.find((one) => one.key === key);
  return {
    unit,
    told: (key) => match.events.filter((event) => event.key === key),
    position,
    grid: position.board.grid,
  };
}
const hold = { do: 'hold' };

describe('the scripted player', () => {
  it('ends each dash in cover, under the eyes of a machine gun', () => {
    const ground = plain(30, 5, { '5,1': 'open+shell-hole', '10,3': 'open+shell-hole', '17,2': 'open+trench' });
    const blue = { a: unarmed('0,2', { plan: { do: 'advance', at: '17,2' } }) };
    const { told, position } = played({ ground, blue, red: { x: { at: '24,2', weapon: 'machine-gun' } } }, 2);
    const halts = told('effect.arrives').map(({ at }) => spotOf(position, at).cover);
    expect(halts).toEqual(['heavy', 'heavy']);
  });

  it('keeps a point where it waits for an enemy, and fires when he comes', () => {
    const sketch = { ground: row({ 5: 'wood' }), blue: { a: { at: 0, plan: hold } }, red: { x: { at: 7 } } };
    const match = matchOf(battleOf(sketch), 1, 'seeded', ['scripted', 'human']);
    while (match.playComputer());
    expect(match.position.units[0].watching).toBe(true);
    match.give({ side: 1, action: { verb: 'select', unit: 1 } });
    match.give({ side: 1, action: match.decision.actions.find(({ to }) => to === 3) });
    while (match.playComputer());
    expect(match.events.filter(({ key }) => key === 'act.react')).toHaveLength(1);
  });

  it('throws a grenade at a man in a trench, and shoots one in the open', () => {
    const attack = (hex) =>
      played({
        ground: row({ 3: hex }),
        blue: { a: { at: 0, weapon: 'repeater', grenades: 1, plan: hold } },
        red: { x: { at: 3 } },
      });
    expect([attack('open+trench').told('act.throw').length, attack('open').told('act.fire').length]).toEqual([1, 1]);
  });

  it('brings a rocket round to a tank’s flank', () => {
    const blue = { a: { at: '4,8', weapon: 'panzerschreck', weaponState: 'unloaded', plan: { do: 'assault' } } };
    const red = { x: { at: '10,6', type: 'heavy-tank', weapon: 'none', second: 'none' } };
    const { unit, grid, told } = played({ ground: plain(20, 13), blue, red }, 3);
    expect(faceStruck(grid, unit('x').at, headingOf(unit('x')), unit('a').at)).not.toBe('front');
    expect(told('act.fire').length).toBeGreaterThan(0);
  });

  it('turns a vehicle about, and drives it to its goal', () => {
    const blue = { v: { at: '20,4', type: 'jeep', plan: { do: 'hold', at: '2,4' } } };
    const { unit, grid } = played({ ground: plain(45, 9), blue, red: { x: unarmed('44,0') } }, 4);
    expect(grid.column(unit('v').at)).toBeLessThan(5);
  });

  it('rides while the enemy is far, and gets out when he is in sight', () => {
    const plan = { do: 'advance', at: '40,1' };
    const blue = { v: { at: '0,1', type: 'truck', plan }, a: { at: '0,1', carrier: 'v', plan } };
    const isAboard = (at) => played({ ground: plain(45, 3), blue, red: { x: { at } } }).unit('a').carrier !== null;
    expect([isAboard('44,0'), isAboard('10,0')]).toEqual([true, false]);
  });

  it('throws no grenade that would catch a friend', () => {
    const blue = {
      a: { at: 0, weapon: 'none', grenades: 1, plan: hold },
      b: unarmed(2, { plan: hold, stunned: true }),
    };
    expect(
      played({ blue, red: { x: unarmed(3) } })
        .told('act.throw')
        .filter(({ at }) => at <= 3),
    ).toEqual([]);
  });
});
