import { describe, expect, it } from 'vitest';
import { viewOf } from '../../src/engine/view.ts';
import { plain } from '../support/hex-game.ts';
import { FAIL, NIGHT, PASS, row, STUNNED, start, unarmed } from '../support/skirmish.ts';

const WOODS = [new Array(45).fill('field').join(' ')];

describe('a move', () => {
  it.each([
    ['10 cm on foot in the clear', {}, plain(45), 4],
    ['20 cm mounted in the clear', { posture: 'mounted' }, plain(45), 8],
    ['A cm in other ground', {}, WOODS, 2],
    ['twice A cm there, mounted', { posture: 'mounted' }, WOODS, 4],
    ['rounded down to hexes', { agility: 7, posture: 'mounted' }, WOODS, 5],
    ['less for a wounded man', { wounded: true }, WOODS, 1],
    ['at least one hex', { agility: 1 }, WOODS, 1],
    ['A cm if any of it is not in the clear', {}, row({ 3: 'field' }), 2],
    ['one hex for a man who crawls', { posture: 'prone' }, plain(45), 1],
  ])('is %s', (_, traits, ground, hexes) =>
    expect(start({ ground, blue: { a: { at: 0, ...traits } } }).reachOf('a', 1)).toBe(hexes),
  );

  it('costs a point, and is made twice at most', () => {
    const game = start({ blue: { a: { at: 0 } } });
    expect([game.reachOf('a'), game.move('a', 4).points, game.move('a', 8).points]).toEqual([8, 2, 1]);
    expect(game.verbs).not.toContain('move');
  });

  it('passes through a friend, but ends in no hex that holds a figure, and crosses no enemy or water', () => {
    const game = start({ ground: row({ 1: 'water' }), blue: { a: { at: 3 }, b: { at: 4 } }, red: { x: unarmed(6) } });
    expect(game.select('a').destinations()).toEqual([2, 5]);
    expect([[4], [4, 5, 6], [2, 1]].map((path) => game.refusal('move', { path }))).toEqual([
      'taken',
      'enemy',
      'ground',
    ]);
  });

  it('takes no rider into a building', () =>
    expect(start({ ground: row({ 2: 'building' }), blue: { a: { at: 0, posture: 'mounted' } } }).reachOf('a')).toBe(1));

  it('leaves a towed weapon behind, where anyone may man it', () => {
    const game = start({ blue: { a: { at: 0, weapon: 'gun' } } }).move('a', 1);
    expect([game.unit('a').weapon, game.verbs.includes('pick-up')]).toEqual(['none', false]);
    expect(game.move('a', 0).act('pick-up', { index: 0 }).unit('a').weapon).toBe('gun');
  });
});

it('a man mounts or dismounts for a point, and his horse waits where he left it', () => {
  const game = start({ blue: { a: { at: 0, posture: 'mounted' } } }).do('a', 'dismount');
  expect([game.points, game.move('a', 2).verbs.includes('mount')]).toEqual([2, false]);
  expect([game.nextTurn().move('a', 1).act('mount').points, game.unit('a').posture]).toEqual([1, 'mounted']);
});

describe('a defensive action', () => {
  const watched = (x = {}, more = {}) =>
    start({ blue: { a: { at: 0 } }, red: { x: { at: 8, weapon: 'submachine-gun', watching: true, ...x } }, ...more });
  const untilContact = (game) => {
    while (game.verbs.includes('react')) game.act('hold');
    return game;
  };

  it('is for a figure that ended with a point unspent', () => {
    const ended = (...verbs) => verbs.reduce((game, verb) => game.do('x', verb), watched({}, { first: 'red' }));
    expect(ended('lie', 'stand', 'end').move('a', 1).due).toBe('red react');
    expect(ended('lie', 'stand', 'lie').move('a', 1).due).toBe('blue act');
  });

  it('is a shot at rate 1 or 2, which is hampered, at an enemy who moves in sight', () => {
    const game = watched().move('a', 4);
    expect(game.decision.actions.flatMap(({ options }) => options?.rate ?? [])).toEqual([2, 1]);
    expect(game.act('react', { with: 'weapon', rate: 2 }).wanted).toMatchObject({ dice: 2, needs: 3 });
    expect(watched({}, { ground: row({ 6: 'wood' }) }).move('a', 4).due).toBe('blue act');
  });

  it('is made once, and the move goes on if it does no harm', () => {
    const game = watched().move('a', 4).act('react', { with: 'weapon', rate: 1 }).roll(FAIL);
    expect([game.at('a'), game.move('a', 5).due]).toEqual(['4,0', 'blue act']);
  });

  it('stops a man whom it stuns', () => {
    const game = watched().move('a', 4).act('react', { with: 'weapon', rate: 1 }).each(PASS, FAIL, STUNNED);
    expect([game.at('a'), game.due]).toEqual(['1,0', 'red pick']);
  });

  it.each([
    [5, 5],
    [6, 4],
  ])('on an enemy who comes into contact, after an agility die of %i, needs %i', (face, needs) => {
    const game = untilContact(watched().move('a', 7)).act('defend', { with: 'weapon', rate: 1 });
    expect([game.at('a'), game.due, game.roll(face).needs]).toEqual(['7,0', 'agility x', needs]);
  });

  it('takes a loaded weapon, and no grenade or mortar', () => {
    for (const x of [
      { weaponState: 'unloaded', grenades: 1 },
      { weapon: 'mortar', at: 20 },
    ])
      expect(watched(x).move('a', 7).due).toBe('blue act');
  });
});

describe('hiding', () => {
  const lurking = (features, more = {}, at = 12) =>
    start({ ground: row(features), blue: { a: { at: 0 } }, red: { x: { at, hidden: true } }, ...more });

  it('costs a point, in cover only, and not in the sight of an enemy within 30 cm', () => {
    const from = (at, features = { 0: 'field' }) =>
      start({ ground: row(features), blue: { a: { at: 0 } }, red: { x: unarmed(at) } }).select('a');
    const games = [from(13), from(12), from(12, { 0: 'field', 5: 'wood' }), from(13, {})];
    expect(games.map(({ verbs }) => verbs.includes('hide'))).toEqual([true, false, true, false]);
    expect([games[0].act('hide').points, games[0].unit('a').hidden]).toEqual([2, true]);
  });

  it('is done behind a hedge, and not in front of it', () => {
    const mayHide = (between) =>
      start({ map: { edges: [{ kind: 'hedge', between }] }, blue: { a: { at: 1 } } })
        .select('a')
        .verbs.includes('hide');
    expect(['1,0/2,0', '0,0/1,0'].map(mayHide)).toEqual([true, false]);
  });

  it('shows the enemy only a marker, which cannot be shot at', () => {
    const game = start({
      blue: { a: { at: 0 } },
      red: { x: { at: 5, hidden: true, weapon: 'bazooka', wounded: true } },
    });
    expect(viewOf(game.position, 0).units[1]).toMatchObject({ weapon: null, wounded: false });
    expect(game.barTo('a', 'x')).toBe('hidden');
  });

  it.each([
    ['at 30 cm', {}, 12, 5],
    ['further off', {}, 13, 4],
    ['in a thicket', { 12: 'wood' }, 12, 3],
    ['in a building', { 12: 'building' }, 12, 2],
    ['in a forest', { 13: 'forest' }, 13, 2],
  ])('is seen through, %s, for a point and a die at or under the difficulty', (_, features, at, needs) => {
    const isSeen = (face) => !lurking(features, {}, at).do('a', 'spot', { target: 'x' }).roll(face).unit('x').hidden;
    expect([needs, needs + 1, 0].map(isSeen)).toEqual([true, false, false]);
    expect(lurking(features, {}, at).do('a', 'spot', { target: 'x' }).points).toBe(2);
  });

  it('adds 1 to the spotter’s die at night', () => {
    const isSeen = (face) =>
      !lurking({}, { triggers: NIGHT }).do('a', 'spot', { target: 'x' }).roll(face).unit('x').hidden;
    expect([4, 5].map(isSeen)).toEqual([true, false]);
  });

  it('ends on firing, on moving in the open, and on contact; not on moving in cover', () => {
    const after = (deed) => deed(lurking({ 11: 'field', 12: 'field' }, { first: 'red' })).unit('x').hidden;
    const deeds = [(game) => game.fire('x', 'a'), (game) => game.move('x', 13), (game) => game.move('x', 11)];
    expect(deeds.map(after)).toEqual([false, false, true]);
    expect(lurking({}, {}, 4).move('a', 3).unit('x').hidden).toBe(false);
  });
});
