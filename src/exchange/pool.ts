import { FileError } from '../scenario/files/findings.ts';
import { Threads } from '../scenario/threads.ts';
import type { Done, Jobs } from './worker.ts';

const pool = new Threads('exchange-worker');

/** Has a job done on the thread for imports and exports. A `signal` ends the thread, and the job then throws. */
export async function aside<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const done: Done<Awaited<ReturnType<Jobs[Job]>>> = await pool.run({ job, input }, { signal });
  if ('findings' in done) throw new FileError(done.file, done.findings);
  return done.value;
}
