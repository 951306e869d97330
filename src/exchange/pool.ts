import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { FileError } from '../scenario/findings.ts';
import { packageFolder } from '../scenario/library.ts';
import type { Done, Jobs } from './worker.ts';

const IDLE_MS = 60_000;

let pool: Tinypool | undefined;

/** Has a job done on the thread for imports and exports. A `signal` ends the thread, and the job then throws. */
export async function aside<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const filename = pathToFileURL(join(packageFolder(), 'dist', 'exchange-worker.js')).href;
  pool ??= new Tinypool({ filename, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
  const done: Done<Awaited<ReturnType<Jobs[Job]>>> = await pool.run({ job, input }, { signal });
  if ('findings' in done) throw new FileError(done.file, done.findings);
  return done.value;
}
