import { describe, expect, it } from 'vitest';
import { formation, start } from '../support/cohesion.ts';

const two = (side: string, at: number) => ({
  ...formation(at, { [`${side}1`]: { at } }, {}, `${side}A`),
  ...formation(at + 1, { [`${side}2`]: { at: at + 1 } }, {}, `${side}B`),
});
const armies = () => start({ blue: two('b', 0), red: two('r', 27) });

describe('the initiative', () => {
  it('is two dice and the chief’s bonus, thrown again on a tie, and its winner has the first try', () => {
    const game = start({
      blue: { foot: { at: 0 } },
      red: { foe: { at: 20 }, king: { at: 29, type: 'chief', bonus: 2 } },
    });
    expect(game.wanted).toMatchObject({ dice: 2, modifiers: {} });
    expect(game.total(9).wanted.modifiers).toEqual({ 'initiative.chief': 2 });
    expect(game.total(7).due).toBe('initiative');
    expect(game.total(9).total(8).due).toBe('red choose');
  });
});

describe('the sides', () => {
  it('alternate, and each formation has one try, whether or not it succeeds', () => {
    const game = armies().tries('ba', 5);
    expect([game.due, game.named('activate')]).toEqual(['red choose', ['ra', 'rb']]);
    game.activate('ra').endMoves();
    expect([game.due, game.named('activate')]).toEqual(['blue choose', ['bb']]);
    expect(game.tries('bb', 5).named('activate')).toEqual(['rb']);
    expect(game.tries('rb', 5).position.turn).toBe(2);
  });

  it('end the activations at three passes running, which a try interrupts', () => {
    const game = armies().initiative().act('pass').act('pass').tries('ba', 5).act('pass').act('pass');
    expect([game.position.turn, game.due]).toEqual([1, 'red choose']);
    expect(game.act('pass').position.turn).toBe(2);
  });

  it('go on by themselves when the other has no formation left, until they pass', () => {
    const game = start({ blue: { ...two('b', 0), spare: { at: 3 } }, red: { foe: { at: 29 } } }).tries('foe', 5);
    expect(game.tries('ba', 5).due).toBe('blue choose');
    expect(game.act('pass').position.turn).toBe(2);
  });
});

describe('activation', () => {
  const lone = (boss = {}, more = {}) =>
    start({ blue: { ...formation(10, { foot: { at: 10 } }, boss), ...more }, red: { foe: { at: 29 } } });

  it.each([
    [3, 3, 'blue manoeuvre'],
    [3, 4, 'red choose'],
    [2, 3, 'red choose'],
    [4, 4, 'blue manoeuvre'],
    [5, 6, 'personal boss'],
  ])('with a command value of %i on a %i leads to %s', (command, die, due) =>
    expect(lone({ command }).tries('boss', die).due).toBe(due),
  );

  it.each([
    [4, { 'activation.chief': -2 }],
    [3, {}],
  ])('has the bonus of a chief at %i only within his range', (at, modifiers) => {
    const game = lone({}, { king: { at, type: 'chief', bonus: 2 } }).tries('boss');
    expect(game.wanted).toMatchObject({ dice: 1, needs: 3, modifiers });
    expect(game.roll(5).due).toBe(at === 4 ? 'blue manoeuvre' : 'red choose');
  });

  it('earns a marker when it fails; markers add up from turn to turn, and go when the formation acts', () => {
    const game = lone({ command: 2 }).tries('boss', 5).endTurn().tries('boss');
    expect(game.wanted.modifiers).toEqual({ 'activation.marker': -1 });
    expect(game.roll(4).endTurn().tries('boss').wanted.modifiers).toEqual({ 'activation.marker': -2 });
    expect([game.roll(4).due, game.unit('boss').markers]).toEqual(['blue manoeuvre', 0]);
  });

  it('is a personal initiative on a natural 6 whatever the markers, which then go too', () => {
    const game = lone({ markers: 4 }).tries('boss', 6, 3);
    expect([game.position.state.stance, game.unit('boss').markers]).toEqual(['defence', 0]);
  });

  it('is on a 2 for a unit that has no commander, or whose commander has left', () => {
    expect(lone({}, { scouts: { at: 0 } }).tries('scouts').wanted.needs).toBe(2);
    const triggers = [{ id: 'recall', when: { is: 'turn', from: 1 }, effects: { do: 'withdraw', units: ['boss'] } }];
    const game = start({ blue: formation(0, { foot: { at: 9 } }), red: { foe: { at: 29 } }, triggers });
    expect(game.activate('foot').named('select')).toEqual(['foot']);
  });
});

describe('a unit beyond its commander’s range', () => {
  const strung = (far = {}, boss = {}, red = {}) =>
    start({
      blue: formation(5, { near: { at: 9 }, far: { at: 10, ...far } }, boss),
      red: { foe: { at: 29 }, ...red },
    });

  it('does not act with its formation, even once he has come up', () => {
    const game = strung().activate('boss');
    expect(game.named('select')).toEqual(['boss', 'near']);
    expect(game.move('boss', 10).named('select')).toEqual(['near']);
    expect(strung({}, { range: 5 }).activate('boss').named('select')).toEqual(['boss', 'far', 'near']);
  });

  it('may move only toward him when the activations are over, and then does not recover', () => {
    const game = strung({ status: 'shaken' }).initiative().act('pass').act('pass').act('pass').select('far');
    expect(game.destinations()).toEqual([5, 6, 7, 8, 9]);
    expect(game.refusal('move', { path: [11] })).toBe('rejoin');
    expect(game.act('move', { to: 7 }).endTurn().status('far')).toBe('shaken');
  });

  it('recovers if it stays still, though its formation has acted', () =>
    expect(strung({ status: 'shaken' }).activate('boss').endTurn().status('far')).toBe('good'));
});

describe('recovery', () => {
  const resting = (foot = {}, foe = {}) =>
    start({ blue: formation(9, { foot: { at: 10, ...foot } }), red: { foe: { at: 20, ...foe } } });

  it.each([
    [{ status: 'disorganised' }, 'disordered'],
    [{ status: 'shaken' }, 'good'],
    [{ exhausted: true }, 'good'],
  ])('takes %j to %s in a formation that did not act', (foot, after) => {
    expect(resting(foot).endTurn().status('foot')).toBe(after);
    expect(resting(foot).tries('boss', 5).endTurn().status('foot')).toBe(after);
  });

  it('is not for a formation that acted, even if the unit did nothing', () =>
    expect(resting({ status: 'shaken' }).activate('boss').endTurn().status('foot')).toBe('shaken'));

  it.each([
    ['north-west', 'shaken'],
    ['south-east', 'good'],
  ])('beside an enemy who faces %s leaves it %s', (facing, after) =>
    expect(resting({ status: 'shaken' }, { at: 11, facing }).endTurn().status('foot')).toBe(after),
  );

  it.each([
    ['rally', 'good+exhausted'],
    ['breathe', 'shaken'],
  ])('is of a level or of exhaustion, not both: %s', (verb, after) =>
    expect(resting({ status: 'shaken', exhausted: true }).endTurn().act(verb).status('foot')).toBe(after),
  );
});

it('a commander in chief moves when the activations are over, and not before', () => {
  const game = start({ blue: { foot: { at: 5 }, king: { at: 0, type: 'chief' } }, red: { foe: { at: 29 } } });
  expect(game.activate('foot').named('select')).toEqual(['foot']);
  expect(game.endMoves().act('pass').move('king', 8).at('king')).toBe('8,0');
});
