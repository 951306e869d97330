import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { skirmish } from '../../src/rules/skirmish/index.ts';
import { calculatorOf } from '../support/calculator.ts';
import { FAIL, OUT, PASS, start, WOUNDED } from '../support/skirmish.ts';

const inContact = (a = {}, x = {}) =>
  start({ blue: { a: { at: 0, ...a }, b: { at: 20 } }, red: { x: { at: 1, ...x }, y: { at: 44 } } });
const struck = (a = {}, x = {}) => inContact(a, x).do('a', 'strike', { target: 'x' });

describe('close combat', () => {
  it('costs a point; both test, and each success makes the other test his defence', () => {
    const game = struck({ combat: 7 }, { combat: 4 });
    expect([game.points, game.needs, game.roll(7).needs]).toEqual([2, 7, 4]);
    expect(game.roll(4).passAll()).toEqual(['defence x', 'defence a']);
    expect(struck().each(6, 5).passAll()).toEqual(['defence a']);
  });

  it('is at one less with bare hands', () => expect(struck({ weapon: 'none' }).needs).toBe(4));

  it.each(['sword', 'pitchfork'])('lets a %s strike first, so that a man whom it puts out does not reply', (blade) => {
    const game = struck({}, { blade });
    expect([game.due, game.each(PASS, FAIL, OUT).state('a'), game.events('roll.swing').length]).toEqual([
      'swing x',
      'lost',
      1,
    ]);
  });

  it('gives the man who strikes first the better odds that the calculator does', () => {
    const game = inContact({ blade: 'sword', combat: 7 }, { defence: 1 }).select('a');
    const [, own] = oddsOf(game.decision, game.action('strike', { target: 'x' })).units;
    const { p } = own.chances.find(({ outcome }) => outcome === 'outcome.out');
    expect(p).toBeCloseTo(calculatorOf(skirmish).chanceOf('melee blade=sword c=7 targetD=1', 'state', 'out'), 9);
  });

  it('with a club turns a wound into a stun', () =>
    expect(['club', 'knife'].map((blade) => struck({ blade }).each(PASS, FAIL, FAIL, WOUNDED).state('x'))).toEqual([
      'stunned',
      'wounded',
    ]));

  it('lets only a pistol be fired', () => {
    const game = inContact({ second: 'pistol' });
    expect([game.barTo('a', 'x'), game.barTo('a', 'x', 'second')]).toEqual(['engaged', null]);
  });

  it('draws no blow from a stunned man', () => expect(struck({}, { stunned: true }).roll(FAIL).due).toBe('blue act'));
});

describe('a fumble in close combat', () => {
  const slipped = (face, a = {}, reply = FAIL) => struck(a).each(0, reply, face);

  it('may put out, stun, wound or trip the fumbler', () => {
    expect([0, 1, 2].map((face) => slipped(face).state('a'))).toEqual(['lost', 'stunned', 'wounded']);
    expect(slipped(3).unit('a').posture).toBe('prone');
  });

  it('may lay him open to a defence test at 3, 2 or 1 less', () =>
    expect([4, 5, 6].map((face) => slipped(face).needs)).toEqual([2, 3, 4]));

  it('adds to the enemy’s own blow', () => expect(slipped(6, {}, PASS).passAll()).toEqual(['defence a', 'defence a']));

  it('may damage or drop his main weapon, and does neither if he has none', () => {
    const armed = { blade: 'knife' };
    expect([slipped(7, armed).unit('a').weaponState, slipped(8, armed).unit('a').weapon]).toEqual(['jammed', 'none']);
    expect(slipped(7, { ...armed, weapon: 'none' }).unit('a').bladeState).toBe('jammed');
    expect([7, 8].map((face) => slipped(face, { weapon: 'none' }).events('effect.mishap'))).toEqual([[], []]);
  });

  it('may be a feint, and the enemy then misses, even if he strikes second', () => {
    expect(slipped(9, {}, PASS).due).toBe('blue act');
    expect(struck({ blade: 'sword' }).each(0, 9, PASS).due).toBe('blue act');
  });
});
