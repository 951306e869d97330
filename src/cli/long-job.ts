import type { Watch } from '../lab/results.ts';

/** What a shell expects of a program that was stopped by Ctrl-C. */
export const INTERRUPTED = 130;
/** Where standard error is a log, which cannot rub a line out. */
const LOG_EVERY_MS = 10_000;

/** Runs a job with its progress on standard error. The first Ctrl-C cancels it. */
export async function watched<Progress, T>(
  describe: (progress: Progress) => string,
  job: (watch: Watch<Progress>) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  let logged = performance.now();
  const onProgress = (progress: Progress) => {
    if (stderr.isTTY) stderr.write(`\r\x1b[K${describe(progress)}`);
    else if (performance.now() - logged >= LOG_EVERY_MS) {
      logged = performance.now();
      stderr.write(`${describe(progress)}\n`);
    }
  };
  const control = new AbortController();
  const cancel = () => control.abort();
  // Not `once`: npm passes on the same Ctrl-C that the terminal has already sent.
  process.on('SIGINT', cancel);
  try {
    return await job({ signal: control.signal, onProgress });
  } finally {
    process.off('SIGINT', cancel);
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  }
}
