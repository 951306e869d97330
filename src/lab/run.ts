import { bySide, item, type Pair, SIDES } from '../board/basics.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { Crew } from './crew.ts';
import type { Batch } from './games.ts';
import { differenceOf } from './intervals.ts';
import type { Comparison, Run, Series, Summary, Watch } from './results.ts';
import { summaryOf } from './summary.ts';
import { addTo } from './tally.ts';

export interface RunOptions<Progress> extends Watch<Progress> {
  /** False leaves a run's `records` empty, so that its memory does not grow with its games. */
  records?: boolean;
  /** False is quicker, for it builds no events, and leaves `heat.went` empty and every deed at 0. */
  observed?: boolean;
}

/** Plays the same games of each scenario. `look` sees each batch of them. */
function playAll(
  scenarios: readonly Scenario[],
  series: Series,
  options: RunOptions<Summary[]>,
  look?: (batches: Batch[]) => void,
): Promise<Run[]> {
  const { games, ...terms } = series;
  const { observed = true } = options;
  const totals = scenarios.map((): Batch => ({ records: [], tally: new Map() }));
  const summaries = () => totals.map(({ tally }, index) => summaryOf(item(scenarios, index).setup, tally));
  const job = { drafts: scenarios.map(({ file }) => file), stretch: { ...terms, from: 0, to: games, observed } };
  return Crew.hire(options, games, async (crew) => {
    let failure: string | undefined;
    try {
      await crew.play([job], (batches) => {
        for (const [index, total] of totals.entries()) {
          const { tally, records } = item(batches, index);
          addTo(total.tally, tally);
          if (options.records ?? true) total.records.push(...records);
        }
        look?.(batches);
        crew.report(summaries);
      });
    } catch (error) {
      if (item(totals, 0).tally.size === 0) throw error;
      failure = error instanceof Error ? error.message : String(error);
    }
    const { seconds } = crew;
    return summaries().map((summary, index) => {
      const { records } = item(totals, index);
      return { series, summary, records, seconds, cancelled: failure === undefined && summary.games < games, failure };
    });
  });
}

/** Plays a series. What comes of it depends on neither the workers nor the machine. */
export async function simulate(scenario: Scenario, series: Series, options: RunOptions<Summary> = {}): Promise<Run> {
  const onProgress = (summaries: Summary[]) => options.onProgress?.(item(summaries, 0));
  return item(await playAll([scenario], series, { ...options, onProgress }), 0);
}

/** Plays a series of each of two versions, which keep in step. Their sides are matched by their order in the files. */
export async function compare(
  scenarios: Pair<Scenario>,
  series: Series,
  options: RunOptions<Pair<Summary>> = {},
): Promise<Comparison> {
  const pairOf = <T>(list: T[]): Pair<T> => [item(list, 0), item(list, 1)];
  const onProgress = (summaries: Summary[]) => options.onProgress?.(pairOf(summaries));
  const swings = bySide(() => ({ gained: 0, lost: 0 }));
  let changed = 0;
  const runs = await playAll(scenarios, series, { ...options, onProgress }, (batches) => {
    const [before, after] = pairOf(batches);
    for (const [index, { winner: was }] of before.records.entries()) {
      const { winner } = item(after.records, index);
      if (winner === was) continue;
      changed++;
      for (const side of SIDES) {
        swings[side].gained += Number(winner === side);
        swings[side].lost += Number(was === side);
      }
    }
  });
  const { games } = item(runs, 0).summary;
  const differences = bySide((side) => differenceOf(swings[side].gained, swings[side].lost, games));
  return { runs: pairOf(runs), differences, changed };
}
