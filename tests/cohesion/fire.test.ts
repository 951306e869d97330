import { describe, expect, it } from 'vitest';
import { facing, start } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';

const GUNS = { type: 'artillery', strength: 2 };
const aiming = (foot, at, sketch = {}, foe = {}) => facing(foot, { at, ...foe }, sketch).select('foot');
const firing = (...situation) => aiming(...situation).act('fire', { target: 'foe' });
const over = (features) => ({ ground: plain(30, 1, features) });

describe('who can fire', () => {
  it.each([
    [{}, 11, null],
    [{}, 12, 'range'],
    [GUNS, 15, null],
    [GUNS, 16, 'range'],
    [GUNS, 7, 'arc'],
    [{ type: 'cavalry' }, 11, 'unarmed'],
  ])('%j at %i: %s', (foot, at, bar) => expect(aiming(foot, at).refusal('fire', { target: 'foe' })).toBe(bar));

  it.each([
    ['a wood', over({ '12,0': 'wood' }), 'sight'],
    ['a rise', over({ '12,0': 'hill' }), 'sight'],
    ['friends', { blue: { screen: { at: 12 } } }, 'sight'],
    ['a vineyard', over({ '12,0': 'vineyard' }), null],
    ['a wood, from a hill', over({ '10,0': 'hill', '12,0': 'wood' }), null],
  ])('guns, over %s: %s', (_, sketch, bar) =>
    expect(aiming(GUNS, 14, sketch).refusal('fire', { target: 'foe' })).toBe(bar),
  );

  it('a unit moves or fires, and one that has marked an assault does not fire', () => {
    expect(aiming(GUNS, 14).move('foot', 11).refusal('fire', { target: 'foe' })).toBe('moved');
    expect(firing(GUNS, 14).total(2).named('select')).toEqual(['boss']);
    const marked = facing({}, { at: 11 }).act('assault', { unit: 'foot', target: 'foe' }).select('foot');
    expect(marked.refusal('fire', { target: 'foe' })).toBe('marked');
  });
});

describe('the roll', () => {
  it.each([
    [{ strength: 2 }, 11, {}],
    [{ strength: 8 }, 11, { 'fire.strength': 2 }],
    [{ strength: 2, status: 'disordered' }, 11, { 'fire.status': -2 }],
    [GUNS, 11, { 'fire.close': 2 }],
    [GUNS, 13, {}],
    [GUNS, 14, { 'fire.long': -1 }],
  ])('of %j at %i has %j', (foot, at, modifiers) =>
    expect(firing(foot, at).wanted).toEqual({ roll: 'fire foot', dice: 2, needs: 8, modifiers, factors: {} }),
  );

  it.each(
    Object.entries({
      vineyard: -1,
      orchard: -1,
      wood: -1,
      building: -2,
      'open+trench': -2,
      'wood+trench': -2,
      marsh: undefined,
    }),
  )('at a target in %s has %s for cover', (ground, cover) =>
    expect(firing(GUNS, 12, over({ '12,0': ground })).wanted.modifiers['fire.cover']).toBe(cover),
  );

  it.each([
    ['11,0/12,0', -1],
    ['12,0/13,0', undefined],
    ['10,0/11,0', undefined],
  ])('over a wall at %s has %s for cover', (between, cover) =>
    expect(firing(GUNS, 12, { map: { edges: [{ kind: 'wall', between }] } }).wanted.modifiers['fire.cover']).toBe(
      cover,
    ),
  );

  it.each([
    [8, {}],
    [9, {}],
    [10, { 'check.cc1': 1 }],
    [11, { 'check.cc1': 1 }],
    [12, { 'check.cc2': 2 }],
  ])('of %i calls for a check with %j', (total, modifiers) =>
    expect(firing(GUNS, 12).total(total).wanted).toEqual({
      roll: 'check foe',
      dice: 2,
      needs: 8,
      modifiers,
      factors: {},
    }),
  );

  it('of 7 does nothing', () => expect(firing(GUNS, 12).total(7).due).toBe('blue manoeuvre'));

  it('falls on each unit in the hex, and one that routs leaves the map', () => {
    const game = firing(GUNS, 12, { red: { mate: { at: 12, status: 'disorganised' } } })
      .total(8)
      .total(8);
    expect(game.wanted).toMatchObject({ roll: 'check mate', needs: 5 });
    expect([game.total(6).unit('mate').fate, game.status('mate'), game.status('foe')]).toEqual([
      'lost',
      'routed',
      'good',
    ]);
  });
});

it('a bombardment is read on the fire table, with the cover of the hex, and spares commanders', () => {
  const triggers = [
    { id: 'guns', when: { is: 'turn', from: 1 }, effects: { do: 'bombard', at: '0,0 1,0', strength: 'heavy' } },
  ];
  const blue = { king: { at: 0, type: 'chief' }, foot: { at: 1 } };
  const game = start({ ...over({ '1,0': 'wood' }), blue, red: { foe: { at: 29 } }, triggers });
  expect(game.wanted.modifiers).toEqual({ 'bombard.heavy': 4, 'fire.cover': -1 });
  expect([game.total(7).total(8).status('foot'), game.due]).toEqual(['shaken', 'initiative']);
});

it('a house rule changes a figure, and the roll says so', () => {
  const game = firing(GUNS, 11, { houseRules: { 'fire.close': 4, 'fireTable.cc': 6 } }).total(2);
  expect(game.due).toBe('check foe');
  expect(game.events('roll.fire')[0].modifiers).toEqual([{ id: 'fire.close', value: 4, origin: 'changed' }]);
});
