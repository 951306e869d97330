import { Worker } from 'node:worker_threads';
import type { Decision } from '../../engine/actions.ts';
import { ROOM_TO_PLAY } from '../../opponent/simulation.ts';
import { type Dossier, dossierOf, type Groundwork } from './dossier.ts';
import type { Effort, Fruit, Task } from './tasks.ts';

export interface Errand {
  task: Task;
  dossier: Dossier;
  effort: Effort;
  /** Shared with the thread, which takes no messages while it searches. It is raised by storing 1. */
  hurry: Int32Array;
}

/** A thread that is still silent so long after its deadline is taken to have hung. */
const GRACE_MS = 30_000;

/** One worker thread, which thinks about one scenario's decisions, one after another. */
export class Thinker {
  isDead = false;
  private readonly worker: Worker;
  private readonly waiting: { resolve(fruit: never): void; reject(cause: unknown): void }[] = [];

  constructor(file: string, groundwork: Groundwork) {
    this.worker = new Worker(file, { workerData: groundwork, resourceLimits: ROOM_TO_PLAY })
      .on('message', (fruit) => {
        this.waiting.shift()?.resolve(fruit as never);
        if (this.waiting.length === 0) this.worker.unref();
      })
      .on('error', (error) => this.stop(error))
      .on('exit', () => this.stop());
    // An idle thread keeps no program from ending.
    this.worker.unref();
  }

  /** It is rejected if the thread dies first. */
  ask<Name extends Task>(task: Name, decision: Decision, effort: Effort, hurry: Int32Array): Promise<Fruit<Name>> {
    const watchdog = effort.deadline < Infinity ? setTimeout(() => this.stop(), effort.deadline + GRACE_MS) : undefined;
    return new Promise<Fruit<Name>>((resolve, reject) => {
      this.worker.postMessage({ task, dossier: dossierOf(decision), effort, hurry } satisfies Errand);
      this.waiting.push({ resolve, reject });
      this.worker.ref();
    }).finally(() => clearTimeout(watchdog));
  }

  /** At once, even in the middle of a search. */
  stop(cause?: unknown): void {
    this.isDead = true;
    for (const { reject } of this.waiting.splice(0)) reject(cause);
    void this.worker.terminate();
  }
}
