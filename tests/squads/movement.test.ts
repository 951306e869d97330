import { describe, expect, it } from 'vitest';
import { plain } from '../support/hex-game.ts';
import { battleOf, FAR_OFF, leader, riders, row, start } from '../support/squads.ts';
import { surveyOf } from '../support/survey.ts';

const reach = (blue, sketch = {}) => start({ blue, red: FAR_OFF, ...sketch }).reachOf('a');

describe('movement points', () => {
  it.each([
    ['a squad', { a: { at: 0 } }, 4],
    ['a squad with a leader', { a: { at: 0 }, b: leader(0) }, 6],
    ['a leader', { a: leader(0) }, 6],
    ['a squad with a light machine gun', { a: { at: 0, weapons: ['light'] } }, 4],
    ['with a medium one', { a: { at: 0, weapons: ['medium'] } }, 3],
    ['with a heavy one and a leader', { a: { at: 0, weapons: ['heavy'] }, b: leader(0) }, 4],
    ['riders', { a: riders(0, { weapons: ['heavy', 'light'] }) }, 14],
    ['blown horses', { a: riders(0, { blown: true }) }, 6],
    ['a wagon', { a: { at: 0, type: 'wagon' } }, 10],
    ['armour', { a: { at: 0, type: 'armour' } }, 12],
  ])('of %s', (_, blue, hexes) => expect(reach(blue)).toBe(hexes));

  it.each([
    ['field', 1, 1],
    ['open+trench', 1, 2],
    ['open+shell-hole', 1, 2],
    ['wood', 2, 4],
    ['gully', 2, 4],
    ['open+1', 2, 2],
    ['wood+1', 4, 8],
  ])('into %s: %i on foot and %i mounted', (hex, foot, mounted) => {
    const ground = row({ 1: hex });
    expect([reach({ a: leader(0) }, { ground }), reach({ a: riders(0) }, { ground })]).toEqual([
      7 - foot,
      15 - mounted,
    ]);
  });

  it('are halved along a road, which also takes horses through buildings', () => {
    const ground = row({ 0: 'open+road', 1: 'wood+road', 2: 'building+road', 3: 'open+road', 4: 'open+road' });
    expect([reach({ a: { at: 0 } }, { ground }), reach({ a: riders(0) }, { ground })]).toEqual([6, 16]);
    expect(reach({ a: riders(0) }, { ground: row({ 3: 'building' }) })).toBe(2);
  });

  it.each(['hedge', 'wall'])('are one more across a %s, which no wagon crosses', (kind) => {
    const map = { edges: [{ kind, between: '2,0/3,0' }] };
    const reaches = [{ at: 0 }, riders(0), { at: 0, type: 'wagon' }].map((a) => reach({ a }, { map }));
    expect(reaches).toEqual([3, 13, 2]);
  });

  it('are explained', () => {
    const game = start({ ground: row({ 1: 'wood+1' }), blue: { a: { at: 0, weapons: ['medium'] } }, red: FAR_OFF });
    expect(surveyOf(game.select('a')).move('a', 1)).toEqual([
      'never: Too far: it takes 4 points, and the unit has 3.',
      '1 × | uphill | 2 movement points | inferred',
      '1 × | wood | 2 movement points | inferred',
      'a squad on foot | 4 movement points | inferred',
      'its load, or its damage | −1 movement point',
    ]);
  });
});

describe('a stack', () => {
  const stack = () => start({ blue: { a: { at: 0 }, b: { at: 0 }, boss: leader(0), horse: riders(0) }, red: FAR_OFF });

  it('is taken in hand whole, less those who go otherwise, and moves together', () => {
    const game = stack().move('boss', 6);
    expect(['a', 'b', 'boss', 'horse'].map((key) => game.at(key))).toEqual(['6,0', '6,0', '6,0', '0,0']);
  });

  it('may leave some behind, and without its leader is slower', () => {
    const game = stack().select('a').act('leave', { unit: 'boss' });
    expect([Math.max(...game.destinations()), game.named('join')]).toEqual([4, ['boss']]);
    expect(game.act('move', { to: 2 }).verbs).not.toContain('join');
  });

  it('may move by stages, until another is taken in hand', () => {
    const game = stack().move('a', 2).move('a', 3);
    expect(game.destinations()).toEqual([1, 2, 4, 5, 6]);
    expect(game.select('horse').act('put-down').named('select')).toEqual(['horse']);
  });

  it('may take any legal path', () => {
    const game = start({ ground: plain(8, 3), blue: { a: { at: 0 } }, red: { foe: { at: '7,2', range: 1 } } })
      .until('movement')
      .select('a');
    expect(game.refusal('move', { path: ['1,0', '3,0'] })).toBe('path');
    expect(game.act('move', { path: ['0,1', '1,1', '2,1', '2,0'] }).unit('a').spent).toBe(4);
  });
});

describe('a hex', () => {
  const crowd = { b: { at: 2 }, c: { at: 2 }, d: { at: 2 } };

  it('holds four units, at most three of them squads, and may be passed through when full', () => {
    const places = (a) =>
      start({ blue: { a, ...crowd }, red: FAR_OFF })
        .select('a')
        .destinations();
    expect([places({ at: 0 }), places({ at: 0, type: 'half' })]).toEqual([
      [1, 3, 4],
      [1, 2, 3, 4],
    ]);
    expect(() => battleOf({ blue: { ...crowd, e: leader(2), f: leader(2) }, red: FAR_OFF })).toThrow(/holds 4 units/);
  });

  it('of the enemy’s is not entered by a move', () => {
    const game = start({ blue: { a: { at: 0 } }, red: { x: { at: 2 } } })
      .until('movement')
      .select('a');
    expect([game.destinations(), game.refusal('move', { path: [1, 2] })]).toEqual([[1], 'enemy']);
  });
});

describe('horses', () => {
  it('let a squad mount, ride 6 and dismount in one phase', () => {
    const game = start({ blue: { a: { at: 0, horses: 'held' } }, red: FAR_OFF })
      .select('a')
      .act('mount');
    expect(Math.max(...game.destinations())).toBe(10);
    expect(game.move('a', 6).act('dismount').unit('a')).toMatchObject({ horses: 'held', at: 6 });
    expect(game.phase).toBe('blue advance');
    const further = start({ blue: { a: { at: 0, horses: 'held' } }, red: FAR_OFF })
      .select('a')
      .act('mount')
      .move('a', 7);
    expect(further.verbs).not.toContain('dismount');
  });

  it('stay where they were left, and are mounted from the next hex', () => {
    const walked = (to) =>
      start({ blue: { a: { at: 0, horses: 'held' } }, red: FAR_OFF })
        .move('a', to)
        .until('movement', 2)
        .select('a');
    expect([walked(1).verbs.includes('mount'), walked(2).verbs.includes('mount'), walked(2).unit('a').picket]).toEqual([
      true,
      false,
      0,
    ]);
  });

  it('carry 8 portage points', () => {
    const laden = (weapons) =>
      start({ blue: { a: { at: 0, horses: 'held', weapons } }, red: FAR_OFF }).select('a').verbs;
    expect([laden(['medium', 'medium']).includes('mount'), laden(['medium', 'heavy']).includes('mount')]).toEqual([
      true,
      false,
    ]);
    expect(() => battleOf({ blue: { a: riders(0, { weapons: ['medium', 'heavy'] }) }, red: FAR_OFF })).toThrow(
      /weigh 9/,
    );
  });

  it('are driven off by an enemy who finds them unguarded', () => {
    const game = start({ blue: { a: { at: 4, horses: 'held' } }, red: { x: { at: 6, range: 1, firepower: 1 } } }).move(
      'a',
      0,
    );
    expect(game.until('red movement').select('x').act('move', { to: 3 }).unit('a').horses).toBe('none');
  });
});

describe('fire at riders', () => {
  const passing = (more = {}) => start({ blue: { a: riders(0), ...more }, red: { x: { at: 20 } } });

  it('comes at once, in each hex, at −3 in the open; and the enemy is not told where they are bound', () => {
    const game = passing().move('a', 12);
    expect([game.due, game.at('a')]).toEqual(['red intercept', '8,0']);
    expect(JSON.stringify([game.decision.view.agenda, game.match.events])).not.toMatch(/stride|"at":12/);
    expect(game.fireOnIn('a', 10).wanted.modifiers).toEqual({ 'cover.moving.open': -2, 'fire.rider': -1 });
    expect([game.total(12).at('a'), game.until('advancing').events('act.fire').length]).toEqual(['12,0', 1]);
  });

  it('unhorses those that it breaks, and the rest ride on', () => {
    const game = passing({ b: riders(0) })
      .move('a', 12)
      .fireOnIn('a', 9)
      .total(8, 9, 5);
    expect([game.unit('a'), game.at('b')]).toMatchObject([{ broken: true, horses: 'held', at: 9 }, '12,0']);
  });

  it('in the defensive fire phase is only where they have stopped', () =>
    expect(passing().move('a', 12).hold().until('defensive').select('x').verbs).not.toContain('catch'));
});

it('infantry leaves the map only as its move begins, and a wagon at any time with a point left', () => {
  const victory = { exits: [{ name: 'Road', side: 'blue', at: '2,0 10,0', points: 1 }] };
  const moved = (a, to) => start({ blue: { a, b: { at: 20 } }, red: FAR_OFF, victory }).move('a', to);
  expect(moved({ at: 0 }, 2).verbs).not.toContain('exit');
  expect(moved({ at: 0 }, 2).until('movement', 2).select('a').act('exit').state('a')).toBe('exited');
  expect(moved({ at: 0, type: 'wagon' }, 2).act('exit').state('a')).toBe('exited');
  expect(moved({ at: 0, type: 'wagon' }, 10).verbs).not.toContain('exit');
});
