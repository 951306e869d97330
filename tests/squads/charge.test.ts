import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../src/match/shown/scene.ts';
import { plain } from '../support/hex-game.ts';
import { leader, riders, row, start } from '../support/squads.ts';
import { trueOddsPresuming } from '../support/true-odds.ts';

/** Blue's riders `a` at 0 are in hand, and Red's `x` is at 6. */
const field = ({ blue, red, ...sketch } = {}) =>
  start({ blue: { a: riders(0), ...blue }, red: { x: { at: 6 }, ...red }, ...sketch })
    .until('movement')
    .select('a');
const mayCharge = (sketch) => field(sketch).verbs.includes('charge');
const impact = (sketch) => field(sketch).charge('a', 6).hold();

describe('a charge', () => {
  it.each([
    ['open', true],
    ['open+trench', true],
    ['open+shell-hole', true],
    ['field', true],
    ['open+wreck', true],
    ['wood', false],
    ['gully', false],
    ['open+wire', false],
  ])('into %s: %s', (hex, may) => expect(mayCharge({ ground: row({ 6: hex }) })).toBe(may));

  it.each(['wood', 'gully'])('has no %s in its last four hexes', (terrain) =>
    expect([1, 2, 5].map((hex) => mayCharge({ ground: row({ [hex]: terrain }) }))).toEqual([true, false, false]),
  );

  it('needs those four hexes, of which the one where it stands may be the first', () => {
    const from = (at) => field({ ground: row({ 1: 'water', 0: 'open' }), blue: { a: riders(at) } });
    expect([
      from(2).decision.actions.find(({ verb }) => verb === 'charge').path,
      from(2).verbs.includes('charge'),
    ]).toEqual([[3, 4, 5, 6], true]);
    expect(mayCharge({ ground: row({ 2: 'water' }), blue: { a: riders(3) } })).toBe(false);
  });

  it('needs them in a straight line', () => {
    const game = field({ ground: plain(9, 3), blue: { a: riders('0,1') }, red: { x: { at: '6,1' } } });
    const bent = ['1,1', '2,1', '3,1', '4,0', '4,1', '5,1', '6,1'];
    expect(game.refusal('charge', { path: bent, from: 'west' })).toBe('run');
    expect(
      game.refusal('charge', { path: ['1,0', '1,1', '2,1', '3,1', '4,1', '5,1', '6,1'], from: 'west' }),
    ).toBeNull();
  });

  it('doubles firepower, except into wheat, at −2 with the leader’s modifier and the hex’s own', () => {
    const game = impact({ ground: row({ 6: 'open+shell-hole' }), blue: { boss: leader(0, 1, { horses: 'ridden' }) } });
    expect([game.column, game.wanted.modifiers]).toEqual([
      8,
      { 'fire.charge': -2, 'led.by': -1, 'cover.shell-hole': 1 },
    ]);
    expect(impact({ ground: row({ 6: 'field' }) }).column).toBe(4);
  });

  it('shows its run', () => {
    const { marks } = sceneOf(field().charge('a', 6).decision.view, 1);
    expect(marks).toContainEqual({ kind: 'run', side: 0, path: [2, 3, 4, 5, 6], spots: [2, 3, 4, 5] });
  });

  it('may be followed by others, but never twice at one hex', () => {
    const game = impact({ red: { y: { at: 7 }, z: { at: 8 } } })
      .total(12)
      .charge('a', 7)
      .hold()
      .total(12);
    expect(game.charge('a', 8).hold().total(12).events('act.impact')).toHaveLength(3);
    const round = field({ blue: { a: riders(2) } })
      .charge('a', 6)
      .hold()
      .total(12)
      .move('a', 10)
      .hold();
    expect(round.refusal('charge', { path: [9, 8, 7, 6], from: 'east' })).toBe('twice');
  });

  it('is not made by riders who have just mounted, who carry equipment, or by a leader alone', () => {
    expect(
      field({ blue: { a: { at: 0, horses: 'held' } } })
        .act('mount')
        .refusal('charge', { path: [1, 2, 3, 4, 5, 6] }),
    ).toBe('saddled');
    expect(
      field({ blue: { a: riders(0, { weapons: ['light'] }) } }).refusal('charge', { path: [1, 2, 3, 4, 5, 6] }),
    ).toBe('laden');
    expect(mayCharge({ blue: { a: leader(0, 1, { horses: 'ridden' }) } })).toBe(false);
  });

  it('forbids dismounting afterwards, and is the riders’ fire for the turn', () => {
    const game = impact().total(12).move('a', 8).hold();
    expect(game.verbs).not.toContain('dismount');
    expect(game.until('defensive').decline().phase).toBe('blue advance');
  });

  it('leaves the horses 6 points and no charge in their next turn, and fresh in the one after', () => {
    const game = impact({ red: { x: { at: 6 }, y: { at: 25, range: 1 } } })
      .total(2)
      .move('a', 7)
      .until('movement', 2)
      .select('a');
    expect([Math.max(...game.destinations()), game.unit('a').blown]).toEqual([13, true]);
    expect(game.move('a', 13).until('movement', 3).select('a').verbs).toContain('charge');
    expect(mayCharge({ blue: { a: riders(0, { blown: true }) } })).toBe(false);
  });

  it('that stays in the hex fights a close combat', () => {
    const game = impact().total(12).act('end');
    expect(game.decline().due).toBe('melee a');
  });

  it('has a preview that agrees with every throw of the real steps', () => {
    const game = field({ red: { boss: leader(6, 1) } });
    expect(
      trueOddsPresuming(['hold'])(game, 'charge', { to: 6, from: 'west' }, ['regroup']).eliminated,
    ).toBeGreaterThan(0.27);
  });
});

describe('a unit that is being charged', () => {
  const firing = (red) => field({ red }).charge('a', 6).fireOnIn('a', 5);

  it('must pass a morale check before it fires', () => {
    const game = firing();
    expect(game.wanted).toMatchObject({ roll: 'nerve x', needs: 7 });
    expect([game.total(7).due, game.column]).toEqual(['fire x', 8]);
  });

  it('is not broken by failure, and keeps its shot, but not for this charge', () => {
    const game = firing().total(8);
    expect([game.state('x'), game.due]).toEqual(['good', 'charge a']);
    expect(game.total(12).move('a', 8).due).toBe('red intercept');
  });

  it('is the only one that needs a check', () => {
    const game = field({ red: { y: { at: 7 } } }).charge('a', 6);
    expect(game.prompt.values).toMatchObject({ hand: 'full' });
    expect(game.act('join', { unit: 'x' }).prompt.values).toMatchObject({ hand: 'charged' });
    expect([game.act('open-fire').due, game.total(8).due, game.column]).toEqual(['nerve x', 'fire y', 4]);
  });
});

describe('armour', () => {
  const car = { at: 6, type: 'armour', range: 1, firepower: 1 };

  it('cannot be charged', () =>
    expect(field({ red: { x: car } }).refusal('charge', { path: [1, 2, 3, 4, 5, 6] })).toBe('armour'));

  it.each([{}, { carrier: 'car' }])('makes riders pass a check to charge troops with it: %j', (x) => {
    const charge = () => start({ blue: { a: riders(0) }, red: { car, x: { at: 6, ...x } } }).charge('a', 6);
    expect(charge().wanted).toMatchObject({ roll: 'dare a', needs: 7 });
    const passed = charge().total(7).hold().total(2);
    expect([passed.state('x'), passed.state('car')]).toEqual(['lost', 'good']);
    const failed = charge().total(8);
    expect([failed.state('a'), failed.at('a'), failed.verbs.includes('charge'), failed.verbs.includes('move')]).toEqual(
      ['good', '0,0', false, true],
    );
  });

  it('keeps riders who fail from advancing into its hex, in that turn alone', () => {
    const mayAdvance = (game) =>
      game
        .until('advance')
        .select('a')
        .match.decision.actions.some(({ to }) => to === 6);
    const beside = () => field({ red: { car } }).move('a', 5).hold();
    const failed = field({ red: { car } }).charge('a', 6).total(8).move('a', 5).hold();
    expect([mayAdvance(beside()), mayAdvance(failed), mayAdvance(failed.until('movement', 2))]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('is not named as the target', () => {
    const game = start({ blue: { a: riders(0) }, red: { car, x: { at: 6 } } }).charge('a', 6);
    expect(game.match.events.findLast(({ key }) => key === 'act.charge').target).toBe(game.unit('x').id);
  });

  it('leaves behind only the riders who fail', () => {
    const game = field({ blue: { b: riders(0) }, red: { car } })
      .charge('a', 6)
      .total(8, 7)
      .hold();
    expect([game.at('a'), game.at('b'), game.column]).toEqual(['0,0', '6,0', 8]);
  });
});
