import { describe, expect, it } from 'vitest';
import { type Duel, hit } from '../support/situations.ts';
import type { Json } from '../support/sketch.ts';

const tank = { type: 'tracked', armoured: true };

describe('a save', () => {
  it.each<[Json, string, number]>([
    [{ type: 'infantry' }, 'wood', 2],
    [{ type: 'infantry' }, 'rocks', 2],
    [{ type: 'character' }, 'wood', 2],
    [{ type: 'light' }, 'open+trench', 2],
    [{ type: 'infantry' }, 'open', 3],
    [{ type: 'infantry' }, 'open+wire', 3],
    [{ type: 'medium' }, 'building', 3],
    [{ type: 'heavy' }, 'wood', 3],
    [{ type: 'cavalry' }, 'building', 2],
    [{ type: 'cavalry' }, 'open+wire', 2],
    [{ type: 'cavalry' }, 'forest', 3],
    [{ type: 'cavalry' }, 'open+wreck', 3],
    [tank, 'open', 2],
    [{ type: 'wheeled' }, 'wood', 3],
  ])('by %j in %s needs %i', (target, ground, needs) => {
    expect(hit(1, { target, ground }).wanted).toMatchObject({ key: 'roll.save', needs });
  });

  it('is rolled at the target’s experience and state, and each good die cancels a hit', () => {
    const game = hit(3, { ground: 'wood', target: { experience: 'green', state: 'stressed' } });
    expect(game.wanted).toMatchObject({ die: 'weak', dice: 2 });
    expect(game.score(2, 3).events('effect.unsaved')).toMatchObject([{ values: { unsaved: 1 } }]);
  });

  it.each<[string, Duel, number]>([
    ['infantry at a barricade', { ground: 'open+barricade' }, 4],
    ['a gun at a barricade', { ground: 'open+barricade', target: { type: 'heavy' } }, 4],
    ['a character at a barricade', { ground: 'open+barricade', target: { type: 'character' } }, 4],
    ['cavalry at a barricade', { ground: 'open+barricade', target: { type: 'cavalry' } }, 3],
    ['cavalry by a wreck', { ground: 'open+wreck', target: { type: 'cavalry' } }, 4],
    ['infantry by a vehicle', { red: { truck: { at: 1, type: 'wheeled' } } }, 4],
    ['a vehicle alone', { target: { type: 'wheeled' } }, 3],
    ['infantry with two shields', { ground: 'open+barricade+wreck' }, 4],
    ['infantry in a shell hole', { ground: 'open+shell-hole' }, 3],
  ])('has one more die for a shield: %s', (_, situation, dice) => expect(hit(1, situation).wanted.dice).toBe(dice));

  it.each<[Json, string, boolean]>([
    [{}, 'open+trench', true],
    [{ type: 'medium' }, 'open+shell-hole', true],
    [{ type: 'character' }, 'open+trench', true],
    [{ type: 'cavalry' }, 'bunker', true],
    [tank, 'open', true],
    [{ type: 'cavalry' }, 'open+trench', false],
    [{ type: 'tracked' }, 'open+trench', false],
    [{}, 'building+barricade', false],
  ])('by %j in %s is rolled again: %s', (target, ground, again) => {
    expect(hit(1, { target, ground }).scoreAll(0).due).toBe(again ? 'roll.saveAgain' : 'red pick');
  });

  it('rolls again only the failed dice, once, and only while hits stand', () => {
    const dugIn = (hits: number) => hit(hits, { ground: 'open+trench' });
    expect(dugIn(3).score(2, 0, 0).score(2, 0).stateOf('target')).toBe('stressed');
    expect(dugIn(1).score(2, 0, 0).due).toBe('red pick');
    expect(dugIn(4).score(2, 2, 2).stateOf('target')).toBe('stressed');
  });
});

describe('unsaved hits', () => {
  it.each([
    [1, 'stressed', 'shocked', 'survival'],
    [2, 'shocked', 'survival', 'survival'],
    [3, 'survival', 'survival', 'survival'],
    [4, 'out', 'out', 'out'],
    [5, 'out', 'out', 'out'],
  ])('%i: %s, %s, %s', (hits, ...results) => {
    const resultOn = (state: string) => {
      const game = hit(hits, { target: { state } }).scoreAll(0);
      return game.due === 'roll.survival' ? 'survival' : game.stateOf('target');
    };
    expect(['unharmed', 'stressed', 'shocked'].map(resultOn)).toEqual(results);
  });
});

describe('the survival test', () => {
  const tested = (target: Json = {}) => hit(2, { target: { state: 'stressed', ...target } }).scoreAll(0);

  it('is on morale, against the unsaved hits', () => {
    expect(tested({ morale: 'fanatic', experience: 'green' }).wanted).toMatchObject({
      die: 'strong',
      dice: 2,
      needs: 2,
    });
    expect(hit(3).scoreAll(0).wanted).toMatchObject({ dice: 3, needs: 3 });
  });

  it('puts out a group that fails it', () => {
    const game = tested().score(1, 1);
    expect([game.stateOf('target'), game.obstaclesIn(1)]).toEqual(['out', []]);
  });

  it('leaves a wreck of a vehicle', () => {
    expect(tested({ type: 'wheeled' }).score(1, 1).obstaclesIn(1)).toEqual(['wreck']);
  });

  it('shocks a group that passes, and makes it fall back', () => {
    const game = tested().score(2, 0);
    expect([game.stateOf('target'), game.due]).toEqual(['shocked', 'roll.fallBack']);
  });

  it('lets it stand on a 3, even beside the enemy', () => {
    expect(tested().score(3, 0).act('stand').group('target')).toMatchObject({
      at: 1,
      state: 'shocked',
      fate: 'present',
    });
    expect(tested().score(3, 0).act('give-ground').due).toBe('roll.fallBack');
  });
});
