import { basename } from 'node:path';
import { z } from 'zod';
import { pair } from '../../src/engine/fields.ts';
import { balance } from '../../src/lab/balancer.ts';
import { gamesCsv, MOST_GAMES_IN_CSV, unitsCsv } from '../../src/lab/csv.ts';
import type { Advice, BalanceProgress, Comparison, Run, Summary } from '../../src/lab/results.ts';
import { compare, simulate } from '../../src/lab/run.ts';
import { rerun } from '../../src/match/saving/rerun.ts';
import type { Opening } from '../../src/match/sitting.ts';
import { PLAYER_NAMES } from '../../src/opponent/players.ts';
import type { Draft } from '../../src/scenario/edit/draft.ts';
import { readDocument, writeText } from '../../src/scenario/files/files.ts';
import { checkTarget } from '../../src/scenario/files/target.ts';
import { type Outfit, outfitOf } from '../../src/scenario/forms/outfit.ts';
import type { Review } from '../../src/scenario/review/review.ts';
import { reviewAside } from '../../src/scenario/review/review-pool.ts';
import { readChecked, readScenario, type Scenario } from '../../src/scenario/scenario.ts';
import type { Host } from '../host/host.ts';
import { fileNameFor, wordsIn } from '../texts.ts';
import type { InputOf } from './desk.ts';

const draft = z.looseObject({});
const seed = z.int().min(0);
const players = pair(z.enum(PLAYER_NAMES));
const series = z.strictObject({ players, seed, games: z.int().min(1).max(MOST_GAMES_IN_CSV) });

export const LAB_REQUESTS = {
  /** Whether the window shows the lab. */
  labShown: z.boolean(),
  labRun: z.strictObject({ draft, series }),
  labCompare: z.strictObject({ drafts: pair(draft), series }),
  labBalance: z.strictObject({ draft, series }),
  labReplay: z.strictObject({ draft, seats: players, seed }),
  labProgress: z.undefined(),
  labCancel: z.undefined(),
  /** A version to compare the draft with: its own file, or one that the user picks. */
  labVersion: z.enum(['saved', 'file']),
  labCsv: z.enum(['battles', 'units']),
};
type Input<Name extends keyof typeof LAB_REQUESTS> = InputOf<typeof LAB_REQUESTS, Name>;

/** How far the job in hand has got: with a summary for each version, with balancing, or with a battle's answers. */
export interface Progress {
  summaries?: Summary[];
  balancing?: BalanceProgress;
  answers?: number;
}

/** A version of a scenario, with what the window needs to show it. */
export interface Edition {
  fileName: string | null;
  draft: Draft;
  review: Review;
  outfit: Outfit;
}

const TABLES = { battles: gamesCsv, units: unitsCsv };

/** The lab. It does one job at a time, on worker threads, and answers a job's request when that is over or cancelled. */
export class LabDesk {
  isShown = false;
  private job: { stop: AbortController; progress: Progress } | null = null;
  /** The last battles that were played, of one version or two. */
  private played: { scenario: Scenario; runs: Run[] } | null = null;

  constructor(private readonly host: Host) {}

  labShown(isShown: Input<'labShown'>): null {
    this.isShown = isShown;
    return isShown ? null : this.labCancel();
  }

  async labRun({ draft, series }: Input<'labRun'>): Promise<Run> {
    const scenario = this.host.workshop.scenario(draft);
    const run = await this.working((signal, tell) =>
      simulate(scenario, { ...series, swap: false }, { signal, onProgress: (one) => tell({ summaries: [one] }) }),
    );
    this.keep(scenario, [run]);
    return run;
  }

  async labCompare({ drafts, series }: Input<'labCompare'>): Promise<Comparison> {
    const { workshop } = this.host;
    const [other, own] = [workshop.scenario(drafts[0]), workshop.scenario(drafts[1])];
    const comparison = await this.working((signal, tell) =>
      compare([other, own], { ...series, swap: false }, { signal, onProgress: (summaries) => tell({ summaries }) }),
    );
    this.keep(own, comparison.runs);
    return comparison;
  }

  async labBalance({ draft, series }: Input<'labBalance'>): Promise<Advice> {
    const scenario = this.host.workshop.scenario(draft);
    return this.working((signal, tell) =>
      balance(scenario, series, { signal, onProgress: (balancing) => tell({ balancing }) }),
    );
  }

  /** Null if it is cancelled. */
  async labReplay({ draft, seats, seed }: Input<'labReplay'>): Promise<Opening | null> {
    const scenario = this.host.workshop.scenario(draft);
    const match = await this.working((signal, tell) =>
      rerun({ scenario, seats, seed, dice: 'seeded' }, signal, (answers) => tell({ answers })),
    );
    return match && this.host.replays.show(match);
  }

  labProgress(): Progress {
    return this.job?.progress ?? {};
  }

  labCancel(): null {
    this.job?.stop.abort();
    return null;
  }

  /** Null if the dialog is cancelled. */
  async labVersion(from: Input<'labVersion'>): Promise<Edition | null> {
    const { workshop, dialogs, profile } = this.host;
    const file = from === 'saved' ? workshop.current?.home?.file : await dialogs.fileToOpen();
    if (!file) return null;
    const { file: draft, setup } = readChecked(readDocument(file), readScenario).read;
    const review = await reviewAside(draft, profile.language);
    return { fileName: basename(file), draft, review, outfit: outfitOf(setup.ruleset) };
  }

  /** The name that it was saved under; null if the dialog is cancelled. */
  async labCsv(table: Input<'labCsv'>): Promise<string | null> {
    if (!this.played) throw new Error('No battles have been played.');
    const { scenario, runs } = this.played;
    const { language } = this.host.profile;
    const name = `${fileNameFor(scenario.file.title, language)} - ${wordsIn(language).word(`table.${table}`)}.csv`;
    const file = await this.host.dialogs.fileToSave(name, 'table');
    if (file === null) return null;
    checkTarget(file);
    writeText(file, TABLES[table](scenario, runs, language));
    return basename(file);
  }

  /** A job that is cancelled before its first battle ends leaves the earlier results standing. */
  private keep(scenario: Scenario, runs: Run[]): void {
    if (runs.every(({ records }) => records.length > 0)) this.played = { scenario, runs };
  }

  private async working<T>(work: (signal: AbortSignal, tell: (progress: Progress) => void) => Promise<T>): Promise<T> {
    this.labCancel();
    const job = { stop: new AbortController(), progress: {} };
    this.job = job;
    try {
      return await work(job.stop.signal, (progress) => (job.progress = progress));
    } finally {
      if (this.job === job) this.job = null;
    }
  }
}
