import { expect } from 'vitest';
import { Battle } from '../../src/engine/battle.ts';
import { answer, takeStep } from '../../src/engine/course.ts';
import { chancesOf } from '../../src/engine/dice/branches.ts';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { clone } from '../../src/engine/position.ts';
import type { Details, HexGame } from './hex-game.ts';

/**
 * Compares a preview with the real course of the game, over every result of every throw, with none of the preview's
 * rehearsals and shortcuts. Later choices take the first action whose verb is `presumed`. Gives the first unit's chances.
 */
export const trueOddsPresuming =
  (presumed: string[]) => (game: HexGame, verb: string, details: Details, stopAt: string[]) => {
    const { decision, position } = game;
    const action = game.action(verb, details);
    const odds = oddsOf(decision, action);
    const { chances, exact } = chancesOf((dice) => {
      const battle = new Battle(clone(position), dice, null);
      answer(battle, decision, action);
      while (!stopAt.includes(battle.position.agenda.at(-1).kind)) {
        const next = takeStep(battle);
        if (next)
          answer(
            battle,
            next,
            next.actions.find((one) => presumed.includes(one.verb)),
          );
      }
      const { presenter } = position.ruleset;
      const after = battle.position;
      return odds.units
        .map(({ unit }) => presenter.outcome(after, after.units[unit], action, position.units[unit]))
        .join();
    }, Infinity);
    expect([exact, odds.exact]).toEqual([true, true]);
    const rounded = (p: number) => p.toFixed(10);
    for (const [index, unit] of odds.units.entries()) {
      const real = {};
      for (const { outcome, p } of chances)
        real[outcome.split(',')[index]] = (real[outcome.split(',')[index]] ?? 0) + p;
      expect(Object.fromEntries(unit.chances.map(({ outcome, p }) => [outcome, rounded(p)]))).toEqual(
        Object.fromEntries(Object.entries(real).map(([outcome, p]) => [outcome, rounded(p)])),
      );
      expect(unit.chances.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 10);
    }
    return Object.fromEntries(odds.units[0].chances.map(({ outcome, p }) => [outcome.replace('outcome.', ''), p]));
  };
