import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageFolder } from '../../scenario/library.ts';
import { type Answer, Match, type Terms } from '../match.ts';

export type Rerun = Omit<Terms, 'scenario'> & { source: unknown };

/**
 * Plays a battle between computers to its end. They think on another thread, and this one only follows their answers.
 * Null if it is stopped first.
 */
export function rerun(terms: Terms, signal: AbortSignal, onAnswer: (count: number) => void): Promise<Match | null> {
  const { scenario, ...rest } = terms;
  const match = new Match(terms);
  const workerData: Rerun = { ...rest, source: scenario.source };
  const worker = new Worker(join(packageFolder(), 'dist', 'rerun-worker.js'), { workerData });
  signal.addEventListener('abort', () => void worker.terminate());
  return new Promise((resolve, reject) => {
    worker.on('message', (given: Answer) => {
      match.give(given);
      onAnswer(match.answers.length);
    });
    worker.on('error', reject).on('exit', () => {
      if (signal.aborted) resolve(null);
      else if (match.position.result) resolve(match);
      else reject(new Error('The battle could not be played to its end.'));
    });
  });
}
