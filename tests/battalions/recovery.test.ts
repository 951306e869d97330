import { describe, expect, it } from 'vitest';
import { start } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

const resting = (foot = {}, { blue = {}, red = {}, ...sketch } = {}) =>
  start({
    blue: { foot: { at: 20, morale: 'hesitant', ...foot }, reserve: { at: 30 }, ...blue },
    red: { foe: { at: 39 }, ...red },
    ...sketch,
  });

const commanderAt = (at: number, more = {}) => ({ blue: { chief: { at, type: 'brigadier', ...more } } });

describe('a quiet turn', () => {
  it.each([
    ['hesitant', 4, 'steady'],
    ['hesitant', 3, 'hesitant'],
    ['shaken', 4, 'hesitant'],
    ['shaken', 3, 'shaken'],
  ])('takes a %s unit, on a %i, to %s', (morale, die, after) => {
    expect(resting({ morale }).toRecovery().roll(die).unit('foot').morale).toBe(after);
  });

  it.each([
    [22, { 'reactionTest.commander': 1 }],
    [23, {}],
  ])('with a commander at %i has %j', (at, modifiers) => {
    expect(resting({}, commanderAt(at)).toRecovery().wanted.modifiers).toEqual(modifiers);
  });

  it('is spoilt by moving, and by staying put against orders', () => {
    expect(resting({ order: 'move' }).toMoves().move('foot', 21).toRecovery().due).toBe('blue giveOrders');
    expect(resting({ order: 'move' }).toRecovery().due).toBe('blue giveOrders');
  });

  it.each([
    [2, 'blue giveOrders'],
    [1, 'recover foot'],
  ])('is spoilt by a loss, and not by fire that misses: dice of %i', (die, due) => {
    const game = resting({ type: 'cavalry' }, { red: { foe: { at: 23, hasFired: true } } }).toFire();
    expect(game.act('fire-at-will').rollAll(die).due).toBe(due);
  });

  it('is not spoilt by turning, re-forming or firing', () => {
    const game = resting({ disorganised: true }, { red: { foe: { at: 23, type: 'cavalry' } } }).toMoves();
    game.select('foot').act('turn', { by: -1 }).act('reform').toFire();
    expect(game.act('fire-at-will').rollAll(1).due).toBe('recover foot');
  });
});

describe('a routed unit', () => {
  const ROUTED = { morale: 'routed', formation: 'column' };

  it('runs a full move toward its edge, through friends, and leaves there', () => {
    const game = resting({ ...ROUTED, at: 19 }, { blue: { friend: { at: 15 } } }).toRecovery();
    expect(game.unit('foot')).toMatchObject({ at: 9, fate: 'present' });
    expect(game.toRecovery().unit('foot').fate).toBe('lost');
  });

  it('runs to the edge that its side names', () => {
    const game = resting({ ...ROUTED, at: '5,3' }, { ground: plain(40, 16), blueSide: { edge: 'south' } }).toRecovery();
    expect(game.at('foot')).toMatch(/,13$/);
  });

  it('cannot be moved by its owner', () => expect(resting(ROUTED).toMoves().named('select')).toEqual(['reserve']));

  it('surrenders when it can get no nearer', () => {
    const game = resting(ROUTED, { red: { foe: { at: 18, type: 'cavalry' } } }).toRecovery();
    expect([game.unit('foot').fate, game.events('act.surrender').length]).toEqual(['lost', 1]);
  });

  it('is rallied by a commander beside it, and is then shaken and holds', () => {
    const after = (die: number) =>
      resting({ ...ROUTED, order: 'move' }, commanderAt(21, { quality: 'good' }))
        .toRecovery()
        .roll(die);
    expect(after(3).unit('foot')).toMatchObject({ at: 20, morale: 'shaken', order: 'hold' });
    expect(after(2).unit('foot')).toMatchObject({ at: 10, morale: 'routed' });
    expect(resting(ROUTED, commanderAt(22)).toRecovery().at('foot')).toBe('10,0');
  });

  it('is tried by the best of the commanders beside it', () => {
    const blue = { ...commanderAt(21).blue, general: { at: 19, type: 'divisional', quality: 'good' } };
    expect(resting(ROUTED, { blue }).toRecovery().due).toBe('rally general');
  });

  it.each([
    ['infantry', 'column', 10],
    ['artillery', 'march', 8],
    ['cavalry', 'line', 18],
  ])('of %s runs in %s, %i paces', (type, formation, paces) => {
    const shaken = { type, morale: 'shaken', losses: 3, facing: 'north' };
    const game = resting(shaken, { red: { foe: { at: 23 } } }).toFire();
    game.act('fire-at-will').rollAll(1).roll(1, 1);
    expect(game.unit('foot')).toMatchObject({ formation, at: 20 - paces, disorganised: true });
  });
});
