import { describe, expect, it } from 'vitest';
import { range } from '../support/battles.ts';
import type { Details, Game } from '../support/game.ts';
import { activated, type Duel, duel, hit } from '../support/situations.ts';
import { type Json, openGround } from '../support/sketch.ts';

const shot = (situation: Duel, way: Details = {}) => duel(situation).act('fire', { target: 'target', ...way });
const hitsIn = (game: Game) => game.events('effect.hits').map(({ values }) => values?.hits);

describe('range', () => {
  const row = Object.fromEntries(range(12, 1).map((at) => [`at${at}`, { at }]));

  it.each<[Json, number]>([
    [{}, 4],
    [{ type: 'cavalry' }, 4],
    [{ type: 'character' }, 1],
    [{ type: 'light' }, 5],
    [{ type: 'medium' }, 7],
    [{ type: 'heavy' }, 10],
    [{ weapon: 'medium' }, 7],
    [{ type: 'character', range: 6 }, 6],
    [{ type: 'tracked', armoured: true }, 7],
    [{ type: 'wheeled' }, 0],
    [{ weapon: 'none' }, 0],
  ])('of %j is %i zones', (group, zones) => {
    expect(activated(openGround(13), group, { red: row }).named('fire')).toHaveLength(zones);
  });

  it('counts zone borders, whatever the hexes and the terrain', () => {
    const map = { zones: ['a b b b c c c d e f'] };
    const ground = 'open water water water marsh marsh marsh open open open';
    const game = activated(ground, {}, { map, red: { near: { at: 'e' }, far: { at: 'f' } } });
    expect([game.refusal('fire', { target: 'near' }), game.refusal('fire', { target: 'far' })]).toEqual([
      null,
      'range',
    ]);
  });
});

describe('precision', () => {
  it.each<[string, Duel, Details, number]>([
    ['at light cover', { ground: 'wood' }, {}, 3],
    ['at open ground', {}, {}, 4],
    ['at dense cover', { ground: 'rocks' }, {}, 2],
    ['at a prone target', { ground: 'wood', target: { prone: true } }, {}, 2],
    ['at a prone target in the open', { target: { prone: true } }, {}, 3],
    ['from ambush', { ground: 'wood', group: { hidden: true } }, {}, 4],
    ['with a burst', { ground: 'wood', group: { skills: 'automatic' } }, { burst: 1 }, 4],
    ['with a long burst', { ground: 'wood', group: { skills: 'automatic' } }, { burst: 2 }, 5],
    ['with aim', { ground: 'wood' }, { aim: 1 }, 3],
  ])('%s', (_, situation, way, dice) => expect(shot(situation, way).wanted.dice).toBe(dice));

  it.each<[Json, number]>([
    [{ type: 'wheeled' }, 1],
    [{ type: 'tracked' }, 1],
    [{ type: 'tracked', armoured: true }, 2],
    [{ type: 'infantry' }, 2],
    [{ type: 'cavalry' }, 2],
    [{ type: 'heavy' }, 2],
    [{ type: 'character' }, 3],
  ])('hits %j with each die of %i or more', (target, spotting) => {
    expect(hitsIn(shot({ target }).score(0, 1, 2, 3))).toEqual([4 - spotting]);
  });

  it.each([
    ['small', 1],
    ['light', 1],
    ['medium', 2],
    ['heavy', 3],
  ])('with a %s weapon one good die makes %i, and none makes none', (weapon, hits) => {
    expect(hitsIn(shot({ group: { weapon } }).score(2, 0, 0, 0))).toEqual([hits]);
    const missed = shot({ group: { weapon } }).scoreAll(1);
    expect([hitsIn(missed), missed.due]).toEqual([[], 'blue orders']);
  });
});

describe('aim', () => {
  const sniper = { group: { skills: 'sniper' }, ground: 'rocks' };

  it('re-rolls one miss', () => {
    expect(hitsIn(shot(sniper, { aim: 1 }).score(0, 0).score(2))).toEqual([1]);
  });

  it('may re-roll the same die twice', () => {
    expect(hitsIn(shot(sniper, { aim: 2 }).score(2, 0).score(1).score(3))).toEqual([2]);
  });

  it('rolls nothing with no miss left', () => {
    expect(shot(sniper, { aim: 2 }).score(2, 2).due).toBe('roll.save');
    expect(shot(sniper, { aim: 2 }).score(2, 0).score(2).due).toBe('roll.save');
  });

  it('can earn the weapon’s own hits', () => {
    expect(
      hitsIn(
        shot({ group: { weapon: 'heavy' } }, { aim: 1 })
          .scoreAll(0)
          .score(2),
      ),
    ).toEqual([3]);
  });
});

describe('the fire zone', () => {
  it('takes the same hits on every group, each of which saves for itself', () => {
    const game = hit(2, { red: { chief: { at: 1, type: 'character', experience: 'veteran' }, next: { at: 2 } } });
    expect(hitsIn(game)).toEqual([2, 2]);
    expect(game.score(0, 0, 0).wanted).toMatchObject({ unit: 'chief', die: 'strong' });
    game.score(3, 1, 1);
    expect(['target', 'chief', 'next'].map((key) => game.stateOf(key))).toEqual(['shocked', 'stressed', 'unharmed']);
  });

  it('reveals the hidden, but only if there are hits', () => {
    const red = { lurker: { at: 1, hidden: true }, decoy: { at: 1, dummy: true } };
    expect(shot({ red }).scoreAll(0).group('lurker').hidden).toBe(true);
    const game = hit(1, { red }).scoreAll(3).scoreAll(0);
    expect([game.group('lurker').hidden, game.stateOf('lurker'), game.stateOf('decoy')]).toEqual([
      false,
      'stressed',
      'withdrawn',
    ]);
  });
});

describe('armour', () => {
  const tank = { type: 'tracked', armoured: true };

  it.each([{ weapon: 'small' }, { weapon: 'medium' }, { weapon: 'heavy', skills: 'automatic' }])(
    'rolls no save against %j, and is unhurt',
    (group) => {
      const game = shot({ group, target: tank }).scoreAll(3);
      expect([game.due, game.stateOf('target')]).toEqual(['blue orders', 'unharmed']);
    },
  );

  it.each([{ weapon: 'heavy' }, { skills: 'anti-tank' }, { weapon: 'medium', skills: 'anti-tank automatic' }])(
    'is hit by %j as by a heavy weapon',
    (group) => {
      const game = shot({ group, target: tank }).score(2, 0, 0, 0);
      expect([hitsIn(game), game.due]).toEqual([[3], 'roll.save']);
    },
  );

  it('makes an anti-tank weapon heavy only when it is the target', () => {
    const game = shot({ group: { skills: 'anti-tank' }, red: { tank: { at: 1, ...tank } } }).score(2, 0, 0);
    expect(hitsIn(game)).toEqual([1, 1]);
    expect(game.scoreAll(3).wanted).toMatchObject({ key: 'roll.save', unit: 'tank' });
  });
});
