import { describe, expect, it } from 'vitest';
import { type Game, start } from '../support/battalions.ts';
import { rule } from '../support/rulings.ts';

const between = (game: Game, unit: string, target: string) => ({
  unit: game.unit(unit).id,
  target: game.unit(target).id,
});
const overrule = (game: Game, matter: string, verdict: string) =>
  rule(game.match, { do: 'overrule', ...between(game, 'foot', 'foe'), matter, verdict });
const put = (game: Game, key: string, place: number | string) =>
  rule(game.match, { do: 'move', unit: game.unit(key).id, at: game.hex(place) });
const facing = (gap: number, foot = {}) =>
  start({ blue: { foot: { at: 1, ...foot }, spare: { at: 0 } }, red: { foe: { at: 1 + gap } } });

it('arc, range and cover are overruled in the refusals and in the roll', () => {
  const game = facing(12, { facing: 'south-west' });
  const fire = () => game.match.give({ ruling: { do: 'act', ...between(game, 'foot', 'foe'), way: 'fire' } });
  expect(fire()?.values?.bar).toBe('range');
  overrule(game, 'range', 'long');
  expect(fire()?.values?.bar).toBe('arc');
  overrule(game, 'arc', 'ahead');
  expect(fire()).toBeNull();
  expect(Object.keys(game.wanted.factors)).toEqual(['fire.longRange']);
  overrule(game, 'cover', 'cover');
  overrule(game, 'range', 'pointBlank');
  expect(game.wanted).toMatchObject({ modifiers: { 'fire.pointBlank': expect.any(Number) } });
  expect(Object.keys(game.wanted.factors)).toEqual(['fire.cover']);
});

describe('out of sequence, while orders are being given', () => {
  it('a volley tells at once, and the orders go on', () => {
    const game = facing(2);
    rule(game.match, { do: 'act', ...between(game, 'foot', 'foe'), way: 'fire' });
    game.rollAll(3);
    expect([game.unit('foe').losses, game.unit('foe').pending]).toEqual([game.result, 0]);
    expect([game.result > 0, game.due]).toEqual([true, 'blue giveOrders']);
  });

  it('one unit moves, with as many paces as the umpire allows', () => {
    const game = facing(12);
    const { id: unit } = game.unit('foot');
    rule(game.match, { do: 'act', unit, way: 'move' }, { do: 'allow', unit, left: 1 });
    expect([game.named('select'), game.destinations()]).toEqual([[], [2]]);
    expect([game.act('move', { to: 2 }).due, game.at('foot')]).toEqual(['blue giveOrders', '2,0']);
  });

  it('a charge is fought to its end', () => {
    const game = facing(3);
    rule(game.match, { do: 'act', ...between(game, 'foot', 'foe'), way: 'charge' });
    game.act('charge');
    while (!game.due.endsWith('giveOrders')) game.match.wanted ? game.rollAll(2) : game.act(game.verbs[0]);
    expect([game.unit('foot').fought, game.position.state.phase, game.position.turn]).toEqual([true, 'orders', 1]);
  });
});

describe('in mid-charge', () => {
  const charging = () => {
    const game = facing(3, { order: 'charge', target: 'foe' }).orders().act('charge');
    expect(game.due).toBe('nerve foe');
    return game;
  };

  it('a target that is put out of reach eludes it', () => {
    const game = charging();
    put(game, 'foe', 12);
    expect([game.events('act.eluded').length, game.unit('foot').charging, game.due]).toEqual([1, false, 'initiative']);
  });

  it('a charger that is put in square stops', () => {
    const game = charging();
    rule(game.match, { do: 'change', unit: game.unit('foot').id, traits: { formation: 'square' } });
    expect([game.events('umpire.calledOff').length, game.unit('foot').charging, game.due]).toEqual([
      1,
      false,
      'initiative',
    ]);
  });
});

it('a destroyed unit comes back with an element', () => {
  const game = start({ blue: { foot: { at: 1 } }, red: { foe: { at: 3, elements: 1, losses: 2 }, other: { at: 9 } } });
  rule(game.match, { do: 'act', ...between(game, 'foot', 'foe'), way: 'fire' });
  expect(game.rollAll(6).unit('foe').fate).toBe('lost');
  rule(game.match, { do: 'restore', unit: game.unit('foe').id, at: game.hex(5) });
  expect([game.elements('foe'), game.at('foe')]).toEqual([1, '5,0']);
});

it('a unit cannot be made its own commander', () => {
  const { match } = facing(3);
  expect(match.give({ ruling: { do: 'change', unit: 0, traits: { commander: 'foot' } } })?.key).toBe(
    'flaw.noCommander',
  );
});
