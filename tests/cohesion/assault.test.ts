import { describe, expect, it } from 'vitest';
import { assaulting, facing } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';

const HORSE = { type: 'cavalry' };
const over = (features) => ({ ground: plain(30, 1, features) });
const net = ({ wanted }) => Object.values(wanted.modifiers).reduce((sum, value) => sum + value, 0);

describe('a mark', () => {
  it.each([
    [{}, 16, ['assault', 'go-on']],
    [HORSE, 11, ['assault', 'go-on']],
    [HORSE, 12, ['assault', 'charge', 'go-on']],
    [HORSE, 14, ['assault', 'charge', 'go-on']],
    [HORSE, 15, ['assault', 'go-on']],
  ])('by %j on an enemy at %i may be %j', (foot, at, verbs) => expect(facing(foot, { at }).verbs).toEqual(verbs));

  it.each([
    [{}, 17],
    [{ type: 'artillery' }, 11],
  ])('is not offered to %j for an enemy at %i', (foot, at) => expect(facing(foot, { at }).due).toBe('blue manoeuvre'));

  it.each([
    ['a vineyard on the way', over({ '11,0': 'vineyard' })],
    ['a vineyard at the end', over({ '13,0': 'vineyard' })],
    ['a slope', over({ '13,0': 'hill' })],
    ['a friend who blocks the sight', { blue: { screen: { at: 11, type: 'artillery' } } }],
  ])('is no charge with %s', (_, sketch) => expect(facing(HORSE, {}, sketch).verbs).toEqual(['assault', 'go-on']));

  it('is for both units of a hex, but not for guns', () => {
    const markedWith = (mate) =>
      facing({}, {}, { blue: { mate: { at: 10, ...mate } } })
        .act('assault', { unit: 'foot', target: 'foe' })
        .unit('mate').mark;
    expect([markedWith({}), markedWith({ type: 'artillery' })]).toEqual([{ from: 10, at: 13, charge: false }, null]);
  });

  it('lapses if the enemy is not in a front hex after the moves', () => {
    const marked = () => facing().act('assault', { unit: 'foot', target: 'foe' });
    const games = [marked().move('foot', 11), marked().move('foot', 12).act('stand').act('turn', { by: 3 })];
    expect(games.map((game) => game.endMoves().events('act.lapse').length)).toEqual([1, 1]);
  });

  it('is needed: an unmarked unit does not assault', () =>
    expect(facing().move('foot', 12).act('stand').endMoves().due).toBe('red choose'));

  it('for a charge becomes a plain assault if the cavalry goes any other way', () => {
    const game = facing(HORSE)
      .act('charge', { unit: 'foot', target: 'foe' })
      .move('foot', 11)
      .move('foot', 12)
      .act('stand');
    expect(game.endMoves().wanted.modifiers).toEqual({ 'odds.1to1': 0 });
  });
});

describe('the modifiers', () => {
  it.each([
    [1, 4, -3],
    [4, 9, -3],
    [4, 8, -2],
    [5, 8, -2],
    [4, 6, -1],
    [7, 8, -1],
    [5, 5, 0],
    [7, 5, 0],
    [6, 4, 1],
    [7, 4, 1],
    [8, 4, 2],
    [11, 4, 2],
    [12, 4, 3],
    [15, 1, 3],
  ])('for strengths of %i to %i are %i', (attack, defence, modifier) =>
    expect(net(assaulting({ strength: attack }, { strength: defence }))).toBe(modifier),
  );

  it.each([
    [{ cohesion: 10 }, {}, 2],
    [{ cohesion: 10 }, { cohesion: 7, status: 'disordered' }, 3],
    [{ status: 'disorganised' }, { cohesion: 10 }, -3],
  ])('for the cohesion of %j against %j are %i', (foot, foe, modifier) =>
    expect(net(assaulting(foot, foe))).toBe(modifier),
  );

  it('add the strengths of a hex, and take its best cohesion', () => {
    const stacks = {
      blue: { mate: { at: 10, strength: 7, cohesion: 9 } },
      red: { guns: { at: 13, type: 'artillery', strength: 3, cohesion: 7 } },
    };
    expect(assaulting({}, {}, stacks).wanted.modifiers).toEqual({ 'odds.3to2': 1, 'assault.cohesion': 1 });
  });

  it.each(Object.entries({ 'north-west': 0, 'south-west': 0, north: 2, south: 2, 'north-east': 2 }))(
    'against a defender who faces %s are %i',
    (bearing, modifier) => expect(net(assaulting({}, { facing: bearing }))).toBe(modifier),
  );

  it('have no flank if either defender faces the attacker', () =>
    expect(net(assaulting({}, { facing: 'north', strength: 2 }, { red: { mate: { at: 13, strength: 3 } } }))).toBe(0));

  it('count a charge, cover and a slope', () => {
    expect(assaulting(HORSE, {}, {}, 'charge').wanted.modifiers).toEqual({ 'odds.1to1': 0, 'assault.charge': 1 });
    expect(assaulting({}, {}, over({ '13,0': 'building+1' })).wanted.modifiers).toEqual({
      'odds.1to1': 0,
      'assault.cover': -2,
      'assault.uphill': -1,
    });
  });
});

describe('the table', () => {
  /** Passes every check, and gives what each added, and then where and how both stand. */
  function outcomeOf(game) {
    const checks = [];
    while (game.due.startsWith('check')) {
      checks.push(`${game.due.slice(6)}+${net(game)}`);
      game.total(2);
    }
    return [...checks, ...['foot', 'foe'].map((key) => `${game.status(key)} ${game.unit(key).at}`)].join(', ');
  }

  it.each([
    [2, 'disordered 10, good 13'],
    [3, 'shaken 10, good 13'],
    [4, 'shaken 10, good 13'],
    [5, 'foot+2, good 10, good 13'],
    [6, 'foot+1, foe+0, good 12, good 13'],
    [7, 'foot+0, foe+0, good 12, good 13'],
    [8, 'foot+0, foe+1, good 12, good 13'],
    [9, 'foe+2, good 13, good 15'],
    [10, 'good 13, shaken 15'],
    [11, 'good 13, shaken 15'],
    [12, 'good 13, disordered 15'],
  ])('at %i: %s', (total, outcome) => expect(outcomeOf(assaulting().total(total))).toBe(outcome));

  it('goes no further than its ends', () => {
    expect(outcomeOf(assaulting({ strength: 15 }).total(12))).toBe('good 13, disordered 15');
    expect(outcomeOf(assaulting({ strength: 1 }).total(2))).toBe('disordered 10, good 13');
  });

  it.each([
    [8, 9, 2, 'shaken 10, good 13'],
    [6, 2, 9, 'good 13, shaken 15'],
    [6, 8, 9, 'shaken 12, shaken 13'],
    [8, 9, 10, 'shaken 13, disordered 15'],
    [7, 2, 12, 'good 12, disordered 13'],
  ])(
    'at %i, with checks of %i and %i, is lost by whoever lost more levels only if uncertain: %s',
    (total, own, other, outcome) => expect(outcomeOf(assaulting().total(total).total(own).total(other))).toBe(outcome),
  );

  it('falls on each unit of a hex, and all the winners advance', () => {
    const game = assaulting({}, {}, { blue: { mate: { at: 10 } }, red: { other: { at: 13 } } }).total(10);
    expect(['foe', 'other', 'foot', 'mate'].map((key) => `${game.status(key)} ${game.unit(key).at}`)).toEqual([
      'shaken 15',
      'shaken 15',
      'good 13',
      'good 13',
    ]);
  });

  it('gives the hex to an attacker whose enemy routs in a draw', () => {
    const game = assaulting({ cohesion: 5 }, { status: 'disorganised' }, { red: { other: { at: 29 } } })
      .total(7)
      .total(2)
      .total(6);
    expect([game.status('foe'), game.at('foot')]).toEqual(['routed', '13,0']);
  });

  it('adds 2 to the check of infantry that is charged, and not of infantry that cavalry only assaults', () => {
    expect(outcomeOf(assaulting(HORSE, {}, {}, 'charge').total(6))).toBe('foot+0, foe+2, good+exhausted 12, good 13');
    expect(outcomeOf(assaulting(HORSE).total(7))).toBe('foot+0, foe+0, good 12, good 13');
  });

  it('exhausts whoever began it disordered, after its checks', () => {
    const weary = { cohesion: 10, status: 'disordered' };
    expect(outcomeOf(assaulting(weary, weary).total(7))).toBe(
      'foot+0, foe+0, disordered+exhausted 12, disordered+exhausted 13',
    );
    expect(assaulting().total(12).status('foe')).toBe('disordered');
  });
});

describe('a loser', () => {
  it.each([
    ['water two hexes back', over({ '15,0': 'water' }), 'disordered', 14],
    ['a full hex two hexes back', { red: { a: { at: 15 }, b: { at: 15 } } }, 'disordered', 14],
    ['a full hex next behind it', { red: { a: { at: 14 }, b: { at: 14 } } }, 'shaken', 15],
    [
      'an enemy zone two hexes back',
      { blue: { raiders: { at: 16, commander: null, facing: 'north-west' } } },
      'disordered',
      14,
    ],
    ['water next behind it', over({ '14,0': 'water' }), 'disorganised', 13],
  ])('with %s ends %s', (_, sketch, status, at) => {
    const game = assaulting({}, {}, sketch).total(10);
    expect([game.status('foe'), game.unit('foe').at, game.unit('foot').at]).toEqual([status, at, at === 13 ? 12 : 13]);
  });

  it('chooses its way, away from the winner, and keeps its facing', () => {
    const game = assaulting({ at: '10,2' }, { at: '13,2' }, { ground: plain(30, 5) }).total(10);
    expect([game.due, game.places('retreat')]).toEqual(['red retreat', ['14,0', '14,1', '15,2', '14,3', '14,4']]);
    expect(game.act('retreat', { to: '14,1' }).unit('foe').facing).toBe('north-west');
  });
});

it('the attacker chooses the order of his assaults, and a later one on a hex that has been taken lapses', () => {
  const game = facing(
    { at: '10,0' },
    { at: '11,0' },
    { ground: plain(30, 3), blue: { other: { at: '10,1', facing: 'north-east' } } },
  );
  game.act('assault', { unit: 'foot', target: 'foe' }).act('assault', { unit: 'other', target: 'foe' }).act('end');
  expect([game.due, game.named('fight')]).toEqual(['blue assaults', ['foe']]);
  expect(game.act('fight', { unit: 'foot', target: 'foe' }).due).toBe('assault foot');
  game.total(12);
  while (game.due === 'red retreat') game.match.give({ side: 1, action: game.decision.actions[0] });
  expect([game.events('act.fight').length, game.events('act.lapse')[0].unit]).toEqual([1, game.unit('other').id]);
});

it('a commander leaves the field with the last of his units, and a side with no troops has lost it', () => {
  const red = { count: { at: 20, type: 'commander' }, king: { at: 21, type: 'chief' } };
  const game = assaulting({}, { status: 'disorganised', commander: 'count' }, { red }).total(12);
  expect([game.status('count'), game.status('king'), game.position.result.unopposed]).toEqual([
    'withdrawn',
    'withdrawn',
    0,
  ]);
});
