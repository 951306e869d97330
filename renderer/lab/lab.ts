import { batch, computed, signal } from '@preact/signals';
import type { Edition, Progress } from '../../electron/desks/lab.ts';
import type { Bounds } from '../../src/art/drawing/geometry.ts';
import { item, type Side } from '../../src/board/basics.ts';
import type { Advice, Comparison, GameRecord, Offer, Run, Series, Summary } from '../../src/lab/results.ts';
import type { Opening } from '../../src/match/sitting.ts';
import type { Draft } from '../../src/scenario/edit/draft.ts';
import { withTweaks } from '../../src/scenario/edit/tweaks.ts';
import { Bench } from '../editor/bench.ts';
import { ask } from '../host.ts';
import type { MapView } from '../map/types.ts';
import { notice, remark, reporting } from '../notices.ts';
import { ui } from '../texts/index.ts';
import { Job } from './job.ts';
import type { Order } from './sorting.tsx';

export const TABS = ['results', 'units', 'battles', 'compare', 'balance'] as const;
export type Tab = (typeof TABS)[number];
export const LAYERS = ['setUp', 'went', 'fell', 'held'] as const;

/** On fewer battles than this, a change cannot be told from luck. */
const FEWEST_TO_BALANCE = 50;

/** What the draft can be compared with: the last other version that was run, its file, or any file. */
export type Rival = 'run' | 'saved' | 'file';

/** A version of the scenario, as it was played. Its bench is never edited: it gives the map, the colours and the words. */
export interface Version {
  bench: Bench;
  summary: Summary;
  /** None until the run is over. */
  records: GameRecord[];
}

export type Terms = Pick<Series, 'games' | 'players' | 'seed'>;

/** The battles of a run; or of a comparison, in which the draft is the second version. */
export interface Study {
  /** As it was in the editor. */
  draft: Draft;
  terms: Terms;
  versions: Version[];
  paired?: Omit<Comparison, 'runs'>;
}

function still({ draft, review, fileName, outfit }: Edition): Bench {
  const bench = new Bench({ draft, fileName, unsaved: false, commented: false }, outfit);
  bench.review.value = review;
  return bench;
}

/** A draft in the lab: what has been found out about it, and how that was last being looked at. */
export class Lab {
  /** The screen that it was opened from. */
  from: 'start' | 'editor' = 'editor';
  readonly terms = signal<Terms>({ games: 400, players: ['scripted', 'scripted'], seed: 1 });
  readonly job = signal<Job | null>(null);
  /** `applied` is the draft that an offer made. */
  readonly advice = signal<(Advice & { draft: Draft; applied?: { offer: Offer; draft: Draft } }) | null>(null);

  readonly tab = signal<Tab>('results');
  readonly layer = signal<(typeof LAYERS)[number]>('went');
  readonly side = signal<Side | 'both'>('both');
  /** Of a comparison, the version that the map and the tables show. */
  readonly versionShown = signal(1);
  readonly unitOrder = signal<Order | null>(null);
  readonly battleOrder = signal<Order | null>(null);
  readonly battleFilter = signal<Side | 'all' | 'drawn' | 'changed'>('all');
  readonly battlePages = signal(1);
  readonly map = signal<MapView | null>(null);
  /** How it was left for a replay. */
  leftAs: { game: number; scroll: number; region: Bounds | undefined } | null = null;

  private readonly finished = signal<Study | null>(null);
  private readonly live = signal<Study | null>(null);
  /** The last two drafts that were run, the latest first. */
  private readonly tried = signal<{ draft: Draft; bench: Bench }[]>([]);

  readonly study = computed(() => this.live.value ?? this.finished.value);
  readonly version = computed(() => {
    const versions = this.study.value?.versions;
    return versions?.[this.versionShown.value] ?? versions?.[0] ?? null;
  });
  /** The scenario that the map shows. */
  readonly shown = computed(() => this.version.value?.bench ?? this.bench);
  readonly isStale = computed(() => (this.study.value?.draft ?? this.bench.whole.value) !== this.bench.whole.value);
  readonly earlier = computed(() => this.tried.value.find(({ draft }) => draft !== this.bench.whole.value)?.bench);
  readonly faults = computed(() => this.bench.review.value.checks.filter(({ severity }) => severity === 'error'));
  readonly isReady = computed(() => !this.job.value && this.faults.value.length === 0);

  constructor(readonly bench: Bench) {}

  run(): Promise<void> {
    return this.examine([], async (draft, series) => ({ runs: [await ask('labRun', { draft, series })] }));
  }

  compare(rival: Rival): Promise<void> {
    return reporting('notice.notOpened', async () => {
      if (!this.isReady.value) return;
      const read = rival === 'run' ? null : await ask('labVersion', rival);
      const other = rival === 'run' ? this.earlier.value : read && still(read);
      if (!other) return;
      await this.examine([other], async (draft, series) => {
        const { runs, ...paired } = await ask('labCompare', { drafts: [other.whole.value, draft], series });
        return { runs, paired };
      });
    });
  }

  balance(): Promise<void> {
    const [draft, terms] = [this.bench.whole.value, this.terms.value];
    return this.working(new Job('balance'), async () => {
      const advice = await ask('labBalance', {
        draft,
        series: { ...terms, games: Math.max(FEWEST_TO_BALANCE, terms.games) },
      });
      if (advice.verdict !== 'cancelled' || !this.advice.value) this.advice.value = { ...advice, draft };
    });
  }

  apply(offer: Offer): void {
    const { bench } = this;
    const advice = this.advice.value;
    if (advice?.draft !== bench.whole.value) return;
    batch(() => {
      bench.editWhole((draft) => withTweaks(draft, offer.tweaks, bench.outfit.unitFields));
      this.advice.value = { ...advice, applied: { offer, draft: bench.whole.value } };
    });
    remark(ui('balance.done'));
  }

  replay({ game, seed, seats, actions }: GameRecord, show: (opening: Opening) => void): Promise<void> {
    return this.working(new Job('replay', actions), async () => {
      const opening = await ask('labReplay', { draft: this.shown.value.whole.value, seats, seed });
      const scroll = document.querySelector('.lab > .panel')?.scrollTop ?? 0;
      if (!opening) return;
      this.leftAs = { game, scroll, region: this.map.value?.region() };
      show(opening);
    });
  }

  saveCsv(table: 'battles' | 'units'): Promise<void> {
    return reporting('lab.notSaved', async () => {
      const name = await ask('labCsv', table);
      if (name !== null) remark(ui('battle.saved', { name }));
    });
  }

  /** Plays the draft, after any other version. The results in hand stay until there are some to replace them. */
  private async examine(
    others: Bench[],
    play: (draft: Draft, series: Terms) => Promise<{ runs: Run[]; paired?: Study['paired'] }>,
  ): Promise<void> {
    await this.bench.submit();
    const [draft, terms] = [this.bench.whole.value, this.terms.value];
    const own = still({ draft, review: this.bench.review.value, fileName: null, outfit: this.bench.outfit });
    const benches = [...others, own];
    const studyOf = (runs: Omit<Version, 'bench'>[]): Study | null => {
      const versions = runs.map(({ summary, records }, index) => ({ bench: item(benches, index), summary, records }));
      return runs[0]?.summary.games ? { draft, terms, versions } : null;
    };
    const watch = ({ summaries = [] }: Progress) => {
      this.live.value = studyOf(summaries.map((summary) => ({ summary, records: [] })));
    };
    await this.working(new Job('run', terms.games, watch), async () => {
      const { runs, paired } = await play(draft, terms);
      const study = studyOf(runs);
      if (!study) return;
      const { failure } = item(runs, 0);
      batch(() => {
        if (failure !== undefined) notice.value = { title: ui('lab.failed'), lines: [failure, ui('lab.kept')] };
        this.finished.value = { ...study, paired };
        this.tried.value = [{ draft, bench: own }, ...this.tried.value.filter((one) => one.draft !== draft)].slice(
          0,
          2,
        );
        this.versionShown.value = 1;
        this.battlePages.value = 1;
        if (this.battleFilter.value === 'changed') this.battleFilter.value = 'all';
      });
    });
  }

  private async working(job: Job, work: () => Promise<void>): Promise<void> {
    // A replay is of a version that has been played, whatever has become of the draft since.
    if (job.kind === 'replay' ? this.job.value : !this.isReady.value) return;
    this.job.value = job;
    await reporting('lab.failed', () =>
      job.during(work).catch(({ message }: Error) => {
        throw new Error(`${message}\n${ui('lab.intact')}`);
      }),
    );
    batch(() => {
      this.job.value = null;
      this.live.value = null;
    });
  }
}
