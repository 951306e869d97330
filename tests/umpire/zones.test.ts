import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { overruling } from '../../src/match/reopening.ts';
import { survey } from '../../src/match/shown/survey.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { entriesOf } from '../../src/texts/story.ts';
import { give, reloaded } from '../support/battles.ts';
import { type Game, start } from '../support/game.ts';
import { rule } from '../support/rulings.ts';

const overrule = (game: Game, matter: string, verdict: string) =>
  rule(game.match, { do: 'overrule', unit: game.group('a').id, target: game.group('x').id, matter, verdict });
const put = (game: Game, key: string, at: number) => rule(game.match, { do: 'move', unit: game.group(key).id, at });
const shot = (game: Game) =>
  survey(game.view(0), 0, null, { about: 'shot', unit: 0, target: game.group('x').id }).account;
const pair = { blue: { a: { at: 0 }, b: { at: 0 } }, red: { x: { at: 2 }, y: { at: 7 } } };

describe('overruling', () => {
  it('sight and range make a shot legal, for the menu and the surveyor alike', () => {
    const game = start({ ground: 'open forest open open open open open', blue: pair.blue, red: { x: { at: 6 } } });
    game.activate('a');
    expect(game.refusal('fire', { target: 'x' })).toBe('range');
    overrule(game, 'range', 'in');
    expect([game.refusal('fire', { target: 'x' }), shot(game).when]).toEqual(['sight', 'never']);
    overrule(game, 'sight', 'clear');
    expect([game.named('fire'), shot(game).when]).toEqual([['x'], 'now']);
    expect(shot(game).reasons.map(({ effect }) => effect?.key)).toEqual(
      expect.arrayContaining(['matter.sight.clear', 'matter.range.in']),
    );
    game.act('end').act('pass').activate('b');
    expect(game.refusal('fire', { target: 'x' })).toBe('range');
  });

  it('cover changes the odds, the dice and the save', () => {
    const game = start(pair).activate('a');
    const unharmed = () => oddsOf(game.decision, game.action('fire', { target: 'x' })).units[0].chances[0].p;
    const inTheOpen = unharmed();
    overrule(game, 'cover', 'dense');
    expect(unharmed()).toBeGreaterThan(inTheOpen);
    game.act('fire', { target: 'x' });
    expect(game.match.wanted.roll.dice.map(({ id }) => id)).toContain('precision.dense');
    expect(game.scoreAll(3).match.wanted.roll.needs.id).toBe('save.inCover');
  });
});

describe('in mid-shot', () => {
  const aiming = () => {
    const game = start(pair).activate('a').act('fire', { target: 'x', aim: 1 }).scoreAll(0);
    expect(game.due).toBe('roll.aim');
    return game;
  };

  it('dice stand while their terms do, and are asked for again when they change', () => {
    const game = aiming();
    put(game, 'y', 6);
    expect(game.due).toBe('roll.aim');
    overrule(game, 'cover', 'dense');
    expect(game.due).toBe('roll.precision');
  });

  it.each([
    ['is taken off', (game) => rule(game.match, { do: 'remove', unit: game.group('x').id, fate: 'withdrawn' })],
    ['is put out of range', (game) => put(game, 'x', 6)],
    ['is ruled out of sight', (game) => overrule(game, 'sight', 'blocked')],
  ])('the shot is called off and its orders are given back if the target %s', (_, ruling) => {
    const game = aiming();
    ruling(game);
    expect([game.due, game.orders, game.events('umpire.calledOff').length]).toEqual(['blue orders', 3, 1]);
  });

  it('the rest of the shot is told under its own line, and not the umpire’s', () => {
    const game = aiming();
    put(game, 'y', 6);
    const entries = entriesOf(game.score(0).match.events).slice(-3);
    expect(
      entries.map(({ head, details }) => [head.key, details.filter(({ type }) => type === 'roll').length]),
    ).toEqual([
      ['act.fire', 0],
      ['ruling.move', 0],
      ['act.fire', 2],
    ]);
  });

  it('a named result leaves the step to go on with its next roll', () => {
    const game = start(pair).activate('a').act('fire', { target: 'x', aim: 1 });
    rule(game.match, { do: 'result', result: 1 });
    expect(game.due).toBe('roll.aim');
    expect(reloaded(game.match).wanted.roll.key).toBe('roll.aim');
    expect(game.score(3).events('effect.hits')).toMatchObject([{ hits: 2 }]);
  });
});

describe('in mid-move', () => {
  const moving = () => {
    const game = start({ blue: pair.blue, red: { x: { at: 5 } } }, { reactions: true })
      .activate('a')
      .act('move', { to: 2 });
    expect([game.due, game.group('a').at]).toEqual(['red react', 1]);
    return game;
  };

  it('a group that is put somewhere stays there, and keeps its other orders', () => {
    const game = moving();
    put(game, 'a', 3);
    while (game.due === 'red react') game.act('decline');
    expect([game.due, game.group('a').at, game.orders]).toEqual(['blue orders', 3, 2]);
  });

  it('an enemy can be made to act, and the move then goes on', () => {
    const game = moving();
    rule(game.match, { do: 'act', unit: game.group('x').id, way: 'activate' });
    expect([game.wanted.key, game.wanted.unit]).toEqual(['roll.command', 'x']);
    game.scoreAll(2).act('fire', { target: 'a' }).scoreAll(0).act('end');
    while (game.due === 'red react') game.act('decline');
    expect([game.due, game.group('a').at, game.orders, game.group('x').activated]).toEqual(['blue orders', 2, 2, true]);
  });
});

it('a group acts out of sequence, even twice, and it is still the same side’s go', () => {
  const game = start(pair);
  for (const _ of ['once', 'again']) {
    rule(game.match, { do: 'act', unit: game.group('x').id, way: 'activate' });
    expect(game.scoreAll(1).due).toBe('red orders');
    expect(game.act('end').due).toBe('blue pick');
  }
});

it('the computer keeps the dice when an overruled roll ends the battle', () => {
  const { match } = start({ ...pair, turns: 1, red: {} })
    .act('activate', { unit: 'a' })
    .scoreAll(3)
    .act('end');
  give(match, { dice: 'seeded' });
  give(match, { side: 0, action: { verb: 'activate', unit: 1 } });
  rule(match, { do: 'change', unit: 1, traits: { state: 'stressed' } }, { do: 'allow', unit: 1, left: 1 });
  give(match, { side: 0, action: { verb: 'rally', unit: 1 } });
  const { count, answers } = overruling(
    match,
    match.events.findLastIndex(({ type }) => type === 'roll'),
    0,
  );
  new Sitting(match).rewrite(count, answers);
  expect([match.summary().finished, match.dice, match.position.units[1].state]).toEqual([true, 'seeded', 'stressed']);
  expect(reloaded(match).summary()).toEqual(match.summary());
});

it('during the set-up the enemy learns of no ruling on a side that is not ready, and keeps its own area', () => {
  const game = start({
    blue: { a: { at: 0 }, b: { at: 0, hidden: true } },
    red: { x: { at: 6 } },
    blueSide: { deployment: [{ at: '0,0 1,0' }] },
    redSide: { deployment: [{ at: '6,0 7,0' }] },
  });
  const refusal = (key: string, at: number) =>
    game.match.give({ ruling: { do: 'move', unit: game.group(key).id, at } });
  expect([refusal('a', 7)?.key, refusal('b', 1)?.key, refusal('a', 3)]).toEqual([
    'umpire.enemyArea',
    'umpire.settingUp',
    null,
  ]);
  expect([0, 1].map((side) => eventsSeenBy(game.match.events, side).length)).toEqual([1, 0]);
});

it('the orders left can be set, and none ends the activation', () => {
  const game = start(pair);
  const allow = (left: number) => ({ do: 'allow', unit: 0, left });
  expect(game.match.give({ ruling: allow(2) })?.key).toBe('umpire.notActing');
  rule(game.act('activate', { unit: 'b' }).scoreAll(1).act('end').act('pass').activate('a', 1).match, allow(5));
  expect([game.orders, game.verbs.includes('fire')]).toEqual([5, true]);
  rule(game.match, allow(0));
  expect(game.position.turn).toBe(2);
});

it('the table wins over stacking and terrain, and the battle opens again in the next turn', () => {
  const game = start({
    ground: 'open water open open',
    blue: { a: { at: 0 }, b: { at: 0 }, c: { at: 2 }, d: { at: 2 }, e: { at: 2 } },
    red: { x: { at: 3 } },
  });
  put(game, 'a', 1);
  put(game, 'b', 2);
  expect(game.match.events.filter(({ type }) => type === 'effect').map(({ key }) => key)).toEqual([
    'umpire.flaw.impassable',
    'umpire.flaw.fullZone',
  ]);
  expect(reloaded(game.endTurn().match).summary()).toEqual(game.match.summary());
});

it('a transport takes its passenger along, and a passenger that is moved gets down', () => {
  const game = start({
    blue: { truck: { at: 0, type: 'wheeled', skills: 'transport' }, a: { at: 0, carrier: 'truck' } },
    red: pair.red,
  });
  put(game, 'truck', 4);
  expect(game.group('a')).toMatchObject({ at: 4, carrier: 'truck' });
  put(game, 'a', 5);
  expect(game.group('a')).toMatchObject({ at: 5, carrier: null });
});
