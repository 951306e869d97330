import type { Launcher } from '../src/cli/commands/open.ts';
import { run } from '../src/cli/program.ts';

/** Runs a command line on this process's own streams, and gives its exit code. */
export function runInTerminal(words: readonly string[], launch: Launcher): Promise<number> {
  // A reader that has had enough, such as `head`, is no error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  const terminal = {
    out: (text: string) => process.stdout.write(text),
    error: (text: string) => process.stderr.write(text),
  };
  return run(words, terminal, launch);
}
