import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { item } from '../../board/basics.ts';
import { unknownWord } from '../../board/problems.ts';
import { readAnyFile } from '../../match/saving/loading.ts';
import { readDocument } from '../../scenario/files/files.ts';
import { findFile, shippedScenarios } from '../../scenario/library.ts';
import { readChecked } from '../../scenario/scenario.ts';
import { inEnglish, type Report, UsageError } from '../output.ts';
import { namesFile } from '../words.ts';
import { play, replay } from './battles.ts';

/** Opens the window, and gives its exit code once it has closed; null if there is no display. */
export type Launcher = (file: string | undefined) => Promise<number | null>;

/** `sandtable [FILE]`. A word that is no file, and does not look like one, is taken for a mistyped command. */
export async function open(
  words: string[],
  commands: string[],
  launch: Launcher,
  warn: (text: string) => void,
): Promise<Report> {
  const [first, second] = words;
  if (first !== undefined && !namesFile(first))
    throw new UsageError(inEnglish(unknownWord('command', first, commands)));
  if (second !== undefined) throw new UsageError('Only one file can be opened at a time.');
  const file = first === undefined ? undefined : findFile(first);
  const kind = file && readChecked(readDocument(file), readAnyFile).read.kind;
  const exitCode = await launch(file && resolve(file));
  if (exitCode !== null) return { json: { opened: true }, text: [], exitCode };

  warn(
    'There is no display, so the window cannot open. Here is a battle in the terminal; see "sandtable --help" for more.\n',
  );
  if (file && kind === 'battle') return replay(file, {});
  return play((kind === 'scenario' && file) || item(shippedScenarios(), 0).file, {
    players: ['scripted', 'scripted'],
    seed: randomInt(1_000_000),
  });
}
