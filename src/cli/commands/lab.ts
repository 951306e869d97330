import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { item, type Pair } from '../../board/basics.ts';
import { type BalanceTerms, balance as findBalance } from '../../lab/balancer.ts';
import { gamesCsv, MOST_GAMES_IN_CSV, unitsCsv } from '../../lab/csv.ts';
import { tweaked } from '../../lab/proposals.ts';
import type { BalanceProgress, Run, Series, Summary } from '../../lab/results.ts';
import { compare, simulate as playSeries } from '../../lab/run.ts';
import { writeText } from '../../scenario/files/files.ts';
import { FileError } from '../../scenario/files/findings.ts';
import { checkTarget } from '../../scenario/files/target.ts';
import { findFile, loadScenario } from '../../scenario/library.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { saveScenario } from '../../scenario/writing.ts';
import { adviceInWords, comparisonInWords, runInWords } from '../lab-text.ts';
import { INTERRUPTED, watched } from '../long-job.ts';
import { type Report, UsageError } from '../output.ts';

type Results = Report & { json: object };

interface SimulateOptions extends Omit<Series, 'swap'> {
  swap?: boolean;
  workers?: number;
  against?: string;
  csv?: string;
  unitsCsv?: string;
  details?: boolean;
  json?: boolean;
}

const truePath = (file: string) => (existsSync(file) ? realpathSync(file) : resolve(file));

const withError = ({ json, text }: Results, error: string): Results => ({
  json: { ...json, error },
  text: [...text, error],
  exitCode: 1,
});

/** If a file cannot be written after all, the results of a long job are still told. */
function afterSaving(results: Results, save: () => void): Report {
  try {
    save();
    return results;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return withError(results, error.message);
  }
}

/** What was not observed is left out. */
function jsonOf({ series, summary, seconds, cancelled }: Run, observed: boolean) {
  const fates = {
    heat: { fell: summary.heat.fell },
    units: summary.units.map(({ moves, attacks, hits, kills, objectives, ...fate }) => fate),
  };
  return { ...summary, ...(!observed && fates), seed: series.seed, seconds, cancelled };
}

async function playFor(scenario: Scenario, name: string, options: SimulateOptions): Promise<Results & { runs: Run[] }> {
  const { games, players, seed, budget, swap = false, workers, against, csv } = options;
  const series = { games, players, seed, budget, swap };
  const observed = !options.json || options.details === true || options.unitsCsv !== undefined;
  const terms = { workers, observed, records: csv !== undefined };
  const progress = (summary: Summary) => `${summary.games} of ${games} games`;
  if (against === undefined) {
    const run = await watched(progress, (watch) => playSeries(scenario, series, { ...watch, ...terms }));
    return { runs: [run], json: jsonOf(run, observed), text: runInWords(scenario, run) };
  }
  const both: Pair<Scenario> = [scenario, loadScenario(findFile(against))];
  const comparison = await watched(
    ([first]: Pair<Summary>) => progress(first),
    (watch) => compare(both, series, { ...watch, ...terms }),
  );
  const { runs, differences, changed } = comparison;
  const json = { ...jsonOf(runs[0], observed), against: jsonOf(runs[1], observed), differences, changed };
  return { runs, json, text: comparisonInWords(both, [name, against], comparison) };
}

export async function simulate(name: string, _own: unknown, command: Command): Promise<Report> {
  const options = command.optsWithGlobals<SimulateOptions>();
  const { csv, unitsCsv: units } = options;
  if (csv !== undefined && options.games > MOST_GAMES_IN_CSV)
    throw new UsageError(`--csv holds at most ${MOST_GAMES_IN_CSV} games.`);
  if (csv !== undefined && units !== undefined && truePath(csv) === truePath(units))
    throw new UsageError('--csv and --units-csv need a file each.');
  const scenario = loadScenario(findFile(name));
  for (const file of [csv, units]) if (file !== undefined) checkTarget(file);
  const { runs, json, text } = await playFor(scenario, name, options);
  const { cancelled, failure, summary } = item(runs, 0);
  const results = { json, text, exitCode: cancelled ? INTERRUPTED : 0 };
  return afterSaving(failure === undefined ? results : withError(results, failure), () => {
    // A run that was stopped at once leaves an earlier spreadsheet alone.
    if (summary.games === 0) return;
    if (csv !== undefined) writeText(csv, gamesCsv(scenario, runs, 'en'));
    if (units !== undefined) writeText(units, unitsCsv(scenario, runs, 'en'));
  });
}

const stageOf = ({ stage, depth, done, of }: BalanceProgress) =>
  `${stage}${depth > 1 ? ` ${depth} changes together` : ''}: ${done} of ${of} games`;

export async function balance(
  name: string,
  { out, workers, ...terms }: BalanceTerms & { out?: string; workers?: number },
): Promise<Report> {
  const file = findFile(name);
  const scenario = loadScenario(file);
  if (out !== undefined) {
    checkTarget(out, truePath(out) === truePath(file) ? undefined : 'scenario');
  }
  const advice = await watched(stageOf, (watch) => findBalance(scenario, terms, { ...watch, workers }));
  const results = {
    json: { ...advice, seed: terms.seed, saved: null as string | null },
    text: adviceInWords(scenario, terms.seed, advice),
    exitCode: advice.verdict === 'cancelled' ? INTERRUPTED : 0,
  };
  const [best] = advice.offers;
  if (out === undefined) return results;
  if (!best) return { ...results, text: [...results.text, `With no offer, ${out} was not written.`] };
  return afterSaving(results, () => {
    saveScenario(tweaked(scenario.file, best.tweaks), out);
    results.json.saved = out;
    results.text.push(`Saved with offer 1 as ${out}`);
  });
}
