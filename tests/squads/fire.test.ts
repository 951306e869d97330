import { describe, expect, it } from 'vitest';
import { plain } from '../support/hex-game.ts';
import { leader, riders, row, start } from '../support/squads.ts';
import { trueOddsPresuming } from '../support/true-odds.ts';

describe('firepower', () => {
  const columnAt = (at, firer = {}) =>
    start({ blue: { a: { at: 0, ...firer } }, red: { x: { at, range: 1 } } }).fire('a', 'x').column;

  it('is doubled at one hex, and halved beyond range up to twice range', () => {
    expect([1, 2, 6, 7, 12].map((at) => columnAt(at))).toEqual([8, 4, 4, 2, 2]);
    expect(start({ blue: { a: { at: 0 } }, red: { x: { at: 13 } } }).phase).toBe('blue movement');
  });

  it('counts each machine gun by its own range', () => {
    expect([6, 7, 13, 24].map((at) => columnAt(at, { weapons: ['medium'] }))).toEqual([8, 6, 2, 2]);
    expect([columnAt(8, { weapons: ['light'] }), columnAt(16, { weapons: ['heavy'] })]).toEqual([4, 6]);
  });

  it('is half for a half-squad, and for riders, who never use their machine guns', () =>
    expect([columnAt(3, { type: 'half' }), columnAt(3, { horses: 'ridden', weapons: ['medium'] })]).toEqual([2, 2]));

  it('is halved after moving, but not for a unit that waited', () => {
    const game = start({ blue: { a: { at: 0 }, b: { at: 4 } }, red: { x: { at: 6, range: 1 } } })
      .move('a', 1)
      .until('advancing');
    expect([game.fire('a', 'x').column, game.total(12).fire('b', 'x').column]).toEqual([2, 4]);
  });
});

describe('a fire group', () => {
  const line = (more = {}) =>
    start({
      blue: { a: { at: 0 }, b: { at: 0 }, c: { at: 1 }, d: { at: 2 }, e: { at: 4 }, ...more },
      red: { x: { at: 6 } },
    });

  it('starts with a whole hex, and grows by a chain of adjacent ones', () => {
    const game = line().select('a');
    expect([game.named('leave'), game.named('join'), game.named('select')]).toEqual([['a', 'b'], ['c'], ['d', 'e']]);
    expect(game.act('join', { unit: 'c' }).act('join', { unit: 'd' }).act('fire', { target: 'x' }).column).toBe(16);
    expect(game.total(12).named('select')).toEqual(['e']);
  });

  it('loses those beyond a link that is taken out', () => {
    const game = line().select('a').act('join', { unit: 'c' }).act('join', { unit: 'd' }).act('leave', { unit: 'c' });
    expect(game.named('leave')).toEqual(['a', 'b']);
  });

  it('has a leader’s modifier only if each of its hexes has one, and he has then fired', () => {
    const led = (more) => line({ captain: leader(0, 2), ...more }).select('a');
    expect(led().act('fire', { target: 'x' }).wanted.modifiers).toEqual({ 'led.by': -2 });
    expect(led().act('join', { unit: 'c' }).act('fire', { target: 'x' }).wanted.modifiers).toEqual({});
    const both = led({ sergeant: leader(1, 1) })
      .act('join', { unit: 'c' })
      .act('fire', { target: 'x' });
    expect(both.wanted.modifiers).toEqual({ 'led.by': -1 });
    expect(both.total(12).until('movement').named('select')).toEqual(['d', 'e']);
  });

  it('leaves out a member that cannot see the target, who keeps its shot', () => {
    const game = start({
      ground: plain(8, 3, { '1,1': 'wood' }),
      blue: { a: { at: '0,0' }, b: { at: '0,1' } },
      red: { x: { at: '5,0' }, y: { at: '0,2' } },
    });
    expect(game.select('a').act('join', { unit: 'b' }).act('fire', { target: 'x' }).column).toBe(4);
    expect(game.total(12).named('select')).toEqual(['b']);
  });
});

it.each(['field', 'wood', 'forest', 'building'])('a %s blocks sight, but is seen into', (terrain) => {
  const game = start({
    ground: row({ 2: terrain }),
    blue: { a: { at: 0 } },
    red: { x: { at: 2 }, y: { at: 3 } },
  }).select('a');
  expect([game.named('fire'), game.refusal('fire', { target: 'y' })]).toEqual([['x'], 'sight']);
});

describe('the result', () => {
  const stack = (more = {}) =>
    start({
      ground: row({ 3: 'wood' }),
      blue: { a: { at: 0, firepower: 8 } },
      red: { x: { at: 3 }, y: { at: 3, broken: true }, boss: leader(3, 1), ...more },
    })
      .until('prep')
      .fire('a', 'x');
  const states = (game) => ['x', 'y', 'boss'].map((key) => game.state(key));

  it('K kills all in the hex', () => expect(states(stack().total(2))).toEqual(['lost', 'lost', 'lost']));

  it('has the leader check first, who then helps the others; failure breaks, or eliminates the broken', () => {
    const game = stack().total(5);
    expect(game.wanted).toMatchObject({ roll: 'check boss', needs: 8, modifiers: { 'morale.added': 1 } });
    expect(game.total(7).wanted).toMatchObject({ roll: 'check x', modifiers: { 'morale.added': 1, 'led.by': -1 } });
    expect(states(game.total(8, 8))).toEqual(['desperate', 'lost', 'good']);
  });

  it('makes the others check again, unhelped, if the leader fails', () => {
    const game = stack().total(7, 9, 7, 7);
    expect(game.wanted).toEqual({ roll: 'check x', dice: 2, needs: 7, modifiers: {}, factors: {} });
    expect(states(game.total(8, 7))).toEqual(['desperate', 'desperate', 'desperate']);
    expect(game.phase).not.toBe('blue prep');
  });

  it('is read by riders and by men on foot each with their own modifier', () => {
    const game = start({ blue: { a: { at: 0 } }, red: { x: { at: 3 }, horse: riders(3) } }).fire('a', 'x');
    expect([game.wanted.modifiers, game.total(3).state('horse'), game.due]).toEqual([{}, 'lost', 'check x']);
  });

  it('has a preview that agrees with every throw of the real steps', () => {
    const game = start({ blue: { a: { at: 0 } }, red: { x: { at: 3 }, horse: riders(3), boss: leader(3, 1) } }).select(
      'a',
    );
    const odds = trueOddsPresuming([])(game, 'fire', { target: 'x' }, ['firing']);
    expect(Object.keys(odds)).toEqual(['unhurt', 'broken', 'eliminated']);
  });
});

describe('defensive fire', () => {
  const paved = (to) => row(Object.fromEntries(Array.from({ length: to + 1 }, (_, hex) => [hex, 'open+road'])));
  const moved = (ground, to, blue = {}) =>
    start({ ground, blue: { a: { at: 0 }, ...blue }, red: { x: { at: 9 } } })
      .move('a', to)
      .until('defensive')
      .select('x');

  it('hits a mover in any hex of its trail but the first', () => {
    const game = moved(row({}), 3);
    expect([game.destinations('catch'), game.named('fire')]).toEqual([[1, 2], ['a']]);
    expect(game.act('catch', { target: 'a', to: 1 }).wanted.modifiers).toEqual({ 'cover.moving.open': -2 });
  });

  it('begins only where its spending has reached 1 point', () =>
    expect(moved(paved(5), 4).destinations('catch')).toEqual([2, 3]));

  it('hits one that has spent less where it stops', () =>
    expect(moved(paved(5), 1).act('fire', { target: 'a' }).wanted.modifiers).toEqual({ 'cover.moving.open': -2 }));

  it('never hits it where it started, though it passes there again', () => {
    const game = start({ blue: { a: { at: 2 } }, red: { x: { at: 9 } } }).move('a', 1);
    expect([
      game.refusal('move', { path: [2] }),
      game.move('a', 4).until('defensive').select('x').destinations('catch'),
    ]).toEqual(['start', [1, 3]]);
  });

  it('sends those that are broken or killed back to that hex, and leaves the rest where they got to', () => {
    const game = moved(row({ 0: 'wood' }), 4, { b: { at: 0 } })
      .act('catch', { target: 'a', to: 3 })
      .total(8, 9, 4);
    expect([game.at('a'), game.state('a'), game.at('b'), game.state('b')]).toEqual(['3,0', 'desperate', '4,0', 'good']);
    expect(moved(row({}), 4).act('catch', { target: 'a', to: 3 }).total(2).at('a')).toBe('3,0');
  });

  it('spares another stack that passed that way, and takes one that stands there as it finds it', () => {
    const game = start({ blue: { a: { at: 0 }, b: { at: 1 }, c: { at: 3 } }, red: { x: { at: 9 } } })
      .move('a', 4)
      .move('b', 5);
    game.until('defensive').fire('x', 'a', 3).total(4);
    expect([game.state('a'), game.state('b'), game.due]).toEqual(['lost', 'good', 'check c']);
  });

  it('has no figure for moving against a unit that stayed, or once it is over', () => {
    const game = start({ blue: { a: { at: 0 }, b: { at: 5 } }, red: { x: { at: 9 } } }).move('a', 3);
    expect(game.until('defensive').fire('x', 'b').wanted.modifiers).toEqual({});
    expect(game.total(12).until('red prep').fire('x', 'a').wanted.modifiers).toEqual({});
  });
});

describe('guns and armour', () => {
  const duel = (red = {}, at = 20) =>
    start({
      blue: { gun: { at: 0, type: 'gun' }, a: { at: 0, weapons: ['heavy'] } },
      red: { car: { at, type: 'armour' }, ...red },
    });

  it('only a gun fires on armour, by itself and within its range', () => {
    expect([duel().named('select'), duel({}, 25).phase]).toEqual([['gun'], 'blue movement']);
    expect(duel({ x: { at: 9 } }).select('gun').verbs).not.toContain('join');
  });

  it('a gun kills on 7, which leaves a wreck, and a passenger rolls to survive', () => {
    const shot = (total) =>
      duel({ x: { at: 20, carrier: 'car' }, y: { at: 29 } })
        .fire('gun', 'car')
        .total(total);
    expect(shot(8).state('car')).toBe('good');
    const game = shot(7).total(7);
    expect([game.state('car'), game.state('x'), game.unit('x').carrier]).toEqual(['lost', 'desperate', null]);
    expect(game.position.obstacles).toMatchObject([{ kind: 'wreck', hex: 20 }]);
  });

  it('small arms kill a passenger, and leave its vehicle alone', () => {
    const game = duel({ x: { at: 10, carrier: 'car' } }, 10)
      .fire('a', 'x')
      .total(2);
    expect([game.state('x'), game.state('car')]).toEqual(['lost', 'good']);
  });

  it('armour fires as 8 at 12 hexes, and a gun as 12 at 24', () => {
    expect(duel({}, 12).until('red prep').fire('car', 'a').column).toBe(8);
    expect(duel({ x: { at: 24 } }).fire('gun', 'x').column).toBe(12);
  });
});

it('a bombardment is fire at its strength, with the hex’s cover', () => {
  const triggers = [
    { id: 'shells', when: { is: 'turn', from: 1 }, effects: { do: 'bombard', at: '3,0', strength: 'heavy' } },
  ];
  const game = start({ ground: row({ 3: 'wood' }), blue: { a: { at: 3 } }, red: { x: { at: 9 } }, triggers });
  expect([game.column, game.wanted.modifiers]).toEqual([20, { 'cover.wood': 1 }]);
});
