import { describe, expect, it } from 'vitest';
import { item } from '../../src/board/basics.ts';
import type { Action, Decision } from '../../src/engine/actions.ts';
import { chancesOf } from '../../src/engine/dice/branches.ts';
import { bestDie, type Dice, DiceWanted } from '../../src/engine/dice/dice.ts';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { sum } from '../../src/engine/figures.ts';
import { unitOf } from '../../src/engine/position.ts';
import { type Answer, Match } from '../../src/match/match.ts';
import { everyScenario, give, matchOf, playOn, whimOf } from '../support/battles.ts';
import type { Details, Game } from '../support/game.ts';
import { activated, duel } from '../support/situations.ts';

/** Every throw of so many dice. Faces that score alike are tried once and weighed, as are the orders of the dice. */
function throwsOf({ roll: { die }, missing }: DiceWanted): { faces: number[]; p: number }[] {
  const throws = new Map<string, { faces: number[]; p: number }>();
  const sides = die.faces.length;
  for (let code = 0; code < sides ** missing; code++) {
    const shown = Array.from({ length: missing }, (_, place) => Math.floor(code / sides ** place) % sides);
    const scores = shown
      .map((side) => item(die.values, side))
      .sort()
      .join();
    const known = throws.get(scores) ?? { faces: shown.map((side) => item(die.faces, side)), p: 0 };
    throws.set(scores, { ...known, p: known.p + sides ** -missing });
  }
  return [...throws.values()];
}

/** Each unit's chances, by typing every throw into the real match, up to the next choice or fall-back. */
function playedOdds({ match }: Game, action: Action, units: number[]): Record<string, number>[] {
  const chances = units.map((): Record<string, number> => ({}));
  const explore = (before: Match, answer: Answer, p: number): void => {
    const branch = new Match(match.terms, { position: before.position, answers: [], events: [] });
    give(branch, answer);
    const { awaited, position } = branch;
    if (awaited instanceof DiceWanted && awaited.roll.key !== 'roll.fallBack') {
      for (const thrown of throwsOf(awaited)) explore(branch, { faces: thrown.faces }, p * thrown.p);
      return;
    }
    for (const [index, tally] of chances.entries()) {
      const outcome = position.ruleset.presenter.outcome(
        position,
        unitOf(position, units[index]),
        action,
        unitOf(match.position, units[index]),
      );
      tally[outcome] = (tally[outcome] ?? 0) + p;
    }
  };
  explore(match, { side: 0, action }, 1);
  return chances;
}

const stressed = { state: 'stressed' };
const shocked = { state: 'shocked' };
const target = { target: 'target' };

describe('fault 8: the preview equals all throws run through the real match', () => {
  it.each<[string, () => Game, string, Details]>([
    ['a plain shot', () => duel({ group: stressed, target: stressed }), 'fire', target],
    [
      'two aims at a trench',
      () =>
        duel({ group: { ...shocked, skills: 'sniper', weapon: 'medium' }, target: stressed, ground: 'open+trench' }),
      'fire',
      { ...target, aim: 2 },
    ],
    [
      'a burst at a truck and a group',
      () =>
        duel({
          group: { ...shocked, skills: 'automatic' },
          target: { ...shocked, type: 'wheeled' },
          red: { other: { at: 1, ...shocked } },
          ground: 'wood',
        }),
      'fire',
      { ...target, burst: 1 },
    ],
    [
      'a shot at armour',
      () =>
        duel({ group: { ...shocked, skills: 'anti-tank' }, target: { ...stressed, type: 'tracked', armoured: true } }),
      'fire',
      target,
    ],
    [
      'a salvo',
      () =>
        duel({
          group: { ...stressed, skills: 'indirect' },
          target: { at: 3, ...shocked },
          more: { houseRules: { 'adjust.salvo': 2 } },
          red: { other: { at: 4, ...shocked } },
        }),
      'adjust',
      { to: 3 },
    ],
    [
      'a cavalry charge on a bunker',
      () => duel({ group: { ...stressed, type: 'cavalry' }, target: shocked, ground: 'bunker' }),
      'charge',
      target,
    ],
    [
      'a charge over mines',
      () =>
        duel({
          group: { ...stressed, type: 'tracked', skills: 'sapper' },
          target: { at: 2, ...shocked },
          ground: 'open+mines',
        }),
      'charge',
      target,
    ],
    [
      'a move over two minefields',
      () => activated('open open+mines open+mines', { type: 'tracked' }),
      'move',
      { to: 2 },
    ],
    ['a rally', () => activated('open open', stressed), 'rally', { extra: 1 }],
    ['a bribe', () => duel({ group: { skills: 'briber', purses: 1 }, target: stressed }), 'bribe', target],
    ['a search', () => duel({ target: { hidden: true } }), 'detect', target],
  ])('%s', (_, situation, verb, details) => {
    const game = situation();
    const action = game.action(verb, details);
    const { units = [], exact } = oddsOf(game.decision, action) ?? {};
    const previewed = units.map(({ chances }) =>
      Object.fromEntries(chances.map(({ outcome, p }) => [outcome, expect.closeTo(p, 10)])),
    );
    expect(exact).toBe(true);
    expect(
      playedOdds(
        game,
        action,
        units.map(({ unit }) => unit),
      ),
    ).toEqual(previewed);
  });
});

describe.each(everyScenario())('fault 8 in $id', ({ scenario }) => {
  it('odds sum to 1, and the listed modifiers to the dice thrown', () => {
    let previews = 0;
    const check = (decision: Decision, seed: number) => {
      for (const { chances } of oddsOf(decision, whimOf(decision, seed))?.units ?? []) {
        expect(chances.reduce((total, { p }) => total + p, 0)).toBeCloseTo(1, 10);
        previews++;
      }
    };
    const match = playOn(matchOf(scenario, 8), ({ decision, answers }) => {
      if (decision) check(decision, answers.length);
      return previews >= 40;
    });
    const rolls = match.events.filter((event) => event.type === 'roll');
    expect(previews).toBeGreaterThan(0);
    expect(rolls.map(({ dice }) => sum(dice))).toEqual(rolls.map(({ faces }) => faces.length));
    for (const { scores, modifiers, values } of rolls.filter(({ key }) => key === 'roll.command')) {
      expect(values?.result).toBe(Math.max(0, Math.max(...scores) + sum(modifiers)));
    }
  });
});

describe('a preview', () => {
  it('shows the terms of the throw that then comes', () => {
    const game = duel({ group: { hidden: true, skills: 'automatic' }, target: { prone: true } });
    const action = game.action('fire', { ...target, burst: 2 });
    const [terms] = oddsOf(game.decision, action)?.rolls ?? [];
    expect(terms?.dice.map(({ value }) => value)).toEqual([3, 2, 1, -1, 1, -1]);
    expect(
      game
        .act('fire', { ...target, burst: 2 })
        .scoreAll(0)
        .events('roll.precision'),
    ).toMatchObject([terms]);
  });

  it('says what it assumes', () => {
    const game = duel({ target: { at: 2 } });
    const assumed = oddsOf(game.decision, game.action('charge', target))?.assumes.map(({ key }) => key);
    expect(assumed?.sort()).toEqual(['assumes.noFallBack', 'assumes.noReaction']);
  });

  it('is a labelled estimate past a number of branches', () => {
    const die = { id: 'coin', faces: [1, 2], values: [0, 1] };
    const toss = (dice: Dice) =>
      dice.cast({ key: '', unit: 0, die, dice: [{ id: '', value: 1, origin: 'house' }], fold: bestDie }).result;
    const twoTosses = (dice: Dice) => toss(dice) + toss(dice);
    const oneHead = (most: number) => {
      const { chances, exact } = chancesOf(twoTosses, most);
      return [chances.find(({ outcome }) => outcome === 1)?.p, exact];
    };
    expect([oneHead(4), oneHead(3)]).toEqual([
      [0.5, true],
      [expect.closeTo(0.5, 1), false],
    ]);
  });
});
