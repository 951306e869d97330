import { z } from 'zod';
import { item } from '../../board/basics.ts';
import { inEveryLanguage } from '../../board/dictionary.ts';
import { Problems, quoted, unknownWord } from '../../board/problems.ts';
import { termsOf } from '../../engine/battle.ts';
import { type Exercise, Impossible, resolveWith, type Verdict, victimsOf } from '../../engine/calculator/calculator.ts';
import { oddsByVictim } from '../../engine/calculator/verdict-odds.ts';
import { DiceWanted, NoSuchFace } from '../../engine/dice/dice.ts';
import { compileTables } from '../../engine/figures.ts';
import { namesKnownTo } from '../../match/shown/scene.ts';
import { RULESETS, rulesetCalled } from '../../rules/registry.ts';
import { folded } from '../../scenario/files/lenience.ts';
import { readShape } from '../../scenario/files/shape.ts';
import { common } from '../../texts/common.ts';
import { eventInWords, termsInWords } from '../../texts/story.ts';
import { Wording } from '../../texts/wording.ts';
import { columns, Failure, inEnglish, percent, type Report, UsageError } from '../output.ts';

/** Keys are matched whatever their letter case, and a value may have quotes that no shell took off. */
function readSettings(settings: readonly string[], fields: z.ZodRawShape, ruleset: string): object {
  const given = new Map<string, string>();
  for (const setting of settings) {
    const [, written, value] = /^\s*([^=]*?)\s*=(.*)$/s.exec(setting) ?? [];
    if (!written || value === undefined) throw new UsageError(`Expected key=value, but found ${quoted(setting)}.`);
    const key = Object.keys(fields).find((name) => name.toLowerCase() === written.toLowerCase());
    if (!key) throw new UsageError(inEnglish(unknownWord('key', written, Object.keys(fields))));
    if (given.has(key)) throw new UsageError(`The key "${key}" is given twice.`);
    given.set(key, value.replace(/^\s*(["'])(.*)\1\s*$/s, '$2'));
  }
  const problems = new Problems();
  const input = readShape(z.object(fields), Object.fromEntries(given), problems);
  if (!input)
    throw new UsageError(
      problems.found.map(({ path, cause }) => `${path[0]}: ${inEnglish(cause, ruleset)}`).join('\n'),
    );
  return input;
}

function exerciseFor(id: string, name: string | undefined, settings: readonly string[]): Exercise {
  const ruleset = rulesetCalled(folded(id));
  const known = RULESETS.map((one) => one.id);
  if (!ruleset) throw new UsageError(inEnglish(unknownWord('ruleset', id, known)));
  const procedures = new Map(Object.entries(ruleset.calculator));
  if (name === undefined) throw new UsageError(`Name a procedure: ${[...procedures.keys()].join(', ')}.`);
  const procedure = procedures.get(folded(name));
  if (!procedure) throw new UsageError(inEnglish(unknownWord('procedure', name, procedures.keys())));
  try {
    return procedure.stage(readSettings(settings, procedure.fields, ruleset.id), {
      ruleset,
      tables: compileTables(ruleset.tables),
    });
  } catch (error) {
    if (!(error instanceof Impossible)) throw error;
    throw new UsageError(inEnglish(error.reason, ruleset.id));
  }
}

const inWords = (verdict: Verdict) => Object.entries(verdict).map(([name, value]) => `${name}: ${value}`);

/** A longer list of whole results is only in the JSON. */
const MOST_ROWS = 30;

/** The chance of each whole result and, if it has several fields, of each field by itself. */
function oddsInWords(odds: readonly { result: Verdict; p: number }[]): string[] {
  const fields = Object.keys(odds[0]?.result ?? {});
  const totalsOf = (field: string) => {
    const chance = (value: unknown) => odds.reduce((sum, { result, p }) => sum + (result[field] === value ? p : 0), 0);
    const values = [...new Set(odds.map(({ result }) => result[field]))].sort(
      (a, b) => Number(a) - Number(b) || String(a).localeCompare(String(b), 'en'),
    );
    return `${field}: ${values.map((value) => `${value} ${percent(chance(value))}`).join(', ')}`;
  };
  const table = columns(odds.map(({ result, p }) => [percent(p).padStart(6), ...inWords(result)]));
  return fields.length > 1 ? [...(table.length > MOST_ROWS ? [] : [...table, '']), ...fields.map(totalsOf)] : table;
}

/** The target's odds, and then those of each other unit by itself. */
function oddsReport(exercise: Exercise, words: Wording): Report {
  const all = oddsByVictim(exercise);
  const { odds } = item(all, 0);
  const others = all.slice(1).map(({ unit, odds }) => ({ name: words.unit(unit), odds }));
  return {
    json: { odds, ...(others.length > 0 && { others }) },
    text: [...oddsInWords(odds), ...others.flatMap(({ name, odds }) => ['', name, ...oddsInWords(odds)])],
  };
}

export function resolve(
  ruleset: string,
  procedure: string | undefined,
  settings: string[],
  { dice }: { dice?: number[] },
): Report {
  const exercise = exerciseFor(ruleset, procedure, settings);
  const { position } = exercise;
  const words = new Wording('en', [position.ruleset.texts], {
    board: position.board,
    sides: [inEveryLanguage(common, 'side.blue'), inEveryLanguage(common, 'side.red')],
    units: namesKnownTo(position, 'all'),
  });
  try {
    const { verdict, others: verdicts, events, unused } = resolveWith(exercise, dice ?? []);
    const given = dice?.length ?? 0;
    if (unused > 0) throw new Failure(`Too many dice: ${given} were given, and ${given - unused} used.`);
    const log = events.map((event) => eventInWords(event, words));
    const others = verdicts.map((result, index) => ({
      name: words.unit(item(victimsOf(exercise), index + 1)),
      result,
    }));
    return {
      json: { result: verdict, ...(others.length > 0 && { others }), log },
      text: [
        ...log,
        inWords(verdict).join(', '),
        ...others.map(({ name, result }) => `${name}: ${inWords(result).join(', ')}`),
      ],
    };
  } catch (error) {
    if (error instanceof NoSuchFace) throw new Failure(`${error.message}.`);
    if (!(error instanceof DiceWanted)) throw error;
    if (!dice) return oddsReport(exercise, words);
    const { roll } = error;
    throw new Failure(
      `Too few dice: ${error.message} for "${words.word(`${roll.key}.title`)}", of ${termsInWords(termsOf(roll), words)}.`,
    );
  }
}
