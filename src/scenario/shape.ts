import { z } from 'zod';
import { type Problems, quoted, unknownWord } from '../board/problems.ts';

const KINDS: Record<string, string> = {
  string: 'a text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

function shown(input: unknown): string {
  if (typeof input === 'string') return quoted(input);
  if (typeof input !== 'object' || input === null) return String(input);
  return Array.isArray(input) ? 'a list' : 'an object';
}

const notOneOf = (input: unknown, known: string[]) =>
  typeof input === 'object' && input !== null
    ? `Expected one of ${known.join(', ')}, but found ${shown(input)}.`
    : unknownWord('value', String(input), known);

const counted = (origin: string, bound: number | bigint) =>
  origin === 'array' ? `${bound} in the list` : origin === 'string' ? `${bound} characters` : `${bound}`;

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'This is required, but missing.';
  switch (issue.code) {
    case 'invalid_type':
      return `Expected ${KINDS[issue.expected] ?? issue.expected}, but found ${shown(issue.input)}.`;
    case 'invalid_value':
      return notOneOf(issue.input, issue.values.map(String));
    case 'too_small':
      return `Expected at least ${counted(issue.origin, issue.minimum)}.`;
    case 'too_big':
      return `Expected at most ${counted(issue.origin, issue.maximum)}.`;
    case 'unrecognized_keys': {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return issue.keys.map((key) => unknownWord('key', key, known)).join('\n');
    }
    case 'invalid_union': {
      const { discriminator, options } = issue as { discriminator?: string; options?: unknown[] };
      if (discriminator === undefined) return `Found ${shown(issue.input)}, which does not fit here.`;
      const given = (issue.input as Record<string, unknown>)[discriminator];
      const known = (options ?? []).map(String);
      return given === undefined ? `This is required: one of ${known.join(', ')}.` : notOneOf(given, known);
    }
    default:
      return undefined;
  }
}

function report(issue: z.core.$ZodIssue, problems: Problems): void {
  const here = problems.at(...issue.path.map((part) => (typeof part === 'number' ? part : String(part))));
  // Of a union's forms, the one whose type was right is the one that was meant.
  const wrongType = (inner: z.core.$ZodIssue) => inner.code === 'invalid_type' && inner.path.length === 0;
  const meant = issue.code === 'invalid_union' ? issue.errors.find((form) => !form.some(wrongType)) : undefined;
  if (meant) for (const inner of meant) report(inner, here);
  else if (issue.code !== 'unrecognized_keys') here.error(issue.message);
  else
    for (const [index, message] of issue.message.split('\n').entries()) here.at(issue.keys[index] ?? '').error(message);
}

/** The value as the schema reads it, or undefined after reporting, in plain words, each way in which it does not fit. */
export function readShape<T>(schema: z.ZodType<T>, value: unknown, problems: Problems): T | undefined {
  const read = schema.safeParse(value, { error: explain });
  for (const issue of read.error?.issues ?? []) report(issue, problems);
  return read.data;
}

/** What the first two fields of each kind of file say. */
export const FORMATS = {
  scenario: { format: 'sandtable-scenario', version: 1 },
  battle: { format: 'sandtable-battle', version: 1 },
} as const;
export type FileKind = keyof typeof FORMATS;

const header = z.looseObject({ format: z.string().trim().toLowerCase(), version: z.coerce.number().int().min(1) });

/** A file is told by its `format` and `version`, never by its name. */
export function readKind(value: unknown, problems: Problems): FileKind | undefined {
  const read = header.safeParse(value);
  const kind = (['scenario', 'battle'] as const).find((name) => FORMATS[name].format === read.data?.format);
  if (!read.data || !kind) {
    const formats = Object.values(FORMATS).map(({ format }) => `"${format}"`);
    problems
      .at('format')
      .error(`This is not a Sandtable file, which has a "format" of ${formats.join(' or ')} and a "version".`);
  } else if (read.data.version > FORMATS[kind].version) {
    const versions = `version ${read.data.version}; this release reads up to ${FORMATS[kind].version}`;
    problems.at('version').error(`This ${kind} was saved by a newer release of Sandtable (${versions}).`);
  } else return kind;
  return undefined;
}
