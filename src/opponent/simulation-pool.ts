import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { packageFolder } from '../scenario/library.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { addTallies, NO_GAMES, playSeries, type Series, type Tally } from './simulation.ts';

/** Enough batches to share the work evenly and to show progress, and no more. */
const MOST_BATCHES = 100;

/** Plays a series, on this thread if `workers` is 1. The tally does not depend on their number. */
export async function simulate(
  scenario: Scenario,
  series: Series,
  workers: number,
  onProgress: (tally: Tally) => void,
): Promise<Tally & { seconds: number }> {
  const size = Math.ceil((series.to - series.from) / MOST_BATCHES);
  const batches: Series[] = [];
  for (let from = series.from; from < series.to; from += size)
    batches.push({ ...series, from, to: Math.min(from + size, series.to) });
  const threads = Math.min(workers, batches.length);
  const pool = threads > 1 ? startPool(threads) : null;
  const play = async (batch: Series): Promise<Tally> =>
    pool ? pool.run({ source: scenario.source, series: batch }) : playSeries(scenario.setup, batch);
  try {
    // An empty batch for each worker waits until they have started, which is no part of the time taken.
    await Promise.all(Array.from({ length: threads }, () => play({ ...series, to: series.from })));
    const start = performance.now();
    let tally = NO_GAMES;
    const count = (batch: Tally) => {
      tally = addTallies(tally, batch);
      onProgress(tally);
    };
    if (pool) await Promise.all(batches.map((batch) => play(batch).then(count)));
    else for (const batch of batches) count(await play(batch));
    return { ...tally, seconds: (performance.now() - start) / 1000 };
  } finally {
    await pool?.destroy();
  }
}

function startPool(threads: number): Tinypool {
  const filename = pathToFileURL(join(packageFolder(), 'dist', 'simulation-worker.js')).href;
  return new Tinypool({ filename, minThreads: threads, maxThreads: threads });
}
