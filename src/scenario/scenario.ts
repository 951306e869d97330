import { z } from 'zod';
import type { Pair } from '../board/basics.ts';
import { Problems, remark } from '../board/problems.ts';
import { readGrid } from '../board/read-map.ts';
import type { Setup } from '../engine/course.ts';
import { key } from '../engine/fields.ts';
import { MOST_UNITS } from '../engine/script/script.ts';
import { RULESETS, rulesetCalled } from '../rules/registry.ts';
import { compile } from './compile/compile.ts';
import { checkKeys } from './compile/names.ts';
import { coloursIn } from './edit/draft.ts';
import { rosterIn } from './edit/roster.ts';
import { FileError, type Finding } from './files/findings.ts';
import { readKind } from './files/formats.ts';
import type { Document } from './files/json.ts';
import { asMeant, fieldOf } from './files/lenience.ts';
import { locate } from './files/locate.ts';
import { readShape } from './files/shape.ts';
import { type ScenarioFile, scenarioSchema } from './schema.ts';

/** A scenario that can be played. */
export interface Scenario {
  /** The data as it was written, tidied, which a saved battle carries with it. */
  readonly source: unknown;
  /** The same, with every default filled in. */
  readonly file: ScenarioFile;
  readonly setup: Setup;
}

export const coloursOf = ({ file }: Scenario): Pair<string> => coloursIn(file);

const ruled = z.object({ ruleset: key });

/** A scenario that has the right shape and is within the limits, whatever its sense. Undefined after an error. */
function readFile(written: unknown, problems: Problems) {
  const id = readKind(written, ['scenario'], problems) && readShape(ruled, written, problems)?.ruleset;
  if (id === undefined) return undefined;
  const ruleset = rulesetCalled(id);
  if (!ruleset) {
    const known = RULESETS.map((one) => one.id);
    problems.at('ruleset').unknown('ruleset', id, known);
    return undefined;
  }
  const source = asMeant(scenarioSchema(ruleset), written);
  const file = readShape(scenarioSchema(ruleset), source, problems);
  if (file) checkKeys(fieldOf(source, 'pictures'), problems.at('pictures'));
  const count = file ? rosterIn(file).length : 0;
  if (count > MOST_UNITS) problems.at('sides').error(remark('flaw.tooManyUnits', { count, limit: MOST_UNITS }));
  return file && count <= MOST_UNITS ? { source, file, ruleset } : undefined;
}

/** Undefined after an error. */
export function readScenario(source: unknown, problems: Problems): Scenario | undefined {
  const read = readFile(source, problems);
  const setup = read && compile(read.file, read.ruleset, problems.under(read.ruleset.id));
  return read && setup && { source: read.source, file: read.file, setup };
}

/** A scenario that can be edited, though it may not be fit to play. Undefined after an error. */
export function readDraft(source: unknown, problems: Problems): ScenarioFile | undefined {
  const file = readFile(source, problems)?.file;
  return file && readGrid(file.map, problems.at('map', 'terrain')) ? file : undefined;
}

/** Runs a reader over a document, and gives what it read with its warnings. Throws a `FileError` on any error. */
export function readChecked<T>(
  document: Document,
  read: (value: unknown, problems: Problems) => T | undefined,
): { read: T; warnings: Finding[] } {
  const problems = new Problems();
  const value = read(document.value, problems);
  const findings = locate(document, problems.found);
  if (value === undefined || problems.hasErrors) throw new FileError(document.file, findings);
  return { read: value, warnings: findings };
}
