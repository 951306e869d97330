import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Problems } from '../../src/board/problems.ts';
import { NO_PLAN } from '../../src/engine/script/script.ts';
import { counterOf, sceneOf } from '../../src/match/shown/scene.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { example, type Game } from '../support/battalions.ts';

const FOLDER = 'maps/battalions/examples';
const BATTALIONS = ['first', 'second', 'third'];

const marksOf = (game: Game) => sceneOf(game.position, 'all').marks;
const badgesOf = (game: Game, key: string) => counterOf(game.position, game.unit(key)).badges;

it.each(readdirSync(FOLDER))('%s has no warning, and a plan for every unit', (name) => {
  const problems = new Problems();
  const scenario = readScenario(readDocument(`${FOLDER}/${name}`).value, problems);
  expect(problems.found).toEqual([]);
  expect(scenario?.setup.recruits.filter(({ plan }) => plan === NO_PLAN)).toEqual([]);
});

function haltTheBrigade(game: Game): void {
  expect(BATTALIONS.map((key) => game.orderOf(key))).toEqual(['move', 'move', 'move']);
  game.orders({ brigadier: 'hold', third: 'move' });
  expect(game.wanted).toEqual({ roll: 'order brigadier', dice: 1, needs: 4, modifiers: {}, factors: {} });

  game.roll(3);
  expect(game.result).toBe(0);
  expect(['brigadier', ...BATTALIONS].map((key) => game.orderOf(key))).toEqual(['move', 'move', 'move', 'move']);
  expect(game.unit('third')).toMatchObject({ order: null, chit: null });
  expect(game.events('effect.brigadesOrder')).toHaveLength(1);

  game.toMoves().move('third', '6,7').move('general', '2,6').toRecovery();
  expect(game.position.turn).toBe(2);
  expect(BATTALIONS.map((key) => game.at(key))).toEqual(['6,3', '6,5', '6,7']);
  expect(BATTALIONS.map((key) => game.unit(key).morale)).toEqual(['hesitant', 'hesitant', 'steady']);
  expect(BATTALIONS.map((key) => badgesOf(game, key))).toEqual([['green'], ['green'], []]);
}

function chargeWithAReserve(game: Game): void {
  game.orders({ brigadier: 'charge fusiliers', first: 'hold' });
  expect(game.wanted).toMatchObject({ roll: 'order brigadier', needs: 4 });
  expect(game.wanted.modifiers).toEqual({ 'orderTest.divisional': 1 });

  game.roll(3);
  expect(game.result).toBe(1);
  // The sheet stops here. The 2nd Battalion is hesitant too, and is not staying put.
  expect(game.due).toBe('heed second');
  game.roll(4);
  expect(game.events('roll.heed').map(({ unit }) => unit)).toEqual([game.unit('second').id]);
  expect(game.events('effect.staysPut')).toHaveLength(1);
  expect(BATTALIONS.map((key) => game.orderOf(key))).toEqual(['hold', 'charge fusiliers', 'charge fusiliers']);
  expect(BATTALIONS.map((key) => game.unit(key).order)).toEqual(['hold', null, null]);

  game.act('charge').act('charge').roll(1).rollAll(1).roll(6, 1);
  expect(game.due).toBe('impact second');
  expect(game.wanted.modifiers).toMatchObject({ 'impact.support': 1 });
  expect(game.at('first')).toBe('6,3');
}

describe('the worked examples', () => {
  it('1: an order to halt does not get through', () => haltTheBrigade(example('1-halting-a-brigade')));

  it('2: the same die is enough with the general near', () => chargeWithAReserve(example('2-a-charge-with-a-reserve')));

  it('1 leads to 2, in one battle', () => {
    const game = example('1-halting-a-brigade');
    haltTheBrigade(game);
    const placed = ({ position }: Game) => position.units.map(({ key, at, morale }) => [key, at, morale]);
    expect(placed(game)).toEqual(placed(example('2-a-charge-with-a-reserve')));
    chargeWithAReserve(game);
  });

  const ordered = () =>
    example('3-the-column-goes-in').orders({ veterans: 'charge fusiliers', fusiliers: 'hold' }).roll(3).roll(4);

  it('3: a charge, from the orders to the rout', () => {
    const game = example('3-the-column-goes-in');
    const [french, austrians] = [game.unit('veterans'), game.unit('fusiliers')];
    const from = french.at;
    expect([game.orderOf('veterans'), game.orderOf('fusiliers')]).toEqual(['move', 'move']);

    game.orders({ veterans: 'charge fusiliers', fusiliers: 'hold' });
    expect(game.wanted).toMatchObject({ roll: 'heed veterans', needs: 3 });
    expect(game.roll(3).wanted).toMatchObject({ roll: 'heed fusiliers', needs: 5 });
    game.roll(4);
    expect([game.orderOf('veterans'), game.orderOf('fusiliers')]).toEqual(['charge fusiliers', 'move']);
    expect(austrians.morale).toBe('hesitant');
    expect(badgesOf(game, 'fusiliers')).toEqual(['green']);

    game.act('spurt').roll(2);
    const reach = game.hex('14,5');
    expect(game.position.board.distance(from, reach)).toBe(12);
    expect(marksOf(game)).toEqual([{ kind: 'reach', side: 0, from, to: reach, label: '12' }]);
    expect(game.distance('veterans', 'fusiliers')).toBe(2);

    expect(game.wanted).toMatchObject({ roll: 'nerve fusiliers', needs: 5 });
    expect(game.wanted.modifiers).toEqual({ 'reactionTest.lightInfantry': -1 });
    expect(game.roll(5).result).toBe(0);

    expect(game.wanted).toEqual({
      roll: 'fire fusiliers',
      dice: 4,
      modifiers: { 'fire.first': 4 },
      factors: { 'fire.hesitant': 50, 'fire.dense': 200 },
    });
    expect(game.roll(3, 6, 4, 3).result).toBe(4);
    expect([french.losses, game.elements('veterans'), french.morale]).toEqual([4, 4, 'steady']);

    expect(game.distance('veterans', 'fusiliers')).toBe(1);
    expect(game.due).toBe('impact fusiliers');
    expect(game.wanted.modifiers).toEqual({ 'morale.mediocre': -1, 'morale.hesitant': -1 });
    expect(game.roll(2, 3).due).toBe('impact veterans');
    expect(game.wanted.modifiers).toEqual({ 'morale.superior': 1, 'morale.chargeOrder': 1, 'impact.column': 2 });
    game.roll(3, 6);
    expect(game.events('roll.impact').map(({ values }) => values?.result)).toEqual([-3, 1]);
    expect(game.position.board.distance(game.hex('11,5'), austrians.at)).toBe(4);
    expect(austrians).toMatchObject({ morale: 'shaken', disorganised: true, losses: 0 });
    expect(badgesOf(game, 'fusiliers')).toEqual(['yellow', 'disorder']);

    expect(game.act('pursue').wanted).toMatchObject({ roll: 'pursuit veterans', needs: 3 });
    game.roll(3);
    expect(french).toMatchObject({ at: reach, disorganised: true });
    expect(game.distance('veterans', 'fusiliers')).toBe(1);

    expect(game.wanted).toEqual({ roll: 'melee veterans', dice: 4, modifiers: {}, factors: { 'melee.unshaken': 200 } });
    expect(game.roll(4, 4, 4, 4).result).toBe(6);
    expect(game.wanted).toEqual({ roll: 'melee fusiliers', dice: 4, modifiers: {}, factors: {} });
    expect(game.roll(4, 4, 5, 5).result).toBe(3);
    expect([french.losses, game.elements('veterans')]).toEqual([7, 3]);
    expect([austrians.losses, game.elements('fusiliers')]).toEqual([6, 2]);

    expect(game.wanted).toMatchObject({ roll: 'cohesion veterans', needs: 0 });
    expect(game.wanted.modifiers).toEqual({ 'morale.elementLost': -1, 'morale.chargeOrder': 1, 'morale.superior': 1 });
    expect(game.roll(3, 4).result).toBe(0);
    expect(game.due).toBe('cohesion fusiliers');
    expect(game.wanted.modifiers).toEqual({ 'morale.mediocre': -1, 'morale.elementLost': -2, 'morale.shaken': -2 });
    expect(game.roll(6, 2).result).toBe(-1);
    expect([french.morale, austrians.morale]).toEqual(['steady', 'routed']);
    expect(game.due).toBe('initiative');
  });

  it.each([
    ['no charge die', (game: Game) => game.act('charge')],
    ['a charge die of 1', (game: Game) => game.act('spurt').roll(1)],
  ])('3: with %s the column could not have pursued', (_, declare) => {
    const game = declare(ordered()).roll(5).roll(3, 6, 4, 3).roll(2, 3).roll(3, 6);
    expect(game.events('effect.blown')).toHaveLength(1);
    expect(game.due).toBe('initiative');
  });
});
