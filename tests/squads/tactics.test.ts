import { describe, expect, it } from 'vitest';
import { sees } from '../../src/rules/squads/sight.ts';
import { matchOf, range } from '../support/battles.ts';
import { plain } from '../support/hex-game.ts';
import { battleOf, leader, riders, row } from '../support/squads.ts';

/** Blue is played by the tactics, and Red declines everything, for so many turns. */
function played(sketch, seed = 1, turns = 1) {
  const match = matchOf(battleOf({ turns: 4, ...sketch }), seed, 'seeded', ['scripted', 'human']);
  while (match.decision && match.position.turn <= turns) {
    const { actions } = match.decision;
    const action = actions.find(({ verb }) => ['end', 'hold', 'wait'].includes(verb)) ?? actions[0];
    if (!match.playComputer()) match.give({ side: 1, action });
  }
  const unit = (key) => match.position.units.find((one) => one.key === key);
  return {
    unit,
    told: (key) => match.events.filter((event) => event.key === key),
    position: match.position,
    board: match.position.board,
  };
}
const hold = { do: 'hold' };

describe('the scripted player', () => {
  it('goes by cover, and not straight across the open', () => {
    const wheat = Object.fromEntries(range(8, 1).map((column) => [`${column},2`, 'field']));
    const ground = plain(12, 5, { ...wheat, '5,0': 'building' });
    const sketch = {
      ground,
      blue: { a: { at: '0,1', plan: { do: 'advance', at: '9,1' } } },
      red: { x: { at: '5,0', weapons: ['heavy'] } },
    };
    const { told, board, position, unit } = played(sketch, 1, 2);
    const way = told('event.reaches').flatMap(({ path }) => path);
    expect(way.filter((hex) => board.terrain(hex) === 'open' && sees(position, hex, unit('x').at))).toEqual([]);
    expect(board.grid.column(unit('a').at)).toBeGreaterThan(4);
  });

  it('keeps in the saddle the riders who wait to assault, and dismounts those who are only to hold', () => {
    const blue = {
      a: riders(0, { plan: [hold, { do: 'assault', when: { is: 'turn', from: 3 } }] }),
      b: riders(1, { plan: hold }),
    };
    const { unit } = played({ blue, red: { x: { at: 29 } } });
    expect([unit('a').horses, unit('b').horses]).toEqual(['ridden', 'held']);
  });

  it('forms a fire group against a stone building', () => {
    const ground = plain(9, 3, { '6,1': 'building' });
    const blue = { a: { at: '1,0', plan: hold }, b: { at: '1,1', plan: hold }, c: { at: '1,2', plan: hold } };
    expect(played({ ground, blue, red: { x: { at: '6,1' } } }).told('act.fire')[0].company).toHaveLength(2);
  });

  it('takes a leader to the broken, and rallies them', () => {
    const blue = { a: { at: 3, broken: true }, boss: leader(0, 1, { plan: hold }), b: { at: 0, plan: hold } };
    const { told } = played({ ground: row({ 3: 'wood' }), blue, red: { x: { at: 29 } } });
    expect(told('act.rally')).toHaveLength(1);
  });

  it('charges a squad in the open, and not one in a wood', () => {
    const charges = (hex) =>
      played({
        ground: row({ 3: 'field', 8: hex }),
        blue: { a: riders(0, { morale: 8 }) },
        red: { x: { at: 8 } },
      }).told('act.charge');
    expect([charges('open').length, charges('wood').length]).toEqual([1, 0]);
  });

  it('brings a convoy through by the way that the enemy cannot see', () => {
    const screen = Object.fromEntries(range(16).map((column) => [`${column},1`, 'wood']));
    const ground = plain(16, 4, { ...screen, '0,1': 'open', '15,1': 'open' });
    const victory = { exits: [{ name: 'Road', side: 'blue', at: '15,0 15,3', points: 3 }] };
    const sketch = {
      ground,
      victory,
      blue: { a: { at: '0,1', type: 'wagon' } },
      red: { x: { at: '8,0', weapons: ['medium'] } },
    };
    const { unit, board } = played(sketch, 1, 3);
    expect([unit('a').fate, board.grid.label(unit('a').at)]).toEqual(['exited', '15,3']);
  });

  it('tows a gun to its place, and sets it down', () => {
    const blue = { limber: { at: 0, type: 'wagon' }, gun: { at: 0, type: 'gun', plan: { do: 'hold', at: '9,0' } } };
    const { unit } = played({ ground: row({ 20: 'wood' }), blue, red: { x: { at: 29 } } }, 1, 3);
    expect(unit('gun')).toMatchObject({ carrier: null, at: 9 });
  });
});
