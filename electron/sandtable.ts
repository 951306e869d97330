#!/usr/bin/env node
import { run } from '../src/cli/program.ts';
import { launch } from './runtime/launch.ts';

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

const terminal = {
  out: (text: string) => process.stdout.write(text),
  error: (text: string) => process.stderr.write(text),
};
process.exitCode = await run(process.argv.slice(2), terminal, launch);
