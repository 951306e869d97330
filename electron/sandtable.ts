#!/usr/bin/env node
import { launch } from './runtime/launch.ts';
import { runInTerminal } from './terminal.ts';

process.exitCode = await runInTerminal(process.argv.slice(2), launch);
