import { describe, expect, it } from 'vitest';
import { isWithinRange, leaderOf } from '../../src/rules/cohesion/formation.ts';
import { troopsOf } from '../../src/rules/cohesion/state.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { matchOf, range } from '../support/battles.ts';
import { battleOf, formation } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';

/** The scripted tactics play Blue, and Red only passes and stands. `watch` sees the match before each answer. */
function played(sketch, seed = 1, watch = (_) => {}) {
  const match = matchOf(battleOf(sketch), seed, 'seeded', ['scripted', 'human']);
  while (match.decision) {
    watch(match);
    const { side, actions } = match.decision;
    if (!match.playComputer())
      match.give({ side, action: actions.find(({ verb }) => /pass|stand|end/.test(verb)) ?? actions[0] });
  }
  return match;
}

const keysOf = ({ events }, key) => events.filter((event) => event.key === key);
const SURE = { command: 5 };

describe('the scripted tactics', () => {
  const paved = Object.fromEntries(range(40).map((column) => [`${column},2`, 'open+road']));
  const plan = { do: 'assault', at: '36,2' };
  const march = {
    turns: 9,
    ground: plain(40, 5, paved),
    blue: formation(
      '1,2',
      { a: { at: '2,2', plan }, b: { at: '1,2', plan }, guns: { at: '0,2', type: 'artillery', plan } },
      SURE,
    ),
    red: { foe: { at: '36,2', strength: 3 } },
  };

  it.each(range(3))('march by road in column, and deploy before the enemy could reach them: seed %i', (seed) => {
    const exposed = [];
    const match = played(march, seed, ({ position }) => {
      const caught = troopsOf(position, 0).filter(
        ({ column, at }) => column && position.board.distance(at, position.units[4].at) <= 6,
      );
      if (position.state.active === null) exposed.push(...caught.map(({ key }) => key));
    });
    expect([keysOf(match, 'act.column').length, keysOf(match, 'act.deploy').length, exposed]).toEqual([3, 3, []]);
    expect(
      Math.max(...keysOf(match, 'event.reaches').flatMap(({ unit, path }) => (unit === 1 ? path.length : []))),
    ).toBeGreaterThan(5);
  });

  const ATTACKER = { plan: { do: 'assault' } };
  const flanksIn = (sketch, seed) =>
    keysOf(played({ ground: plain(14, 9), red: { foe: { at: '8,4' } }, ...sketch }, seed), 'roll.assault').map(
      ({ modifiers }) => modifiers.some(({ id }) => id === 'assault.flank'),
    );

  it('go wide of an enemy who is watching, and then strike his flank', () => {
    const sketch = { turns: 3, blue: formation('2,4', { foot: { at: '4,4', ...ATTACKER } }, SURE) };
    const first = range(6).flatMap((seed) => flanksIn(sketch, seed).slice(0, 1));
    expect(first.length).toBeGreaterThan(2);
    expect(first).not.toContain(false);
  });

  it('pin him with one unit, and strike his flank with another', () => {
    const strong = { strength: 8, ...ATTACKER };
    const blue = formation('4,4', { left: { at: '5,3', ...strong }, right: { at: '5,4', ...strong } }, SURE);
    const first = range(6).flatMap((seed) => flanksIn({ turns: 1, blue }, seed).slice(0, 1));
    expect(first.filter(Boolean).length).toBeGreaterThan(2);
  });

  it('rest a disordered formation that is in no danger before they march it on', () => {
    const worn = { status: 'disordered', plan: { do: 'advance', at: '12,0' } };
    const match = played({
      turns: 4,
      blue: formation(0, { a: { at: 1, ...worn }, b: { at: 2, ...worn } }, SURE),
      red: { foe: { at: 29 } },
    });
    const first = (key) => match.events.findIndex((event) => event.key === key);
    expect(first('act.recover')).toBeGreaterThan(0);
    expect(first('act.activate')).toBeGreaterThan(first('act.recover'));
  });

  it('do not throw a weak unit at a strong one in a building', () => {
    const sketch = {
      turns: 3,
      ground: plain(12, 1, { '6,0': 'building' }),
      blue: formation(2, { foot: { at: 3, strength: 3, plan: { do: 'assault' } } }, SURE),
      red: { foe: { at: 6, strength: 9, cohesion: 10 } },
    };
    expect(keysOf(played(sketch), 'act.assault')).toEqual([]);
  });

  it('leave by an exit, though they reach it with no point to spare', () => {
    const victory = { exits: [{ name: 'The road', side: 'blue', at: '6,0', points: 1 }] };
    const blue = formation(0, { foot: { at: 1, plan: { do: 'exit' } } }, SURE);
    expect(played({ turns: 5, blue, red: { foe: { at: 29 } }, victory }).position.units[1].fate).toBe('exited');
  });

  it('fault 9: get round a U-shaped lake', () => {
    const lake = [
      ...range(5, 1).map((row) => `8,${row}`),
      ...range(3, 5).flatMap((column) => [`${column},1`, `${column},5`]),
    ];
    const ground = plain(20, 7, Object.fromEntries(lake.map((hex) => [hex, 'water'])));
    const blue = formation('6,3', { foot: { at: '7,3', plan: { do: 'hold', at: '11,3' } } }, SURE);
    const { position } = played({ turns: 8, ground, blue, red: { foe: { at: '19,0', type: 'artillery' } } });
    expect(position.board.grid.label(position.units[1].at)).toBe('11,3');
  });

  it('keep nineteen units in twenty in command at Goito', () => {
    const { scenario } = shippedScenarios().find(({ id }) => id === 'cohesion/goito');
    const seen = [];
    for (const seed of range(3)) {
      const match = matchOf(scenario, seed, 'seeded', ['scripted', 'scripted']);
      const { position } = match;
      match.onStep = () => {
        if (position.agenda.at(-1)?.kind !== 'rollCall') return;
        seen.push(...troopsOf(position).map((unit) => isWithinRange(position, leaderOf(position, unit), unit.at)));
      };
      while (match.playComputer());
    }
    expect(seen.length).toBeGreaterThan(300);
    expect(seen.filter(Boolean).length / seen.length).toBeGreaterThan(0.95);
  });
});
