/** In milliseconds. Node takes some seconds to compile a ruleset well. */
export const WARM_UP = 4000;
const [ROUNDS, ROUND] = [5, 400];

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values: number[]) => quantile(values, 0.5);

/**
 * Does some work again and again, numbered from 0, and gives the rate a second of each thing that it counts. The rates are
 * those of the median round, by the first thing counted.
 */
export async function ratesOf(work, warmUp = WARM_UP): Promise<Record<string, number>> {
  let done = 0;
  const round = async (ms: number) => {
    const [start, counts] = [performance.now(), {}];
    while (performance.now() - start < ms)
      for (const [name, count] of Object.entries(await work(done++))) counts[name] = (counts[name] ?? 0) + count;
    const seconds = (performance.now() - start) / 1000;
    return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / seconds]));
  };
  await round(warmUp);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(ROUND));
  return rounds.sort((a, b) => Object.values(a)[0] - Object.values(b)[0])[(ROUNDS - 1) / 2];
}
