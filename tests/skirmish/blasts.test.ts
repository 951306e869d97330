import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { viewOf } from '../../src/engine/view.ts';
import { range } from '../support/battles.ts';
import { FAIL, PASS, row, start, UNHURT, unarmed } from '../support/skirmish.ts';

/** Unarmed enemies in so many hexes from one, each named after its column. */
const crowd = (from, count) => Object.fromEntries(range(count, from).map((at) => [`x${at}`, unarmed(at)]));
const tested = (game) => game.passAll().map((roll) => roll.replace('defence ', ''));

describe('a grenade', () => {
  const thrower = (red, more = {}) => start({ blue: { a: { at: 0, grenades: 2 } }, red, ...more });

  it('goes A and a D10 in cm, and falls short of a hex beyond that', () => {
    const landing = (face) =>
      thrower({ x: unarmed(30) })
        .do('a', 'throw', { to: 5 })
        .each(face, PASS)
        .events('effect.burst')[0].at;
    expect([1, 5, 7, 8, 0].map(landing)).toEqual([2, 4, 4, 5, 5]);
    expect(
      Math.max(
        ...thrower({ x: unarmed(30) })
          .select('a')
          .destinations('throw'),
      ),
    ).toBe(6);
  });

  it('has a radius of 2.5 cm, and takes one off each defence', () => {
    const game = thrower(crowd(2, 5)).do('a', 'throw', { to: 4 }).each(9, PASS);
    expect([game.needs, tested(game)]).toEqual([4, ['x3', 'x4', 'x5']]);
  });

  it('costs a point, and the next takes another to make ready', () => {
    const game = thrower({ x: unarmed(30) })
      .do('a', 'throw', { to: 2 })
      .roll(PASS);
    expect([game.points, game.unit('a').grenades, game.nextTurn().select('a').verbs.includes('throw')]).toEqual([
      2,
      1,
      false,
    ]);
    expect([game.act('reload', { with: 'grenade' }).points, game.verbs.includes('throw')]).toEqual([2, true]);
  });

  it('that misses lands a D10 of cm off, in a random direction', () => {
    const landings = range(6, 1).map((direction) => {
      const game = start({ blue: { a: { at: 10, grenades: 1 } } }).do('a', 'throw', { to: 12 });
      return game.each(FAIL, 0, direction).events('effect.burst')[0].at;
    });
    expect(landings.sort((a, b) => a - b)).toEqual([8, 12, 12, 12, 12, 16]);
  });

  it('leaves no second defence to a man in whose trench it bursts, and one to the man in the next', () => {
    const game = thrower(crowd(2, 2), { ground: row({ 2: 'open+trench', 3: 'open+trench' }) }).do('a', 'throw', {
      to: 2,
    });
    expect([game.each(PASS, FAIL).due, game.each(UNHURT, FAIL).due]).toEqual(['damage x2', 'shelter x3']);
  });

  it('that is fumbled explodes, and calls for a defence test where a bullet would call for damage', () => {
    const fumbled = (face) =>
      start({ blue: { a: { at: 2, grenades: 1 }, b: { at: 0 } } })
        .do('a', 'throw', { to: 4 })
        .each(0, face);
    expect([tested(fumbled(3)), tested(fumbled(8)), tested(fumbled(5))]).toEqual([['b'], ['a'], []]);
  });
});

it('a fumbled grenade that hurts no friend scatters like any miss', () => {
  const fumbled = (face) =>
    start({ blue: { a: { at: 2, grenades: 1 } } })
      .do('a', 'throw', { to: 4 })
      .each(0, face).due;
  expect([1, 3, 9].map(fumbled)).toEqual(['scatter a', 'scatter a', 'scatter a']);
});

it('nothing is aimed at the hex of a marker, even in a building', () => {
  const game = start({
    ground: row({ 6: 'bw' }),
    blue: { a: { at: 0, weapon: 'gun' } },
    red: { x: { at: 6, hidden: true } },
  });
  expect(game.select('a').destinations('shell')).toEqual([]);
});

it('the odds of a blast name every friend in it, however crowded it is', () => {
  const game = start({ blue: { a: { at: 0, weapon: 'gun' }, b: { at: 16 } }, red: crowd(17, 7) }).select('a');
  const { units } = oddsOf(game.decision, game.action('fire', { target: 'x20', with: 'weapon', rate: 1, aim: 0 }));
  expect(units.map(({ unit }) => game.position.units[unit].key)).toEqual(['x20', 'x19', 'x21', 'x18', 'x22', 'b']);
});

describe('a mortar', () => {
  const behind = (blue) =>
    start({ ground: row({ 2: 'wood' }), blue: { a: { at: 0, weapon: 'mortar' }, ...blue }, red: crowd(17, 7) });

  it('needs no sight if a friend has it', () =>
    expect([behind({}), behind({ b: { at: 3 } })].map((game) => game.select('a').verbs.includes('shell'))).toEqual([
      false,
      true,
    ]));

  it('has a radius of 5 cm', () =>
    expect(
      tested(
        behind({ b: { at: 3 } })
          .shell('a', 20)
          .roll(PASS),
      ),
    ).toEqual(['x18', 'x19', 'x20', 'x21', 'x22']));
});

it.each([
  ['gun', 2],
  ['heavy-gun', 0],
])('the shell of a %s has a radius of 10 cm, and leaves the man that it hits a defence of %i', (weapon, needs) => {
  const game = start({ blue: { a: { at: 0, weapon } }, red: { x: unarmed(20), y: unarmed(24), z: unarmed(25) } })
    .fire('a', 'x')
    .roll(PASS);
  expect(game.needs).toBe(needs);
  game.each(FAIL, UNHURT);
  expect([game.needs, tested(game)]).toEqual([4, ['y']]);
});

describe('a mine', () => {
  const laid = () =>
    start({ blue: { a: unarmed(9, { mines: 1 }) }, red: { x: unarmed(13), y: unarmed(12) } }).do('a', 'lay', {
      to: 10,
    });

  it('is laid for a point, and the enemy does not see it', () => {
    const { points, position } = laid();
    expect([points, viewOf(position, 0).obstacles.length, viewOf(position, 1).obstacles.length]).toEqual([2, 1, 0]);
  });

  it('bursts under an enemy, once, with a radius of 5 cm; and not under a friend', () => {
    const game = laid().move('a', 10).move('a', 7).move('x', 10);
    expect([game.needs, tested(game), game.position.obstacles]).toEqual([4, ['x', 'y'], []]);
  });
});

it('a flame-thrower ignores cover', () => {
  const game = start({
    ground: row({ 8: 'open+trench' }),
    blue: { a: { at: 0, weapon: 'flame-thrower' } },
    red: { x: unarmed(8) },
  });
  expect([game.fire('a', 'x').needs, game.roll(PASS).needs, game.roll(FAIL).due]).toEqual([5, 4, 'damage x']);
});

describe('a building', () => {
  const red = { x: unarmed(7), near: unarmed(9), far: unarmed(10) };
  const hit = (code = 'bw', weapon = 'piat') =>
    start({ ground: row({ 6: code, 7: code, 8: 'bk' }), blue: { a: { at: 0, weapon } }, red })
      .shell('a', 6)
      .roll(PASS);
  const damaged = (face, ...rest) => hit(...rest).each(FAIL, face);
  const rollsAfter = (game) => {
    const rolls = [];
    while (!game.match.decision) rolls.push(game.due) && game.roll(game.due.startsWith('damage') ? UNHURT : PASS);
    return rolls;
  };

  it('defends with 6 in wood, 7 in stone and 8 in concrete', () =>
    expect(['bw', 'bu', 'bc'].map((code) => hit(code).needs + 3)).toEqual([6, 7, 8]));

  it('is no target for small arms', () =>
    expect(
      start({ ground: row({ 6: 'bw' }), blue: { a: { at: 0, weapon: 'machine-gun' } } }).select('a').verbs,
    ).not.toContain('shell'));

  it('that collapses hurts those in it and all within 5 cm; one that is destroyed, only those in it', () => {
    expect([rollsAfter(damaged(0)), rollsAfter(damaged(1))]).toEqual([['damage x', 'damage near'], ['damage x']]);
    expect([damaged(0).position.state.rubble, damaged(2).position.state.ruins]).toEqual([
      [6, 7],
      [6, 7],
    ]);
  });

  it('that shakes calls for a test of morale, and one that holds for nothing', () =>
    expect([damaged(5).needs, rollsAfter(damaged(8)), rollsAfter(damaged(9))]).toEqual([5, ['morale x'], []]));

  it('that burns calls for a test at one less, and must be left', () => {
    const game = damaged(3);
    expect([game.due, game.needs]).toEqual(['morale x', 4]);
    game.roll(PASS).act('end').select('x');
    expect([game.verbs, game.destinations().includes(6)]).toEqual([['move', 'put-down', 'select'], false]);
  });

  it('of wood is set alight by flames that would have shaken it', () => {
    const fires = (...rest) => damaged(5, ...rest).position.state.fires.length;
    expect([fires('bw', 'flame-thrower'), fires('bu', 'flame-thrower'), fires('bw', 'piat')]).toEqual([1, 0, 0]);
  });

  it('burns for two more turns, keeps everyone out, and is then a ruin', () => {
    const game = start({ ground: row({ 2: 'bw' }), blue: { a: { at: 0, weapon: 'piat' } } })
      .shell('a', 2)
      .each(PASS, FAIL, 4);
    expect([game.nextTurn().nextTurn().reachOf('a'), game.position.state.ruins]).toEqual([1, []]);
    expect([game.nextTurn().position.state.ruins, game.reachOf('a') > 1]).toEqual([[2], true]);
  });
});

it('a bombardment strikes each hex that it names, and no other', () => {
  const triggers = [{ id: 'guns', when: { is: 'turn', from: 1 }, effects: { do: 'bombard', at: '20,0' } }];
  const game = start({ blue: { a: { at: 0 } }, red: crowd(19, 3), triggers });
  expect([game.needs, tested(game)]).toEqual([2, ['x20']]);
});

it('a bombardment strikes a building with nobody in it', () => {
  const triggers = [{ id: 'guns', when: { is: 'turn', from: 1 }, effects: { do: 'bombard', at: '20,0 21,0' } }];
  const game = start({ ground: row({ 20: 'building' }), blue: { a: { at: 0 } }, triggers });
  expect([game.needs, game.passAll()]).toEqual([4, ['walls']]);
});
