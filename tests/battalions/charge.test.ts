import { describe, expect, it } from 'vitest';
import { charging } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

const HORSE = { type: 'cavalry', formation: 'line' };
const COUNTER = { formation: 'column', order: 'charge', target: 'foot' };

describe('declaring a charge', () => {
  it.each([
    [21, ['charge', 'spurt']],
    [22, ['forgo', 'spurt']],
    [27, ['forgo', 'spurt']],
  ])('from 10 on a target at %i offers %j', (at, verbs) => expect(charging({}, { at }).verbs).toEqual(verbs));

  it.each([
    ['beyond the best die', {}, { at: 28 }, {}],
    ['out of sight', {}, {}, { ground: plain(40, 1, { '12,0': 'wood' }) }],
    ['behind a friend', {}, {}, { blue: { friend: { at: 12 } } }],
    ['behind another enemy', {}, {}, { red: { screen: { at: 13 } } }],
    ['in ground that horse cannot enter', HORSE, {}, { ground: plain(40, 1, { '15,0': 'marsh' }) }],
    ['for a shaken unit', { morale: 'shaken' }, {}, {}],
    ['for a square', { formation: 'square' }, {}, {}],
    ['for a march column', { formation: 'march' }, {}, {}],
  ])('is not possible %s, and the unit moves as under Move', (_, foot, foe, sketch) => {
    const game = charging(foot, foe, sketch);
    expect(game.due).toBe('initiative');
    expect(game.toMoves().select('foot').destinations()).toContain(11);
  });

  it('may be given up if it needs the die', () => {
    expect(charging({}, { at: 22 }).act('forgo').toMoves().select('foot').destinations()).toContain(20);
  });

  it.each([
    ['turns', { facing: 'north-west' }, {}],
    ['difficult ground', {}, { ground: plain(40, 1, { '12,0': 'ford', '13,0': 'ford' }) }],
  ])('counts %s', (_, foot, sketch) => {
    expect(charging(foot, { at: 19 }, sketch).verbs).toContain('charge');
    expect(charging(foot, { at: 20 }, sketch).verbs).toContain('forgo');
  });
});

describe('the charge die', () => {
  it('brings the charger to 2 paces from its target if it is enough', () => {
    const game = charging({}, { at: 24 }).act('spurt').roll(3);
    expect(game.unit('foot')).toMatchObject({
      at: 22,
      disorganised: false,
      charge: { from: 10, reach: 23, paces: 13 },
    });
    expect(game.due).toBe('nerve foe');
  });

  it.each([
    [2, 22],
    [1, 21],
  ])('of %i leaves it short, disorganised, with no move and no fire', (die, at) => {
    const game = charging({}, { at: 24 }).act('spurt').roll(die);
    expect(game.unit('foot')).toMatchObject({ at, disorganised: true, charge: { reach: at } });
    expect(game.toMoves().due).toBe('red manoeuvre');
    expect(game.toFire().due).toBe('red aim');
  });
});

it('difficult ground disorganises charging cavalry', () => {
  const ground = plain(40, 1, { '12,0': 'ford' });
  expect(charging(HORSE, {}, { ground }).act('charge').unit('foot').disorganised).toBe(true);
});

describe('several charges', () => {
  const fromBehind = (at: number) => ({
    blue: { other: { at, formation: 'column', facing: 'south-west', order: 'charge', target: 'foe' } },
  });

  it('all run up, the shortest first, before any goes in', () => {
    const game = charging({}, {}, fromBehind(19));
    expect(game.named('charge')).toEqual(['other']);
    game.act('charge').act('charge');
    expect([game.at('foot'), game.at('other'), game.due]).toEqual(['13,0', '16,0', 'impact foe']);
  });

  it('a later one pulls up if its target has gone', () => {
    const game = charging({}, { hasFired: true, losses: 15 }, fromBehind(22)).act('charge').act('charge');
    game.roll(1).roll(1).roll(1, 2).roll(3, 3);
    expect([game.unit('foe').fate, game.events('act.eluded').length, game.at('other')]).toEqual(['lost', 1, '17,0']);
  });
});

describe('two units that charge each other', () => {
  const met = (foe = {}) =>
    charging({}, { ...COUNTER, ...foe })
      .act('charge')
      .act('charge');

  it('fight one impact, with no fire, and both as chargers', () => {
    const game = met();
    const modifiers = { 'morale.chargeOrder': 1, 'impact.column': 2 };
    expect(game.wanted).toMatchObject({ roll: 'impact foe', modifiers });
    expect(game.roll(3, 3).wanted).toMatchObject({ roll: 'impact foot', modifiers });
    expect(game.roll(3, 3).rollAll(1).rollAll(1).due).toBe('initiative');
  });

  it('meet face to face, and either may pursue if it wins', () => {
    const game = met({ facing: 'south-east' }).roll(4, 1).roll(3, 3);
    expect([game.at('foot'), game.due]).toEqual(['11,0', 'red pursue']);
    expect(game.act('pursue').roll(6).at('foe')).toBe('12,0');
    expect(game.due).toBe('melee foe');
  });
});
