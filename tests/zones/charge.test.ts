import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { start } from '../support/game.ts';
import { activated, type Duel, duel } from '../support/situations.ts';
import type { Force, Json } from '../support/sketch.ts';

const charging = (situation?: Duel) => duel(situation).act('charge', { target: 'target' });
const canCharge = (ground: string, group: Json = {}, blue: Force = {}) =>
  activated(ground, group, { blue, red: { target: { at: ground.split(' ').length - 1 } } }).verbs.includes('charge');

describe('a charge', () => {
  it.each(['infantry', 'cavalry', 'character', 'tracked', 'wheeled'])('is open to %s', (type) => {
    expect(canCharge('open open', { type })).toBe(true);
  });

  it.each(['light', 'medium', 'heavy'])('is closed to a %s weapon', (type) => {
    expect(duel({ group: { type } }).refusal('charge', { target: 'target', path: [1] })).toBe('crewServed');
  });

  it.each<[string, Json, boolean]>([
    ['open open open', {}, true],
    ['open open open open', {}, false],
    ['open open open open open', { type: 'wheeled' }, true],
    ['open open building', {}, false],
    ['open building', {}, true],
    ['open building', { type: 'tracked' }, false],
    ['open+road open+road open+road building+road', {}, true],
  ])('over %s by %j reaches as one move would, the enemy’s nearness aside: %s', (ground, group, reaches) => {
    expect(canCharge(ground, group)).toBe(reaches);
  });

  it('needs room in the zone before the target’s', () => {
    expect(canCharge('open open open', {}, { a: { at: 1 }, b: { at: 1 }, c: { at: 1 } })).toBe(false);
  });

  it('cannot pass through the enemy', () => {
    expect(duel({ red: { behind: { at: 2 } } }).refusal('charge', { target: 'behind', path: [1, 2] })).toBe(
      'enemyZone',
    );
  });

  it('stops in the zone before, and only the charged group fights back', () => {
    const game = charging({ target: { at: 2 }, red: { friend: { at: 2, state: 'stressed' } } }).scoreAll(2);
    expect([game.group('group').at, game.wanted.unit, game.scoreAll(0).wanted.unit]).toEqual([1, 'group', 'target']);
    expect([game.scoreAll(0).due, game.stateOf('friend')]).toEqual(['red pick', 'stressed']);
  });

  it('tests mines on the way, and ends if one goes off', () => {
    const game = charging({ group: { type: 'tracked' }, ground: 'open+mines', target: { at: 2 } }).scoreAll(2);
    expect(game.due).toBe('roll.mines');
    expect([game.scoreAll(0).due, game.group('group').at]).toEqual(['red pick', 1]);
  });

  describe('meeting a reaction', () => {
    const met = () =>
      start({ blue: { group: { at: 0 } }, red: { target: { at: 2 } } }, { reactions: true })
        .activate('group', 1)
        .act('charge', { target: 'target' })
        .scoreAll(2)
        .act('react', { unit: 'target' })
        .scoreAll(1);

    it('goes in if the fire misses, and ends if it tells', () => {
      const fired = () => met().act('fire', { target: 'group' });
      expect(fired().scoreAll(0).due).toBe('roll.blows');
      expect(fired().score(2, 0, 0, 0).scoreAll(0).due).toBe('red pick');
    });

    it('may take the ground of a target that slips away', () => {
      expect(met().act('move', { to: 4 }).act('follow-up', { to: 2 }).group('group').at).toBe(2);
    });
  });
});

describe('the charge test', () => {
  it.each<[string, Duel, number]>([
    ['several unharmed groups', { red: { friend: { at: 1 } } }, 3],
    ['one', {}, 2],
    ['one that is not the target', { target: { state: 'stressed' }, red: { friend: { at: 1 } } }, 2],
    ['one and a marker', { red: { friend: { at: 1, hidden: true } } }, 2],
    ['none', { target: { state: 'stressed' } }, 1],
  ])('against %s', (_, situation, needs) => {
    expect(charging(situation).wanted).toMatchObject({ key: 'roll.charge', dice: 3, needs });
  });

  it('leaves a charger that fails where it is', () => {
    const game = charging({ target: { at: 2 } }).scoreAll(1);
    expect([game.group('group').at, game.stateOf('group'), game.due]).toEqual([0, 'unharmed', 'red pick']);
  });

  it.each<[Duel, number, string]>([
    [{}, 2, 'unharmed'],
    [{}, 3, 'stressed'],
    [{ target: { state: 'stressed' } }, 3, 'shocked'],
    [{ target: { state: 'shocked' } }, 3, 'shocked'],
    [{ target: { type: 'tracked', armoured: true } }, 3, 'unharmed'],
    [{ ground: 'bunker' }, 3, 'unharmed'],
  ])('against %j on a %i leaves the target %s', (situation, best, state) => {
    const game = charging(situation).score(0, best, 0);
    expect([game.stateOf('target'), game.due]).toEqual([state, 'roll.blows']);
  });
});

describe('following up', () => {
  const won = (situation: Duel = {}) =>
    charging({ ...situation, red: { rest: { at: 5 }, ...situation.red } })
      .scoreAll(2)
      .scoreAll(2)
      .scoreAll(0)
      .scoreAll(0);

  it('lets the charger enter an emptied zone, or stay', () => {
    expect(won().act('follow-up', { to: 1 }).group('group').at).toBe(1);
    expect(won().act('stay').group('group').at).toBe(0);
  });

  it('is not offered while the enemy holds the zone', () => {
    expect(won({ red: { friend: { at: 1, state: 'stressed' } } }).due).toBe('red pick');
  });

  it('tests its mines, and shows their odds', () => {
    const game = won({ ground: 'open+mines' });
    expect(oddsOf(game.decision, game.action('follow-up', { to: 1 }))?.rolls).toMatchObject([{ key: 'roll.mines' }]);
    expect(game.act('follow-up', { to: 1 }).due).toBe('roll.mines');
  });
});
