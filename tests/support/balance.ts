import { describe, expect, it } from 'vitest';
import { captionOf } from '../../src/engine/course.ts';
import { PLAYERS } from '../../src/opponent/players.ts';
import { playOut, playSeries } from '../../src/opponent/simulation.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';

const GAMES = Number(process.env.SANDTABLE_GAMES ?? 60);
export const seeds = (count: number) => Array.from({ length: Math.ceil(count) }, (_, game) => 1000 + game);

/** Passes, and lets every chance to react go by. */
const passive = (decision) =>
  decision.actions.find((action) => captionOf(decision, action).tone === 'finish') ?? decision.actions[0];

/** These are the slowest tests. Each ruleset calls this from a file of its own, so that they run side by side. */
export function describeBalanceOf(ruleset: string) {
  const shipped = shippedScenarios().filter(({ scenario }) => scenario.setup.ruleset.id === ruleset);
  describe.each(shipped)('$id', ({ scenario: { setup } }) => {
    it('is won by each side in 30% to 70% of scripted games, nine in ten of which see losses', () => {
      const endings = seeds(GAMES).map((seed) => playOut(setup, [PLAYERS.scripted, PLAYERS.scripted], seed).position);
      const share = (test) => endings.filter(test).length / GAMES;
      for (const side of [0, 1])
        expect(Math.abs(share(({ result }) => result.winner === side) - 0.5)).toBeLessThanOrEqual(0.2);
      expect(share(({ units }) => units.some(({ fate }) => fate === 'lost'))).toBeGreaterThanOrEqual(0.9);
    }, 600_000);

    it('is won by scripted against random in nine swapped games out of ten', () => {
      const { games, wins } = playSeries(setup, {
        players: ['scripted', 'random'],
        seed: 1000,
        swap: true,
        from: 0,
        to: GAMES / 2,
      });
      expect(wins[0] / games).toBeGreaterThanOrEqual(0.9);
    }, 600_000);

    it.each([0, 1])(
      'is lost by side %i if it only passes',
      (side) => {
        const players = [PLAYERS.scripted, PLAYERS.scripted].with(side, passive);
        const winners = seeds(GAMES / 10).map((seed) => playOut(setup, players, seed).position.result.winner);
        expect(new Set(winners)).toEqual(new Set([1 - side]));
      },
      600_000,
    );
  });
}
