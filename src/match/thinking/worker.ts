import { parentPort, workerData } from 'node:worker_threads';
import { readerOf } from './dossier.ts';
import { tasksWith } from './tasks.ts';
import type { Errand } from './thinker.ts';

const read = readerOf(workerData);

// It replies to every errand, in order. An error ends the thread, and its owner starts another.
parentPort?.on('message', ({ task, dossier, effort, hurry }: Errand) => {
  const tasks = tasksWith(effort, () => Atomics.load(hurry, 0) > 0);
  parentPort?.postMessage(tasks[task](read(dossier)));
});
