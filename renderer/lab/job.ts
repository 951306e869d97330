import { signal } from '@preact/signals';
import type { Progress } from '../../electron/desks/lab.ts';
import type { BalanceProgress } from '../../src/lab/results.ts';
import { ask } from '../host.ts';

const POLL_MS = 300;
/** A pace that has been kept up for less than this says nothing yet. */
const SETTLING_MS = 1500;

/** Work that the main process is doing for the lab, and how far it has got. */
export class Job {
  readonly state;
  private pace: { stage: string; since: number; done: number } | null = null;

  /** `total` is its number of battles, or of a battle's answers. Balancing tells its own, for each stage. */
  constructor(
    readonly kind: 'run' | 'balance' | 'replay',
    private readonly total = 1,
    private readonly watch?: (progress: Progress) => void,
  ) {
    this.state = signal<{ done: number; of: number; secondsLeft?: number; balancing?: BalanceProgress }>({
      done: 0,
      of: total,
    });
  }

  /** Follows its progress for as long as the work takes. */
  async during(work: () => Promise<void>): Promise<void> {
    let isOver = false;
    const poll = async () => {
      const progress = await ask('labProgress');
      if (isOver) return;
      if (Object.keys(progress).length > 0) this.note(progress);
      setTimeout(poll, POLL_MS);
    };
    setTimeout(poll, POLL_MS);
    await work().finally(() => (isOver = true));
  }

  cancel(): void {
    void ask('labCancel');
  }

  private note(progress: Progress): void {
    const { summaries, balancing, answers = 0 } = progress;
    const { done, of } = balancing ?? { done: summaries?.[0]?.games ?? answers, of: this.total };
    const [now, stage] = [performance.now(), `${balancing?.stage} ${balancing?.depth}`];
    if (this.pace?.stage !== stage) this.pace = { stage, since: now, done };
    const [spent, gained] = [now - this.pace.since, done - this.pace.done];
    const secondsLeft = spent > SETTLING_MS && gained > 0 ? ((of - done) * spent) / gained / 1000 : undefined;
    if (done !== this.state.peek().done) this.watch?.(progress);
    this.state.value = { done, of, secondsLeft, balancing };
  }
}
