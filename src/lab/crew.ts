import { availableParallelism } from 'node:os';
import { ROOM_TO_PLAY } from '../opponent/simulation.ts';
import type { Draft } from '../scenario/edit/draft.ts';
import { lightened } from '../scenario/review/review-pool.ts';
import { Threads } from '../scenario/threads.ts';
import type { Batch, Stretch } from './games.ts';
import type { Watch } from './results.ts';
import type * as tasks from './worker.ts';

type Tasks = typeof tasks;

/** The same games, for each of some versions of a scenario. */
export interface Job {
  drafts: readonly Draft[];
  stretch: Stretch;
}

/** Long enough to be worth a message, and short enough that progress is smooth and the workers finish together. */
const BATCH_MS = 100;
const PROGRESS_MS = 250;

/** Worker threads, for as long as one of the lab's jobs takes. */
export class Crew<Progress> {
  private readonly pool: Threads;
  private readonly size: number;
  private dismissal: Promise<void> | undefined;
  private versions = 0;
  private reported = -Infinity;
  private started: number | undefined;

  /** `most` is as many workers as could be kept busy. */
  private constructor(
    private readonly watch: Watch<Progress>,
    most: number,
  ) {
    this.size = Math.max(1, Math.min(watch.workers ?? availableParallelism(), most));
    this.pool = new Threads('lab-worker', {
      minThreads: this.size,
      maxThreads: this.size,
      resourceLimits: ROOM_TO_PLAY,
    });
  }

  /** Does some work with a new crew, and leaves no thread behind. */
  static async hire<Progress, T>(watch: Watch<Progress>, most: number, work: (crew: Crew<Progress>) => Promise<T>) {
    const crew = new Crew(watch, most);
    const dismiss = () => (crew.dismissal ??= crew.pool.end());
    watch.signal?.addEventListener('abort', dismiss);
    try {
      return await work(crew);
    } finally {
      watch.signal?.removeEventListener('abort', dismiss);
      await dismiss();
    }
  }

  get cancelled(): boolean {
    return this.watch.signal?.aborted ?? false;
  }

  /** Since the first game began. */
  get seconds(): number {
    return this.started === undefined ? 0 : (performance.now() - this.started) / 1000;
  }

  /** Tells the watcher, unless that was done a moment ago. */
  report(progress: () => Progress): void {
    if (performance.now() - this.reported < PROGRESS_MS) return;
    this.watch.onProgress?.(progress());
    this.reported = performance.now();
  }

  /** Undefined if the job is cancelled first. */
  async ask<Name extends keyof Tasks>(
    name: Name,
    question: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]> | undefined> {
    if (this.cancelled || this.dismissal) return undefined;
    try {
      return await this.pool.run(question, { name });
    } catch (error) {
      if (this.cancelled) return undefined;
      throw error;
    }
  }

  /**
   * Plays the jobs in batches, and hands `take` each batch of each version in the order of the jobs and their games,
   * whichever finishes first. If it is cancelled or fails, it stops at the first batch that is missing.
   */
  async play(jobs: readonly Job[], take: (batches: Batch[], job: number) => void): Promise<void> {
    const orders = jobs.map(({ drafts, stretch }) => ({
      versions: drafts.map((draft) => ({ id: this.versions++, draft: lightened(draft) })),
      stretch,
    }));
    const together = async (lane: () => Promise<unknown>) => {
      const lanes = Array.from({ length: this.size }, lane);
      // When one fails, the others still bring in the batches that they have begun.
      await Promise.allSettled(lanes);
      await Promise.all(lanes);
    };
    const [first] = orders;
    if (first && this.started === undefined) {
      await together(() => this.ask('play', { ...first, stretch: { ...first.stretch, to: first.stretch.from } }));
      this.started = performance.now();
    }

    let size = 1;
    const queue = (function* () {
      let place = 0;
      for (const [job, { versions, stretch }] of orders.entries()) {
        for (let { from } = stretch; from < stretch.to; ) {
          const to = Math.min(from + size, stretch.to);
          yield { place: place++, job, versions, stretch: { ...stretch, from, to } };
          from = to;
        }
      }
    })();
    const waiting = new Map<number, Parameters<typeof take>>();
    let taken = 0;
    await together(async () => {
      for (const { place, job, versions, stretch } of queue) {
        const start = performance.now();
        const batches = await this.ask('play', { versions, stretch });
        if (!batches) return;
        size = Math.ceil((stretch.to - stretch.from) * Math.min(2, BATCH_MS / (performance.now() - start)));
        waiting.set(place, [batches, job]);
        for (let next = waiting.get(taken); next; next = waiting.get(taken)) {
          waiting.delete(taken++);
          take(...next);
        }
      }
    });
  }
}
