import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { captionOf } from '../../src/engine/course.ts';
import { PLAYERS } from '../../src/opponent/players.ts';
import { playOut } from '../../src/opponent/simulation.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { digestOf, Ledger } from './ledger.ts';

const ROOT = join(import.meta.dirname, '..', '..');
const GAMES = Number(process.env.SANDTABLE_GAMES ?? 60);
const FIRST_SEED = 1000;
export const seeds = (count: number) => Array.from({ length: Math.ceil(count) }, (_, game) => FIRST_SEED + game);

/** All that can change how a ruleset's shipped scenarios play out, given the order in which the layers may import. */
const inputsOf = (ruleset: string) => [
  ...['board', 'engine', `rules/${ruleset}`, 'rules/registry.ts', 'scenario', 'opponent'].map((part) => `src/${part}`),
  `maps/${ruleset}`,
  'package-lock.json',
  'tests/support/balance.ts',
];

const { scripted, random, search } = PLAYERS;

/** Passes, and lets every chance to react go by. */
const passive = (decision) =>
  decision.actions.find((action) => captionOf(decision, action).tone === 'finish') ?? decision.actions[0];

/**
 * These are the slowest tests. Each ruleset calls this from a file of its own, so that they run side by side. One in
 * which luck counts for more gives the search a `longer` series, by so many times.
 */
export function describeBalanceOf(ruleset: string, { longer = 1 } = {}) {
  const shipped = shippedScenarios().filter(({ scenario }) => scenario.setup.ruleset.id === ruleset);
  const ledger = new Ledger(join(ROOT, 'tests', ruleset, 'balance.json'), digestOf(ROOT, inputsOf(ruleset)));

  describe.each(shipped)('$id', { timeout: 600_000 }, ({ id, scenario: { setup } }) => {
    function series(name, games, playersOf) {
      const play = (game) => {
        const { position, actions } = playOut(setup, playersOf(game), FIRST_SEED + game);
        return [position.result.winner, position.units.filter(({ fate }) => fate === 'lost').length, actions];
      };
      const endings = ledger.endings(`${id}, ${name}`, Math.ceil(games), play);
      return endings.map(([winner, losses]) => ({ winner, losses }));
    }
    const share = (endings, test) => endings.filter(test).length / endings.length;

    it('is won by each side in 30% to 70% of scripted games, nine in ten of which see losses', () => {
      const endings = series('scripted', GAMES, () => [scripted, scripted]);
      for (const side of [0, 1])
        expect(Math.abs(share(endings, ({ winner }) => winner === side) - 0.5)).toBeLessThanOrEqual(0.2);
      expect(share(endings, ({ losses }) => losses > 0)).toBeGreaterThanOrEqual(0.9);
    });

    it('is won by scripted against random in nine swapped games out of ten', () => {
      const endings = series('against random', GAMES / 2, (game) => [random, random].with(game % 2, scripted));
      expect(share(endings, ({ winner }, game) => winner === game % 2)).toBeGreaterThanOrEqual(0.9);
    });

    if (id === shipped[0].id)
      it('is won by search, at its default budget, more often than by scripted', () => {
        const endings = series('search', (longer * GAMES) / 2, (game) => [scripted, scripted].with(game % 2, search));
        const wins = (player) => share(endings, ({ winner }, game) => winner === (game + player) % 2);
        expect(wins(0)).toBeGreaterThan(wins(1));
      });

    it.each([0, 1])('is lost by side %i if it only passes', (side) => {
      const endings = series(`side ${side} passing`, GAMES / 10, () => [scripted, scripted].with(side, passive));
      expect(new Set(endings.map(({ winner }) => winner))).toEqual(new Set([1 - side]));
    });
  });
}
