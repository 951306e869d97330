import { describe, expect, it } from 'vitest';
import { start } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

const firefight = (foot = {}, foe = {}, { blue = {}, red = {}, ...sketch } = {}) =>
  start({
    blue: { foot: { at: 0, hasFired: true, ...foot }, ...blue },
    red: { foe: { at: 3, hasFired: true, ...foe }, ...red },
    ...sketch,
  }).toFire();

const FIRE = { unit: 'foot', target: 'foe' };
const GUNS = { type: 'artillery' };
const inHex3 = (ground: string) => ({ ground: plain(40, 1, { '3,0': ground }) });
const hedge = (between: string, kind = 'hedge') => ({ map: { edges: [{ kind, between }] } });

describe('a volley', () => {
  // Every die shows a 5, so that four plain dice make 20, and 4 losses.
  it.each([
    ['plain', {}, {}, {}, 4, 4],
    ['by three elements', { losses: 4 }, {}, {}, 3, 3],
    ['for the first time', { hasFired: false, elements: 5 }, {}, {}, 5, 6],
    ['hesitant', { morale: 'hesitant' }, {}, {}, 4, 2],
    ['shaken', { morale: 'shaken' }, {}, {}, 4, 2],
    ['disorganised', { disorganised: true }, {}, {}, 4, 2],
    ['beyond half range', {}, { at: 4 }, {}, 4, 2],
    ['at the next hex', { elements: 5 }, { at: 1 }, {}, 5, 5],
    ['into cover', {}, {}, inHex3('vineyard'), 4, 2],
    ['into a trench in a wood', {}, {}, inHex3('wood+trench'), 4, 2],
    ['over the target’s hedge', {}, {}, hedge('2,0/3,0'), 4, 2],
    ['over the firer’s hedge', {}, {}, hedge('0,0/1,0'), 4, 4],
    ['over a stream', {}, {}, hedge('2,0/3,0', 'stream'), 4, 4],
    ['on an assault column', {}, { formation: 'column' }, {}, 4, 8],
    ['on a disorganised column', {}, { formation: 'column', disorganised: true }, {}, 4, 8],
    ['on a march column', {}, { formation: 'march' }, {}, 4, 8],
    ['on a square', {}, { formation: 'square' }, {}, 4, 8],
    ['on cavalry in line', {}, { type: 'cavalry' }, {}, 4, 4],
    ['from a column', { formation: 'column' }, {}, {}, 2, 2],
    ['from a square of three elements', { formation: 'square', elements: 3 }, {}, {}, 2, 2],
    ['halved twice', { morale: 'shaken' }, { at: 6 }, {}, 4, 1],
    [
      'halved and doubled, with no rounding between',
      { elements: 3, morale: 'shaken' },
      { formation: 'square' },
      {},
      3,
      3,
    ],
    ['of guns at point-blank', { ...GUNS, elements: 3 }, { at: 6 }, {}, 6, 7],
    ['of guns at 7 paces', { ...GUNS, elements: 3 }, { at: 7 }, {}, 6, 6],
    ['of guns at half range', GUNS, { at: 15 }, {}, 4, 4],
    ['of guns beyond it', GUNS, { at: 16 }, {}, 4, 2],
  ])('%s', (_, foot, foe, sketch, dice, losses) => {
    const game = firefight(foot, foe, sketch).act('fire', FIRE);
    expect([game.wanted.dice, game.rollAll(5).result]).toEqual([dice, losses]);
  });

  it.each([
    [[1, 1, 1, 1], 0],
    [[2, 1, 1, 1], 1],
    [[6, 1, 1, 1], 1],
    [[6, 2, 1, 1], 2],
  ])('of %j costs a loss for each full 5', (faces, losses) => {
    expect(
      firefight()
        .act('fire', FIRE)
        .roll(...faces).result,
    ).toBe(losses);
  });

  it('has the bonus for a first fire once in a battle', () => {
    const game = firefight({ hasFired: false }).act('fire', FIRE);
    expect(game.wanted.modifiers).toEqual({ 'fire.first': 4 });
    expect(game.rollAll(1).toRecovery().toFire().act('fire', FIRE).wanted.modifiers).toEqual({});
  });
});

describe('who may fire', () => {
  /** Has a target of its own, so that Blue is always asked. */
  const other = { blue: { other: { at: 37 } }, red: { mark: { at: 39 } } };

  it.each([
    [{}, { at: 6 }, null],
    [{}, { at: 7 }, 'range'],
    [GUNS, { at: 30 }, null],
    [GUNS, { at: 31 }, 'range'],
    [{ facing: 'south' }, {}, 'arc'],
    [{ facing: 'south', formation: 'square' }, {}, null],
    [{ facing: 'south', formation: 'square', disorganised: true }, {}, 'arc'],
    [{ type: 'cavalry' }, {}, 'unarmed'],
    [{ ...GUNS, formation: 'limbered' }, {}, 'limbered'],
    [{ morale: 'routed' }, {}, 'routed'],
    [{}, { type: 'brigadier' }, 'noSuchTarget'],
  ])('%j on %j: %s', (foot, foe, bar) => expect(firefight(foot, foe, other).refusal('fire', FIRE)).toBe(bar));

  it('once a turn', () =>
    expect(firefight({}, {}, other).act('fire', FIRE).rollAll(1).refusal('fire', FIRE)).toBe('fired'));

  it('at will: each unit on its nearest target', () => {
    const red = { far: { at: '4,2' } };
    const game = firefight({ at: '0,1' }, { at: '3,0' }, { ground: plain(9, 3), red });
    expect(game.named('fire')).toEqual(['far', 'foe']);
    game.act('fire-at-will').rollAll(3);
    expect([game.unit('foe').pending, game.unit('far').pending, game.due]).toEqual([2, 0, 'red aim']);
  });
});

it('both sides fire before either takes its losses', () => {
  const game = firefight({}, { cohesion: 'mediocre', losses: 9 }).act('fire', FIRE).rollAll(6);
  expect(game.act('fire', { unit: 'foe', target: 'foot' }).wanted).toMatchObject({ dice: 1, factors: {} });
  game.roll(5);
  expect([game.unit('foe').fate, game.unit('foot').losses]).toEqual(['lost', 1]);
});

it('a unit that two volleys hit takes one cohesion test', () => {
  const game = firefight({}, { type: 'cavalry' }, { blue: { other: { at: 6, facing: 'south-west' } } });
  game.act('fire-at-will').rollAll(5).rollAll(5);
  expect(game.wanted).toMatchObject({ roll: 'cohesion foe', modifiers: { 'morale.elementLost': -2 } });
  expect(game.roll(6, 1).position.turn).toBe(2);
});
