import { type Command, InvalidArgumentError } from 'commander';
import { LANGUAGES } from '../../board/basics.ts';
import { HEX_SIZES, PAPERS, PARTS, USUAL_OPTIONS, WIDTHS } from '../../board/exports.ts';
import { unknownWord } from '../../board/problems.ts';
import { RULESETS } from '../../rules/registry.ts';
import { inEnglish, type Report, wholeNumber } from '../output.ts';
import type { exportFile } from './exporting.ts';
import type { importMap } from './importing.ts';

type Define = <Arguments extends unknown[]>(
  usage: string,
  purpose: string,
  run: (...given: Arguments) => Promise<Report>,
) => Command;

const oneOf =
  <T extends string>(kind: string, known: readonly T[]) =>
  (written: string): T => {
    const found = known.find((word) => word === written.trim().toLowerCase());
    if (!found) throw new InvalidArgumentError(inEnglish(unknownWord(kind, written, known)));
    return found;
  };

function millimetres(written: string): number {
  const size = Number(written.replace(/\s*mm$/i, ''));
  if (size >= HEX_SIZES.least && size <= HEX_SIZES.most) return size;
  throw new InvalidArgumentError(`Expected millimetres, from ${HEX_SIZES.least} to ${HEX_SIZES.most}.`);
}

/** `import` and `export`. Their code is loaded only when one of them is run. */
export function defineExchange(command: Define): void {
  const rulesets = RULESETS.map(({ id }) => id);
  command(
    'import <file>',
    'make a scenario of a Tiled, Wesnoth or MegaMek map',
    async (...given: Parameters<typeof importMap>) => (await import('./importing.ts')).importMap(...given),
  )
    .requiredOption('--out <scenario>', 'the scenario file to write')
    .option('--ruleset <id>', rulesets.join(', '), oneOf('ruleset', rulesets), rulesets[0])
    .option('--mapping <file>', 'what the map’s tiles mean')
    .option('--save-mapping <file>', 'write the table of tiles, to correct and use again')
    .option('--force', 'write over a scenario that has forces');
  command(
    'export <scenario>',
    'write a scenario or a saved battle for paper, the web or Tiled',
    async (...given: Parameters<typeof exportFile>) => (await import('./exporting.ts')).exportFile(...given),
  )
    .requiredOption(
      '--out <file>',
      '.svg or .png, the map; .pdf, a print pack; .html, a battle’s report; .tmx or .tmj, the ground',
    )
    .option('--language <code>', LANGUAGES.join(', '), oneOf('value', LANGUAGES), 'en')
    .option('--side <id>', 'show this side’s secrets, or "all"; in a pack, print this side’s pages alone')
    .option('--width <pixels>', 'of a map', wholeNumber(WIDTHS.least, WIDTHS.most))
    .option('--no-units', 'leave the counters off a map')
    .option('--numbers', 'put hex numbers on a map')
    .option('--paper <size>', PAPERS.join(', '), oneOf('value', PAPERS), USUAL_OPTIONS.paper)
    .option('--hex-size <mm>', 'of a printed hex, from side to side', millimetres, USUAL_OPTIONS.hexSize)
    .option('--parts <list>', `of a pack: ${PARTS.join(',')}`, (list) => list.split(',').map(oneOf('value', PARTS)));
}
