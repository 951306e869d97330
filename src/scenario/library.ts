import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cached } from '../board/basics.ts';
import { both, remark, unknownWord } from '../board/problems.ts';
import { RULESETS } from '../rules/registry.ts';
import { readDocument } from './files/files.ts';
import { FileError } from './files/findings.ts';
import { readChecked, readScenario, type Scenario } from './scenario.ts';

/** The folder that holds package.json, whether this code runs from its source or from a bundle. */
export function packageFolder(from = dirname(fileURLToPath(import.meta.url))): string {
  return existsSync(join(from, 'package.json')) || dirname(from) === from ? from : packageFolder(dirname(from));
}

/** The files on one shelf of each ruleset's folder, by their ids: RULESET/NAME, or RULESET/SHELF/NAME. */
export function shippedFiles(shelf: '' | '/examples' | '/lessons' = ''): Map<string, string> {
  const entries = RULESETS.flatMap((ruleset) => {
    const id = ruleset.id + shelf;
    const folder = join(packageFolder(), 'maps', id);
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
    return names.sort().map((name) => [`${id}/${basename(name, '.json')}`, join(folder, name)] as const);
  });
  return new Map(entries);
}

export const loadScenario = (file: string): Scenario => readChecked(readDocument(file), readScenario).read;

/** The file that a path or an id names. */
export function findFile(pathOrId: string): string {
  if (existsSync(pathOrId)) return pathOrId;
  const shipped = new Map([...shippedFiles(), ...shippedFiles('/examples')]);
  const file = shipped.get(pathOrId.toLowerCase()) ?? shippedFiles('/lessons').get(pathOrId.toLowerCase());
  if (file) return file;
  const missing = remark('file.missing');
  const cause = /\.\w+$/.test(pathOrId) ? missing : both(missing, unknownWord('scenario', pathOrId, shipped.keys()));
  throw FileError.at(pathOrId, { doing: 'reading' }, cause);
}

export interface Shipped {
  id: string;
  file: string;
  scenario: Scenario;
}

const read = new Map<string, Scenario>();

/** A shipped file is read only once. */
export const loadShipped = (file: string): Scenario => cached(read, file, () => loadScenario(file));

const loaded = (files: Map<string, string>): Shipped[] =>
  [...files].map(([id, file]) => ({ id, file, scenario: loadShipped(file) }));

/** Small positions that show a rule at work. They are not fair fights, and so are not listed with the scenarios. */
export const shippedExamples = (): Shipped[] => loaded(shippedFiles('/examples'));

/** By ruleset, and within each the smallest first. */
export function shippedScenarios(): Shipped[] {
  const order = ({ scenario }: Shipped) => RULESETS.indexOf(scenario.setup.ruleset);
  const size = ({ scenario: { setup } }: Shipped) => setup.recruits.length * setup.script.lastTurn;
  return loaded(shippedFiles()).sort((a, b) => order(a) - order(b) || size(a) - size(b));
}
