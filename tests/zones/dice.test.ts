import { describe, expect, it } from 'vitest';
import { start } from '../support/game.ts';
import { activated, duel } from '../support/situations.ts';

describe('an ordinary die', () => {
  const WEAK = [0, 0, 1, 1, 2, 3];
  const AVERAGE = [0, 1, 1, 2, 2, 3];
  const STRONG = [1, 1, 2, 2, 3, 3];

  it.each([
    ['poor', WEAK],
    ['average', AVERAGE],
    ['good', STRONG],
  ])('scores for a %s command %j', (command, scores) => {
    const game = start({ blueSide: { command }, blue: { a: { at: 0 }, b: { at: 0 } } });
    game.act('activate', { unit: 'a' }).roll(1, 2, 3).endTurn().act('activate', { unit: 'b' }).roll(4, 5, 6);
    expect(game.events('roll.command')).toMatchObject([{ scores: scores.slice(0, 3) }, { scores: scores.slice(3) }]);
  });

  it.each([
    ['green', 'hesitant', 'weak'],
    ['regular', 'motivated', 'average'],
    ['veteran', 'fanatic', 'strong'],
  ])('of a %s or %s group is %s', (experience, morale, die) => {
    expect(duel({ group: { experience } }).act('fire', { target: 'target' }).wanted.die).toBe(die);
    expect(duel({ group: { morale } }).act('charge', { target: 'target' }).wanted.die).toBe(die);
  });
});

describe('a group rolls', () => {
  it.each([
    ['unharmed', 3],
    ['stressed', 2],
    ['shocked', 1],
  ])('when %s, %i', (state, dice) => {
    expect(duel({ group: { state }, ground: 'wood' }).act('fire', { target: 'target' }).wanted.dice).toBe(dice);
  });

  it('at least one die', () => {
    const game = duel({ group: { state: 'shocked' }, target: { prone: true }, ground: 'forest' });
    expect(game.act('fire', { target: 'target' }).wanted.dice).toBe(1);
  });

  it('at most five', () => {
    const game = duel({ group: { skills: 'automatic', hidden: true } });
    expect(game.act('fire', { target: 'target', burst: 2 }).wanted.dice).toBe(5);
  });
});

it('a test goes by its best die, never by the total', () => {
  const rally = () => activated('open', { state: 'stressed' }).act('rally');
  expect(rally().score(2, 2).stateOf('group')).toBe('stressed');
  expect(rally().score(0, 3).stateOf('group')).toBe('unharmed');
});

it('typed dice may come a few at a time, but must be real and not too many', () => {
  const game = start({ blue: { group: { at: 0 } } }).act('activate', { unit: 'group' });
  const { match } = game;
  expect(match.give({ faces: [7] })?.key).toBe('refusal.noSuchFace');
  expect(match.give({ faces: [1, 1, 1, 1] })?.key).toBe('refusal.tooManyDice');
  expect(match.give({ faces: [6] })).toBeNull();
  expect(game.roll(1, 1).orders).toBe(3);
  expect(match.give({ faces: [6] })?.key).toBe('refusal.notNow');
});
