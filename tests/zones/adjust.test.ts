import { describe, expect, it } from 'vitest';
import type { Game } from '../support/game.ts';
import { activated } from '../support/situations.ts';
import { type Force, type Json, openGround } from '../support/sketch.ts';

const mortar = { type: 'light', skills: 'indirect' };
const observer = { type: 'character', skills: 'observer', missions: 1 };
const spotting = (group: Json, ground = openGround(14), red: Force = { target: { at: 3 } }, blue: Force = {}) =>
  activated(ground, group, { red, blue });
const hitsIn = (game: Game) =>
  Object.fromEntries(
    game.events('effect.hits').map(({ unit = -1, values }) => [game.position.units[unit]?.key, values?.hits]),
  );

describe('adjusting fire', () => {
  it('is for an indirect weapon, or an observer with a mission left', () => {
    const refusals = [mortar, observer, { ...observer, missions: 0 }, {}].map((group) =>
      spotting(group).refusal('adjust', { to: 3 }),
    );
    expect(refusals).toEqual([null, null, 'noGuns', 'noGuns']);
  });

  it('names a zone that holds an enemy or lies beside one', () => {
    expect(spotting(mortar).destinations('adjust')).toEqual([2, 3, 4]);
  });

  it('keeps to the weapon’s range, while a battery has none', () => {
    const red = { near: { at: 6 }, far: { at: 13 } };
    expect(spotting(mortar, undefined, red).destinations('adjust')).toEqual([5]);
    expect(spotting(observer, undefined, red).destinations('adjust')).toEqual([5, 6, 7, 12, 13]);
  });

  it('takes neither aim nor burst', () => {
    const game = spotting({ skills: 'indirect automatic' });
    expect([game.refusal('adjust', { to: 3, aim: 1 }), game.refusal('adjust', { to: 3, burst: 1 })]).toEqual([
      'notNow',
      'notNow',
    ]);
  });

  it.each([
    ['open open open open', 3, 3],
    ['open open open building', 3, 2],
    ['open open open bunker', 3, 3],
    ['open forest open open', 2, 3],
  ])('over %s tests experience with %i dice against %i', (ground, dice, needs) => {
    const game = spotting({ ...mortar, experience: 'veteran' }, ground).act('adjust', { to: 3 });
    expect(game.wanted).toMatchObject({ key: 'roll.adjust', die: 'strong', dice, needs });
  });

  it('spends a mission only when the shells fall', () => {
    const call = () => spotting(observer).act('adjust', { to: 3 });
    const missed = call().scoreAll(2);
    expect([missed.due, missed.group('group').missions]).toEqual(['blue orders', 1]);
    expect(call().scoreAll(3).scoreAll(0).group('group').missions).toBe(0);
  });

  it('reveals a hidden weapon, but not a hidden observer', () => {
    const hiddenAfter = (group: Json) =>
      spotting({ ...group, hidden: true })
        .act('adjust', { to: 3 })
        .group('group').hidden;
    expect([mortar, observer].map(hiddenAfter)).toEqual([false, true]);
  });
});

describe('a salvo', () => {
  it('is four average dice: each 2 hits the zone and each 3 those around, on friend, foe and hidden alike', () => {
    const red = { target: { at: 3 }, lurker: { at: 4, hidden: true }, far: { at: 5 } };
    const game = spotting({ ...mortar, type: 'heavy', experience: 'green' }, undefined, red, { friend: { at: 2 } });
    expect(game.act('adjust', { to: 3 }).scoreAll(3).wanted).toMatchObject({ die: 'average', dice: 4 });
    expect(hitsIn(game.score(1, 2, 2, 3))).toEqual({ target: 3, lurker: 1, friend: 1 });
    game.score(3, 0, 0).scoreAll(0).scoreAll(0);
    expect(['target', 'lurker', 'friend'].map((key) => game.stateOf(key))).toEqual(['shocked', 'stressed', 'stressed']);
  });

  it.each<[Json, string]>([
    [observer, 'roll.save'],
    [{ ...mortar, type: 'heavy' }, 'roll.save'],
    [mortar, 'blue orders'],
  ])('from %j on armour leads to %s', (group, due) => {
    const game = spotting(group, undefined, { tank: { at: 3, type: 'tracked', armoured: true } });
    expect(game.act('adjust', { to: 3 }).scoreAll(3).scoreAll(2).due).toBe(due);
  });

  it('falls from above, so that a wall gives no cover', () => {
    const more = { map: { edges: [{ kind: 'wall', between: '2,0/3,0' }] }, red: { target: { at: 3 } } };
    expect(activated(openGround(5), mortar, more).act('adjust', { to: 3 }).scoreAll(3).scoreAll(2).wanted.needs).toBe(
      3,
    );
  });
});
