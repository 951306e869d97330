import { describe, expect, it } from 'vitest';
import { captionOf } from '../../src/engine/course.ts';
import { facing, formation, start } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';

const HORSE = { type: 'cavalry' };
const entering = (foot = {}, foe = {}, sketch = {}) => facing(foot, foe, sketch).move('foot', 12);

describe('a reaction zone', () => {
  const open = { ground: plain(20, 5) };

  it('is the two front hexes, in which an enemy stops', () => {
    const game = facing({ at: '10,2', type: 'cavalry' }, { at: '13,2' }, open).select('foot');
    const stops = ['12,2', '12,1', '13,1', '14,2', '13,3', '12,3'].filter((to) =>
      facing({ at: '10,2', type: 'cavalry' }, { at: '13,2' }, open).move('foot', to).due.startsWith('red'),
    );
    expect(stops).toEqual(['12,2', '12,1']);
    expect(game.refusal('move', { path: ['11,2', '12,2', '12,3'] })).toBe('stopped');
  });

  it('takes all the points that the comer had left', () => expect(entering().act('stand').unit('foot').points).toBe(0));

  it('may be left freely, and turning in it draws no reaction', () => {
    expect(facing({ at: 12 }).move('foot', 8).due).toBe('blue manoeuvre');
    expect(facing({ at: 12 }).select('foot').act('turn', { by: 1 }).due).toBe('blue manoeuvre');
  });

  it('is closed to a commander, unless his troops are there', () => {
    expect(facing().select('boss').destinations().at(-1)).toBe(11);
    expect(facing({ at: 12 }).move('boss', 12).due).toBe('blue manoeuvre');
  });
});

describe('a reaction', () => {
  it.each([
    [{}, ['stand', 'volley', 'withdraw']],
    [{ type: 'artillery' }, ['stand', 'volley', 'withdraw']],
    [HORSE, ['countercharge', 'stand', 'withdraw']],
    [{ column: true }, ['stand', 'withdraw']],
    [{ ...HORSE, column: true }, ['stand', 'withdraw']],
  ])('of %j is one of %j', (foe, verbs) => expect(entering({}, foe).verbs).toEqual(verbs));

  it('comes once in an activation, unless the unit stood', () => {
    const pair = { blue: { second: { at: 9 } } };
    expect(entering({}, {}, pair).act('volley').total(2).move('second', 12).due).toBe('blue manoeuvre');
    expect(entering({}, {}, pair).act('stand').move('second', 12).due).toBe('red react');
  });

  it('comes again in the next activation, and leaves the unit its own', () => {
    const game = entering({}, {}, { blue: { loner: { at: 9, commander: null } } })
      .act('volley')
      .total(2)
      .endMoves();
    expect(game.activate('loner').move('loner', 12).act('volley').total(2).endMoves().due).toBe('red choose');
    expect(game.activate('foe').select('foe').named('fire')).toEqual(['foot', 'loner']);
  });

  it('is for each unit of a stack', () =>
    expect(
      entering({}, {}, { red: { mate: { at: 13 } } })
        .act('volley')
        .total(2)
        .named('volley'),
    ).toEqual(['mate']));

  it('by fire is at close range for guns, and falls on the comer', () => {
    const game = entering({}, { type: 'artillery', strength: 3 }).act('volley');
    expect(game.wanted.modifiers).toEqual({ 'fire.strength': 1, 'fire.close': 2 });
    expect(game.total(5).total(9).status('foot')).toBe('shaken');
  });
});

describe('a unit turns to meet an assault', () => {
  /** `foe` at 13,3 faces north-west, and `foot` comes round to the hex south-west of it. */
  function rounding(foot = {}, foe = {}, blue = {}) {
    const game = start({
      ground: plain(20, 7),
      blue: formation('10,4', { foot: { at: '11,3', ...foot }, ...blue }),
      red: { foe: { at: '13,3', facing: 'north-west', ...foe } },
    }).activate('boss');
    game.act('assault', { unit: 'foot', target: 'foe' }).select('foot');
    const close = game.action('close', { target: 'foe', from: 'south-west' });
    const foreseen = captionOf(game.decision, close).note?.values?.flank;
    const { due } = game.act('close', { target: 'foe', from: 'south-west' });
    if (due.startsWith('red')) game.act('stand');
    return [due, 'assault.flank' in game.endMoves().wanted.modifiers, foreseen];
  }
  const MET = ['red react', false, 'false'];
  const FLANKED = [expect.stringMatching(/^blue/), true, 'true'];

  it('that began forward of its flanks, and may then react', () => expect(rounding()).toEqual(MET));

  it('that began in its zone', () => expect(rounding({ at: '12,3' })).toEqual(MET));

  it('but not one that began wide of it', () => expect(rounding({ at: '12,6' })).toEqual(FLANKED));

  it('nor while another enemy pins it', () => expect(rounding({}, {}, { pin: { at: '13,2' } })).toEqual(FLANKED));

  it('nor in march column', () => expect(rounding({}, { column: true })).toEqual(FLANKED));
});

describe('a withdrawal', () => {
  it('is of one hex, with a check at the comer’s allowance less its own, whose failure does not stop it', () => {
    const game = entering(HORSE);
    expect(game.destinations('withdraw')).toEqual([14]);
    expect(game.act('withdraw', { to: 14 }).wanted.modifiers).toEqual({ 'check.enemyPace': 8, 'check.ownPace': -5 });
    expect([game.total(6).status('foe'), game.at('foe')]).toEqual(['shaken', '14,0']);
  });

  it('is harder still for infantry that is being charged, and makes the mark lapse', () => {
    const game = facing(HORSE)
      .act('charge', { unit: 'foot', target: 'foe' })
      .move('foot', 12)
      .act('withdraw', { to: 14 });
    expect(game.wanted.modifiers['check.charged']).toBe(2);
    game.total(2).endMoves();
    expect([game.events('act.lapse').length, game.status('foot'), game.at('foot')]).toEqual([1, 'good', '12,0']);
  });

  it.each([
    ['water', { ground: plain(30, 1, { '14,0': 'water' }) }],
    ['a full hex', { red: { a: { at: 14 }, b: { at: 14 } } }],
    ['an enemy zone', { blue: { raiders: { at: 15, commander: null, facing: 'north-west' } } }],
  ])('is not into %s', (_, sketch) => expect(entering({}, {}, sketch).verbs).toEqual(['stand', 'volley']));
});

describe('a countercharge', () => {
  it('makes the cavalry the attacker in a charge, in place of the assault that was coming', () => {
    const game = facing({}, HORSE)
      .act('assault', { unit: 'foot', target: 'foe' })
      .move('foot', 12)
      .act('countercharge');
    expect(game.wanted).toMatchObject({ roll: 'assault foe', modifiers: { 'assault.charge': 1 } });
    game.total(6).total(2);
    expect(game.wanted).toMatchObject({ roll: 'check foot', modifiers: { 'check.charged': 2 } });
    game.total(2).endMoves();
    expect([game.status('foe'), game.events('act.fight').length]).toEqual(['good+exhausted', 1]);
  });

  it('is made by both squadrons of a hex together', () =>
    expect(
      entering({}, HORSE, { red: { mate: { at: 13, ...HORSE } } }).act('countercharge').wanted.modifiers,
    ).toHaveProperty(['odds.2to1']));

  it('needs ground that costs 1', () =>
    expect(entering({}, HORSE, { ground: plain(30, 1, { '12,0': 'wood' }) }).verbs).toEqual(['stand', 'withdraw']));
});
