import { describe, expect, it } from 'vitest';
import type { Game } from '../support/game.ts';
import { type Duel, duel } from '../support/situations.ts';
import type { Json } from '../support/sketch.ts';

const tank = { type: 'tracked', armoured: true };
/** The charge has gone in on a 2, and the charger is about to roll its blows. */
const melee = (situation?: Duel) => duel(situation).act('charge', { target: 'target' }).scoreAll(2);
const hitsOn = (game: Game, key: string) =>
  game.events('effect.hits').find(({ unit }) => unit === game.group(key).id)?.values?.hits ?? 0;

describe('blows', () => {
  it('are rolled by each group at its experience and state', () => {
    const game = melee({ group: { experience: 'veteran' }, target: { experience: 'green', state: 'stressed' } });
    expect(game.wanted).toMatchObject({ unit: 'group', die: 'strong', dice: 3 });
    expect(game.scoreAll(1).wanted).toMatchObject({ unit: 'target', die: 'weak', dice: 2 });
  });

  it.each<[Json, number[], number]>([
    [{}, [1, 2, 3], 2],
    [{ type: 'cavalry' }, [1, 2, 2], 2],
    [{ type: 'cavalry' }, [1, 2, 3], 3],
    [{ type: 'character' }, [1, 2, 3], 1],
    [{ type: 'medium' }, [1, 2, 3], 1],
    [{ type: 'wheeled' }, [1, 2, 3], 1],
    [{ skills: 'shock' }, [3, 3, 0], 3],
    [{ skills: 'shock' }, [2, 2, 0], 2],
    [{ skills: 'flamethrower' }, [0, 0, 0], 1],
    [{ skills: 'flamethrower shock' }, [3, 3, 3], 5],
  ])('by %j scoring %j make %i hits', (target, scores, hits) => {
    expect(
      hitsOn(
        melee({ target })
          .scoreAll(0)
          .score(...scores),
        'group',
      ),
    ).toBe(hits);
  });
});

describe('a save in melee', () => {
  it.each<[string, Duel, boolean]>([
    ['armour', { target: tank }, true],
    ['a bunker', { ground: 'bunker' }, true],
    ['a bunker against anti-tank', { ground: 'bunker', group: { skills: 'anti-tank' } }, true],
    ['a building with trenches', { ground: 'building+trench' }, false],
    ['armour against anti-tank', { target: tank, group: { skills: 'anti-tank' } }, false],
    ['armour against a flamethrower', { target: tank, group: { skills: 'flamethrower' } }, false],
    ['a bunker against a flamethrower', { ground: 'bunker', group: { skills: 'flamethrower' } }, false],
  ])('for %s', (_, situation, saves) => {
    expect(melee(situation).score(2, 2, 0).scoreAll(0).due).toBe(saves ? 'roll.save' : 'roll.survival');
  });

  it('cancels a hit with each 3, and is not rolled again', () => {
    const game = melee({ target: tank }).scoreAll(2).scoreAll(0).score(3, 2, 2);
    expect([hitsOn(game, 'target'), game.due]).toEqual([2, 'roll.survival']);
  });

  it('is for an armoured charger too, and only if it is hit', () => {
    expect(melee({ group: tank }).scoreAll(0).score(2, 0, 0).wanted).toMatchObject({ key: 'roll.save', unit: 'group' });
    expect(melee({ group: tank }).score(3, 0, 0).scoreAll(0).due).toBe('roll.survival');
  });
});

describe('the loser', () => {
  it('took more hits, and takes a survival test against the difference', () => {
    expect(melee().scoreAll(2).score(2, 0, 0).wanted).toMatchObject({ key: 'roll.survival', unit: 'target', needs: 2 });
    expect(melee().score(2, 0, 0).score(2, 2, 0).wanted).toMatchObject({
      key: 'roll.survival',
      unit: 'group',
      needs: 1,
    });
  });

  it('is out with no roll if the difference is more than 3', () => {
    const game = melee({ group: { type: 'cavalry' } })
      .scoreAll(3)
      .scoreAll(0);
    expect([game.stateOf('target'), game.events('roll.survival')]).toEqual(['out', []]);
  });

  it('falls back if it passes, and the winner is unhurt', () => {
    const game = melee().scoreAll(2).score(2, 2, 0).scoreAll(1).scoreAll(1);
    expect([game.group('target').at, game.stateOf('target'), game.stateOf('group')]).toEqual([
      2,
      'shocked',
      'unharmed',
    ]);
    expect(game.due).toBe('blue followUp');
  });
});

describe('a tie', () => {
  const tied = (situation: Duel) => melee(situation).scoreAll(0).scoreAll(0);
  const sapper = { skills: 'sapper' };

  it.each<[string, Duel, string]>([
    ['charging a bunker', { ground: 'bunker', target: { type: 'heavy' } }, 'group'],
    ['sappers charging a gun in a bunker', { ground: 'bunker', group: sapper, target: { type: 'heavy' } }, 'target'],
    ['against infantry in a building', { ground: 'building' }, 'group'],
    ['against infantry behind wire', { ground: 'open+wire' }, 'group'],
    ['against a gun in a trench', { ground: 'open+trench', target: { type: 'light' } }, 'group'],
    ['against a gun in the open', { target: { type: 'light' } }, 'target'],
    ['against a vehicle at a barricade', { ground: 'open+barricade', target: tank }, 'target'],
    ['by a vehicle against infantry', { group: tank }, 'group'],
  ])('%s', (_, situation, unit) => {
    expect(tied(situation).wanted).toMatchObject({ key: 'roll.survival', unit, needs: 1 });
  });

  it.each<[string, Duel]>([
    ['infantry in the open', {}],
    ['infantry in a forest with a wreck', { ground: 'forest+wreck' }],
    ['sappers and infantry in a bunker', { ground: 'bunker', group: sapper }],
    ['infantry and cavalry in a building', { ground: 'building', target: { type: 'cavalry' } }],
    ['a vehicle and a gun', { group: tank, target: { type: 'medium' } }],
    ['infantry that charges out of a trench', { more: { map: { obstacles: [{ kind: 'trench', at: '0,0' }] } } }],
  ])('between %s leaves both shocked where they stand', (_, situation) => {
    const game = tied(situation);
    expect(game.position.units).toMatchObject([
      { at: 0, state: 'shocked' },
      { at: 1, state: 'shocked' },
    ]);
    expect(game.due).toBe('red pick');
  });

  it('is not lost by a flamethrower for charging a bunker', () => {
    const game = melee({ ground: 'bunker', group: { skills: 'flamethrower' } })
      .scoreAll(0)
      .score(2, 0, 0);
    expect(game.events('effect.tie.even')).toHaveLength(1);
  });
});
