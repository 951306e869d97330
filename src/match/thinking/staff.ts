import { join } from 'node:path';
import { item } from '../../board/basics.ts';
import type { Decision } from '../../engine/actions.ts';
import { DEFAULT_BUDGET, EFFORT } from '../../opponent/players.ts';
import { scripted } from '../../opponent/scripted.ts';
import { packageFolder } from '../../scenario/library.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Hint } from '../hints/hint.ts';
import type { Match } from '../match.ts';
import { groundworkOf } from './dossier.ts';
import { type Effort, type Fruit, type Task, tasksWith } from './tasks.ts';
import { Thinker } from './thinker.ts';

/** The budget and the deadline are those of the default level. The deadline is only a net for slow machines. */
export interface Means {
  budget: number;
  deadline: number;
  /** The worker's script. */
  file: string;
}

export const usualMeans = (): Means => ({
  budget: DEFAULT_BUDGET,
  deadline: 1000,
  file: join(packageFolder(), 'dist', 'thinking-worker.js'),
});

/** After so many threads have died, no other is started for the scenario. */
const MOST_DEATHS = 3;
/** A hint depends on nothing but the view, so asking again gives the same one. */
const HINT_SEED = 0;
/** Advice is asked for seldom, and is worth more thought than the default level gives to its own moves. */
const HINT_EFFORT = 4;

/** Some thinking, which is of use for as long as this very decision is the one that is due. */
interface Job<Name extends Task> {
  readonly decision: Decision;
  readonly hurry: Int32Array;
  /** Settled once there is a `fruit`, or the job has been dropped. */
  readonly done: Promise<void>;
  fruit?: Fruit<Name>;
  drop(): null;
}

const withoutSearch = (decision: Decision, seed: number) => {
  const action = scripted(decision, seed);
  return { action, proposal: action, playouts: 0 };
};

/** Does the thinking for battles of one scenario, on another thread. It never changes a match unless told to `play`. */
export class Staff {
  private thinker: Thinker | null = null;
  private deaths = 0;
  private move: Job<'move'> | null = null;
  private advice: Job<'hint'> | null = null;
  /** The turn in which the computer has been told to move now, until a person has a choice again. */
  private hurriedIn: number | null = null;

  constructor(
    readonly scenario: Scenario,
    private readonly means: Means,
    private readonly onFailure: (cause: unknown) => void,
  ) {}

  /** Drops what has gone stale, and starts on the decision that is due if it needs a search. Null while nothing is played. */
  attend(match: Match | null): void {
    const [decision, seat] = [match?.decision, match?.seatDue];
    if (this.move?.decision !== decision) this.move = this.move?.drop() ?? null;
    if (this.advice?.decision !== decision) this.advice = this.advice?.drop() ?? null;
    if (seat === 'human' || this.hurriedIn !== match?.position.turn) this.hurriedIn = null;
    if (match && decision && seat && seat in EFFORT)
      this.move ??= this.start('move', decision, match.seedFor(decision), EFFORT[seat as keyof typeof EFFORT]);
  }

  /** What to wait for before the computer can play; null if there is no need. */
  pending(match: Match): Promise<void> | null {
    this.attend(match);
    return this.move && this.move.fruit === undefined ? this.move.done : null;
  }

  /** Like `Match.playComputer`, but false too while it is still thinking. */
  play(match: Match): boolean {
    if (this.pending(match)) return false;
    if (this.move?.fruit === undefined) return match.playComputer();
    match.playFor(this.move.decision, item(this.move.decision.actions, this.move.fruit));
    return true;
  }

  /** The computer makes do with what it has found, and thinks no more until a person has chosen or the turn is over. */
  hurry(match: Match): void {
    if (match.seatDue !== 'human') this.hurriedIn = match.position.turn;
    for (const job of [this.move, this.advice]) if (job) Atomics.store(job.hurry, 0, 1);
  }

  /** For the decision that is due. Null if the battle has moved on before it is ready. */
  async hint(match: Match): Promise<Hint | null> {
    this.attend(match);
    if (!match.decision) return null;
    this.advice ??= this.start('hint', match.decision, HINT_SEED, HINT_EFFORT);
    const job = this.advice;
    await job.done;
    return (job.decision === match.decision && job.fruit) || null;
  }

  dismiss(): void {
    this.attend(null);
    this.thinker?.stop();
  }

  private start<Name extends Task>(task: Name, decision: Decision, seed: number, times: number): Job<Name> {
    const effort = { seed, budget: this.means.budget * times, deadline: this.means.deadline * times };
    const hurry = new Int32Array(new SharedArrayBuffer(4)).fill(Number(this.hurriedIn !== null));
    let [isWanted, release] = [true, () => {}];
    const work = async () => {
      const fruit = await this.delegate(task, decision, effort, hurry).catch((cause) => {
        if (isWanted) this.onFailure(cause);
        return undefined;
      });
      if (isWanted) job.fruit = fruit ?? (tasksWith(effort, () => true, withoutSearch)[task](decision) as Fruit<Name>);
    };
    const done = new Promise<void>((resolve, reject) => {
      release = resolve;
      work().then(resolve, reject);
    });
    // Nobody may be waiting yet. Whoever does is told of the error.
    done.catch(() => {});
    const job: Job<Name> = {
      ...{ decision, hurry, done },
      drop() {
        isWanted = false;
        Atomics.store(hurry, 0, 1);
        release();
        return null;
      },
    };
    return job;
  }

  /** Undefined once threads have been given up. */
  private async delegate<Name extends Task>(task: Name, decision: Decision, effort: Effort, hurry: Int32Array) {
    if (this.thinker?.isDead) [this.thinker, this.deaths] = [null, this.deaths + 1];
    if (this.deaths >= MOST_DEATHS) return undefined;
    this.thinker ??= new Thinker(this.means.file, groundworkOf(this.scenario));
    return this.thinker.ask(task, decision, effort, hurry);
  }
}
