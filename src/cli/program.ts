import { randomInt } from 'node:crypto';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Pair } from '../board/basics.ts';
import { unknownWord } from '../board/problems.ts';
import { BALANCE_GAMES } from '../lab/balancer.ts';
import { DEFAULT_BUDGET, PLAYER_NAMES, type PlayerName } from '../opponent/players.ts';
import { RULESETS } from '../rules/registry.ts';
import { play, replay } from './commands/battles.ts';
import { defineExchange } from './commands/exchange.ts';
import { balance, simulate } from './commands/lab.ts';
import { type Launcher, open } from './commands/open.ts';
import { resolve } from './commands/resolve.ts';
import { inspect, list, schema, validate } from './commands/scenarios.ts';
import { inEnglish, printable, type Report, UsageError, wholeNumber } from './output.ts';

export interface Terminal {
  out(text: string): void;
  error(text: string): void;
}

function players(written: string): Pair<PlayerName> {
  const names = written.split(',').map((word) => {
    const name = PLAYER_NAMES.find((known) => known === word.trim().toLowerCase());
    if (!name) throw new InvalidArgumentError(inEnglish(unknownWord('player', word, PLAYER_NAMES)));
    return name;
  });
  const [first, second, third] = names;
  if (!first || !second || third) throw new InvalidArgumentError('Name two players, such as scripted,random.');
  return [first, second];
}

function faces(written: string): number[] {
  const words = written.split(/[\s,]+/).filter(Boolean);
  if (!words.every((word) => /^-?\d+$/.test(word)))
    throw new InvalidArgumentError('Expected the faces of dice, such as 3,6,4.');
  return words.map(Number);
}

const LARGEST_SEED = 2 ** 52;
const playersOption = () =>
  new Option('--players <A,B>', `${PLAYER_NAMES.join(', ')}; A has side 0`)
    .argParser(players)
    .default(['scripted', 'scripted'], 'scripted,scripted');
const seedOption = () =>
  new Option('--seed <N>', 'fixes the dice')
    .argParser(wholeNumber(0, LARGEST_SEED))
    .default(randomInt(1_000_000), 'a new one each time');
const budgetOption = () =>
  new Option('--budget <N>', 'playouts a decision for search; deep takes ten times as many')
    .argParser(wholeNumber(1, 1_000_000))
    .default(DEFAULT_BUDGET);

const workersOption = () =>
  new Option('--workers <N>', 'threads; by default one a core').argParser(wholeNumber(1, 256));

const procedureHelp = () =>
  RULESETS.flatMap(({ id, calculator }) =>
    Object.entries(calculator).map(([name, { fields }]) => `  ${id} ${name}: ${Object.keys(fields).join(' ')}`),
  ).join('\n');

function defineCommands(program: Command, report: (made: Report) => void): void {
  const command = <Arguments extends unknown[]>(
    usage: string,
    purpose: string,
    run: (...given: Arguments) => Report | Promise<Report>,
  ) =>
    program
      .command(usage)
      .description(purpose)
      .action(async (...given: Arguments) => report(await run(...given)));
  const explain = ['--explain', 'show every die and modifier'] as const;

  command('list', 'list the shipped scenarios', list);
  command('validate <file...>', 'check scenarios and saved battles', validate);
  command('schema', 'print the JSON Schema of a scenario file', schema);
  command('play <scenario>', 'let the computer play one battle', play)
    .addOption(playersOption())
    .addOption(seedOption())
    .addOption(budgetOption())
    .option('--save <file>', 'save the battle')
    .option(...explain);
  command('replay <battle>', 'play a saved battle’s answers again', replay).option(...explain);
  command('simulate <scenario>', 'play many battles, and tell how they went', simulate)
    .option('--games <N>', 'how many; game k has seed N + k', wholeNumber(1, 10_000_000), 100)
    .addOption(playersOption())
    .addOption(seedOption())
    .addOption(budgetOption())
    .option('--swap', 'the players of odd games change sides')
    .option('--against <scenario>', 'play another version too, on the same seeds')
    .option('--details', 'with --json, add where units went and what they did')
    .option('--csv <file>', 'write a spreadsheet with a row for each game')
    .option('--units-csv <file>', 'write a spreadsheet with a row for each unit')
    .addOption(workersOption());
  command('balance <scenario>', 'look for small changes that make a scenario even', balance)
    .option('--games <N>', 'how many confirm each offer', wholeNumber(50, 100_000), BALANCE_GAMES)
    .addOption(playersOption())
    .addOption(seedOption())
    .addOption(budgetOption())
    .option('--out <file>', 'save the scenario with the best offer')
    .addOption(workersOption());
  command(
    'resolve <ruleset> [procedure] [key=value...]',
    'work out one procedure: its exact odds, or its result',
    resolve,
  )
    .option('--dice <3,6,4>', 'the faces thrown, in order', faces)
    .addHelpText('after', `\nProcedures and their keys:\n${procedureHelp()}`);
  command('inspect <scenario>', 'describe a map', inspect).option('--hex <COL,ROW>', 'and one of its hexes');
  defineExchange(command);
}

/** Runs a command line and returns its exit code. Whatever goes wrong is a message, never a stack trace. */
export async function run(words: readonly string[], terminal: Terminal, launch: Launcher): Promise<number> {
  const asJson = words.includes('--json');
  let exitCode = 0;
  const report = (made: Report) => {
    terminal.out(asJson ? `${JSON.stringify(made.json)}\n` : made.text.map((line) => `${printable(line)}\n`).join(''));
    if (!asJson) for (const line of made.warnings ?? []) terminal.error(`warning: ${printable(line)}\n`);
    exitCode = made.exitCode ?? 0;
  };
  const program = new Command('sandtable')
    .description('A battle simulator. With no command it opens the app. SCENARIO is a file, or an id from "list".')
    .version(asJson ? JSON.stringify({ version: manifest.version }) : manifest.version)
    .option('--json', 'print one JSON value')
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.error, outputError: () => {} });
  defineCommands(program, report);
  const commands = program.commands.map((command) => command.name());
  program.argument('[file...]', 'a scenario or a saved battle to open').action(async (given: string[]) => {
    report(await open(given, commands, launch, terminal.error));
  });
  try {
    await program.parseAsync(words, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const message = (error instanceof Error ? error.message : String(error)).replace(/^error: /, '');
    if (asJson) terminal.out(`${JSON.stringify({ error: message })}\n`);
    else terminal.error(`sandtable: ${printable(message)}\n`);
    return error instanceof CommanderError || error instanceof UsageError ? 2 : 1;
  }
}
