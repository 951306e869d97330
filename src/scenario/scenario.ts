import { z } from 'zod';
import type { Pair } from '../board/basics.ts';
import { Problems, remark, unknownWord } from '../board/problems.ts';
import type { Setup } from '../engine/course.ts';
import { key } from '../engine/fields.ts';
import { RULESETS, rulesetCalled } from '../rules/registry.ts';
import { compile } from './compile.ts';
import { FileError, type Finding } from './findings.ts';
import { type Document, locate } from './json.ts';
import { type ScenarioFile, scenarioSchema } from './schema.ts';
import { readKind, readShape } from './shape.ts';

/** A scenario that can be played. */
export interface Scenario {
  /** The data as it was written, which a saved battle carries with it. */
  readonly source: unknown;
  /** The same, with every default filled in. */
  readonly file: ScenarioFile;
  readonly setup: Setup;
}

const USUAL_COLOURS: Pair<string> = ['#3f6fa3', '#b5562f'];

export const coloursOf = ({ file: { sides } }: Scenario): Pair<string> => [
  sides[0].colour ?? USUAL_COLOURS[0],
  sides[1].colour ?? USUAL_COLOURS[1],
];

/** Undefined after an error. */
export function readScenario(source: unknown, problems: Problems): Scenario | undefined {
  const kind = readKind(source, problems);
  if (kind === 'battle') problems.at('format').error(remark('file.notScenario'));
  const id = kind === 'scenario' ? readShape(z.looseObject({ ruleset: key }), source, problems)?.ruleset : undefined;
  if (id === undefined) return undefined;
  const ruleset = rulesetCalled(id);
  if (!ruleset) {
    const known = RULESETS.map((one) => one.id);
    problems.at('ruleset').error(unknownWord('ruleset', id, known));
    return undefined;
  }
  const file = readShape(scenarioSchema(ruleset), source, problems);
  const setup = file && compile(file, ruleset, problems.under(id));
  return file && setup && { source, file, setup };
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
