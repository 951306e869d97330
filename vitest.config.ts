import { basename } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { compiledSource } from './tests/support/compiled.ts';

/** The longest last. */
const LONG = ['runtime', 'report', 'solo', 'determinism', 'random-battles', 'saving', 'balance'];

/** A long file that started last would leave the other cores idle. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const length = ({ moduleId }: TestSpecification) => LONG.indexOf(basename(moduleId, '.test.ts'));
    return (await super.sort(files)).sort((a, b) => length(b) - length(a));
  }
}

/** These wrap Node's own modules before any library loads, so each needs a fresh worker. */
const ALONE = ['tests/scenario/writing.test.ts'];
/** These are of the command and the set-up, which run on the user's own Node. */
const COMMAND = ['cli', 'exchange', 'project'].map((folder) => `tests/${folder}/**/*.test.ts`);
const ALL = { testTimeout: 120_000, maxWorkers: '100%' };

const together = (name: string, include: string[], exclude: string[]) => ({
  plugins: [compiledSource()],
  test: {
    ...ALL,
    name,
    include,
    exclude,
    // A worker keeps its modules, and their optimised code, from one file to the next.
    isolate: false,
    // Battles make much short-lived garbage.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
  },
});

export default defineConfig({
  test: {
    sequence: { sequencer: LongFirst },
    projects: [
      { test: { ...ALL, name: 'alone', include: ALONE } },
      together('command', COMMAND, []),
      together('rules', ['tests/**/*.test.ts'], [...ALONE, ...COMMAND]),
    ],
  },
});
