import { describe, expect, it } from 'vitest';
import { weaponOf } from '../../src/rules/skirmish/arms.ts';
import { priceOf } from '../../src/rules/skirmish/prices.ts';
import { PASS, start, unarmed } from '../support/skirmish.ts';

/** What a unit costs, less a figure with nothing. */
function priced(traits) {
  const game = start({ blue: { a: { at: 0, weapon: 'none', second: 'none', ...traits } } });
  return priceOf(game.position.tables, game.unit('a')) - (traits.type ? 0 : 10);
}

describe.each([
  ['carbine', 60, 2, 1, 15, 'carried'],
  ['repeater', 60, 2, 2, 15, 'carried'],
  ['rifle', 80, 2, 1, 15, 'carried'],
  ['shotgun', 30, 2, 1, 10, 'carried'],
  ['assault-rifle', 30, 1, 3, 25, 'carried'],
  ['automatic-rifle', 80, 1, 3, 30, 'carried'],
  ['grenade-launcher', 40, 1, 2, 20, 'carried'],
  ['pistol', 20, 1, 2, 10, 'carried'],
  ['submachine-gun', 20, 1, 3, 20, 'carried'],
  ['panzerschreck', 30, 2, 1, 15, 'cumbersome'],
  ['piat', 30, 2, 1, 15, 'cumbersome'],
  ['bazooka', 30, 2, 1, 15, 'cumbersome'],
  ['flame-thrower', 20, 2, 1, 20, 'cumbersome'],
  ['machine-gun', 60, 2, 4, 30, 'cumbersome'],
  ['mortar', 100, 2, 1, 40, 'cumbersome'],
  ['heavy-mortar', 100, 2, 1, 50, 'cumbersome'],
  ['gun', 100, 2, 1, 60, 'towed'],
  ['heavy-flame-thrower', 30, 2, 1, 30, 'towed'],
  ['heavy-machine-gun', 60, 2, 4, 35, 'towed'],
])('the %s', (weapon, cm, reload, rate, price, load) => {
  const ratesAt = (at, game = start({ blue: { a: { at: 0, weapon } }, red: { x: unarmed(at) } })) =>
    game.select('a').decision.actions.flatMap(({ options }) => options?.rate ?? []);

  it(`reaches ${cm} cm at a rate of ${rate}, reloads for ${reload}, costs ${price}, and is ${load}`, () => {
    expect([Math.max(...ratesAt(cm / 2.5)), ratesAt(cm / 2.5 + 1), priced({ weapon })]).toEqual([rate, [], price]);

    const empty = start({ blue: { a: { at: 1, weapon, weaponState: 'unloaded' }, loader: { at: 0 } } });
    expect(3 - empty.do('a', 'reload', { with: 'weapon' }).points).toBe(reload);

    const moved = start({ blue: { a: { at: 1, weapon } }, red: { x: unarmed(8) } }).move('a', 0);
    const found = moved.unit('a').weapon === 'none' ? 'towed' : ratesAt(8, moved).length > 0 ? 'carried' : 'cumbersome';
    expect(found).toBe(load);
  });
});

it('a heavy gun reaches any distance, and a mortar nothing under 20 cm', () => {
  const mayFire = (weapon, at) =>
    start({ blue: { a: { at: 0, weapon } }, red: { x: unarmed(at) } })
      .select('a')
      .verbs.some((verb) => ['fire', 'shell'].includes(verb));
  expect([mayFire('heavy-gun', 44), mayFire('mortar', 7), mayFire('mortar', 8), mayFire('heavy-mortar', 7)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

it.each([
  [{ weapon: 'heavy-gun' }, 100],
  [{ weapon: 'panzerfaust' }, 5],
  [{ grenades: 3 }, 15],
  [{ mines: 2 }, 40],
  [{ blade: 'bayonet' }, 10],
  [{ blade: 'club' }, 5],
  [{ blade: 'knife' }, 5],
  [{ blade: 'pitchfork' }, 15],
  [{ blade: 'sword' }, 20],
  [{ blade: 'spade' }, 5],
  [{ shooting: 7, morale: 6, agility: 3 }, 15],
  [{ type: 'jeep', weapon: 'machine-gun' }, 45],
])('%j adds %i to the price', (traits, price) => expect(priced(traits)).toBe(price));

it('no value is bought above 7', () => expect(() => priced({ shooting: 8 })).toThrow(/shooting/));

it.each([
  ['motorcycle', [4, 3, 2], 15],
  ['jeep', [5, 4, 3], 15],
  ['truck', [5, 4, 3], 10],
  ['half-track', [6, 5, 4], 45],
  ['light-tank', [7, 6, 5], 100],
  ['medium-tank', [8, 7, 6], 200],
  ['heavy-tank', [9, 8, 7], 300],
])('a %s defends with %j to front, side and rear, and costs %i', (type, defences, price) => {
  const needs = (heading) =>
    start({ blue: { a: { at: 0, weapon: 'grenade-launcher' } }, red: { x: { at: 8, type, heading } } })
      .fire('a', 'x')
      .roll(PASS).needs;
  expect([['west', 'north', 'east'].map((heading) => needs(heading) + 1), priced({ type })]).toEqual([defences, price]);
});

it.each([
  ['motorcycle', ['machine-gun']],
  ['jeep', ['machine-gun']],
  ['truck', []],
  ['half-track', ['machine-gun']],
  ['light-tank', ['gun', 'machine-gun']],
  ['medium-tank', ['gun', 'machine-gun']],
  ['heavy-tank', ['heavy-gun', 'machine-gun']],
])('a %s is armed with %j', (type, weapons) => {
  const game = start({ blue: { a: { at: 0, type } }, red: { x: unarmed(20), y: unarmed(44) } }).select('a');
  const usable = ['weapon', 'second'].filter((using) => game.barTo('a', 'x', using) === null);
  expect(usable.map((using) => weaponOf(game.unit('a'), using))).toEqual(weapons);
});
