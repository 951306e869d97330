import { basename } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { compiledSource } from './tests/support/compiled.ts';

/** The longest last. */
const LONG = ['determinism', 'random-battles', 'saving', 'balance'];

/** A long file that started last would leave the other cores idle. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const length = ({ moduleId }: TestSpecification) => LONG.indexOf(basename(moduleId, '.test.ts'));
    return (await super.sort(files)).sort((a, b) => length(b) - length(a));
  }
}

export default defineConfig({
  plugins: [compiledSource()],
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    // A worker keeps its modules, and their optimised code, from one file to the next. So no test may mock one.
    isolate: false,
    // Battles make much short-lived garbage.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    sequence: { sequencer: LongFirst },
  },
});
