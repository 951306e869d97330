import { Tinypool } from 'tinypool';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { standingOf } from '../../src/engine/script/victory.ts';
import { playBatch } from '../../src/lab/games.ts';
import { compare, simulate } from '../../src/lab/run.ts';
import { summaryOf } from '../../src/lab/summary.ts';
import { matchOf, range } from '../support/battles.ts';
import { openGround, scenarioOf } from '../support/sketch.ts';
import { SKIRMISH, seriesOf } from './skirmish.ts';

const scenario = scenarioOf(SKIRMISH);

/** What a run should give: all its games in one batch, on this thread. */
function expected({ setup }, series, games = series.games) {
  const { records, tally } = playBatch(setup, { ...series, from: 0, to: games, observed: true });
  return {
    series,
    records,
    summary: summaryOf(setup, tally),
    seconds: expect.any(Number),
    cancelled: games < series.games,
  };
}

it('three workers give exactly what one batch does', async () => {
  const series = seriesOf(60, { players: ['scripted', 'random'], swap: true });
  expect(await simulate(scenario, series, { workers: 3 })).toEqual(expected(scenario, series));
});

it.each(['scripted', 'search'])('fault 10: game k of a batch is the match with seed N + k, for %s', (player) => {
  const series = seriesOf(4, { players: [player, 'random'], seed: 70, swap: true, budget: 4 });
  for (const [game, record] of expected(scenario, series).records.entries()) {
    const seats = game % 2 ? ['random', player] : [player, 'random'];
    const match = matchOf(scenario, 70 + game, 'seeded', seats);
    while (match.playComputer(4));
    const { winner, turns, actions } = match.summary();
    const { points } = standingOf(match.position);
    const winningPlayer = winner === null ? null : Number(seats[winner] === 'random');
    expect(record).toMatchObject({ game, seed: 70 + game, seats, winner, winningPlayer, turns, actions, points });
  }
});

describe('a run that is cancelled', () => {
  it('keeps its first games, with no gap, as a shorter run would have them', async () => {
    const control = new AbortController();
    const series = seriesOf(10_000_000);
    const seen = [];
    const onProgress = ({ games }) => seen.push(games) === 2 && control.abort();
    const run = await simulate(scenario, series, { workers: 2, signal: control.signal, onProgress });
    expect(seen[1]).toBeGreaterThan(seen[0]);
    expect(run.summary.games).toBeGreaterThanOrEqual(seen[1]);
    expect(run).toEqual(expected(scenario, series, run.summary.games));
  });

  it('does not wait for the end of a very long game', async () => {
    const force = (first: number) =>
      Object.fromEntries(range(50).map((k) => [`u${first + k}`, { at: first + k, weapon: 'none' }]));
    const ground = `${openGround(50)} water ${openGround(50)}`;
    const endless = scenarioOf({ ground, turns: 999, blue: force(0), red: force(51) });
    const run = await simulate(endless, seriesOf(1), { signal: AbortSignal.timeout(600) });
    expect(run).toMatchObject({ cancelled: true, records: [] });
  });

  it('before it starts has no games', async () => {
    const series = seriesOf(5);
    expect(await simulate(scenario, series, { workers: 1, signal: AbortSignal.abort() })).toEqual(
      expected(scenario, series, 0),
    );
  });
});

describe('a run whose worker fails', () => {
  afterEach(() => vi.restoreAllMocks());

  /** The batch that holds this game is lost. Gives where that batch began. */
  function failAt(game: number) {
    const { run } = Tinypool.prototype;
    const lost = { from: Number.NaN };
    vi.spyOn(Tinypool.prototype, 'run').mockImplementation(function (task, options) {
      const { from, to } = task.stretch;
      if (game < from || game >= to) return run.call(this, task, options);
      lost.from = from;
      return Promise.reject(new Error('Out of memory'));
    });
    return lost;
  }

  it('keeps every batch before the one that failed, and says why it stopped', async () => {
    const [series, lost] = [seriesOf(10_000_000), failAt(12)];
    const run = await simulate(scenario, series, { workers: 2 });
    expect(run).toEqual({ ...expected(scenario, series, lost.from), cancelled: false, failure: 'Out of memory' });
  });

  it('throws if it has no game to keep', async () => {
    failAt(0);
    await expect(simulate(scenario, seriesOf(5), { workers: 1 })).rejects.toThrow('Out of memory');
  });
});

it('two versions are played on the same seeds, and compared game by game', async () => {
  const other = scenarioOf({ ...SKIRMISH, victory: { ...SKIRMISH.victory, headStart: { red: 9 } } });
  const series = seriesOf(40);
  const { runs, differences, changed } = await compare([scenario, other], series, { workers: 1 });
  expect(runs).toEqual([expected(scenario, series), expected(other, series)]);
  const [before, after] = runs;
  expect(changed).toBe(before.records.filter(({ winner }, game) => winner !== after.records[game].winner).length);
  for (const side of [0, 1])
    expect(differences[side].difference).toBeCloseTo((after.summary.wins[side] - before.summary.wins[side]) / 40);
  expect(differences[1].low).toBeGreaterThan(0);
});
