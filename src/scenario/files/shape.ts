import { z } from 'zod';
import {
  MOST_PROBLEMS,
  type Problems,
  quoted,
  type Remark,
  remark,
  unknownWord,
  verbatim,
} from '../../board/problems.ts';
import { asMessage } from '../../engine/fields.ts';
import { asMeant, fieldOf, folded, isNear, typoOf } from './lenience.ts';

const KINDS: Record<string, string> = {
  string: 'expected.string',
  number: 'expected.number',
  int: 'expected.int',
  boolean: 'expected.boolean',
  array: 'expected.array',
  tuple: 'expected.array',
  object: 'expected.object',
  record: 'expected.object',
};

function shown(input: unknown): string | Remark {
  if (typeof input === 'string') return quoted(input);
  if (typeof input !== 'object' || input === null) return String(input);
  return remark(Array.isArray(input) ? 'found.array' : 'found.object');
}

const notOneOf = (input: unknown, known: string[]) =>
  typeof input === 'object' && input !== null
    ? remark('shape.notOneOf', { known: known.join(', '), found: shown(input) })
    : unknownWord('value', String(input), known);

/** One remark, or one for each unknown key. */
function explain(issue: z.core.$ZodRawIssue): Remark | Remark[] {
  if (issue.input === undefined) return remark('shape.missing');
  switch (issue.code) {
    case 'invalid_type': {
      const kind = KINDS[issue.expected];
      return remark('shape.wrongType', { expected: kind ? remark(kind) : issue.expected, found: shown(issue.input) });
    }
    case 'invalid_value':
      return notOneOf(issue.input, issue.values.map(String));
    case 'too_small':
      return remark('shape.tooSmall', { of: issue.origin, bound: Number(issue.minimum) });
    case 'too_big':
      return remark('shape.tooBig', { of: issue.origin, bound: Number(issue.maximum) });
    case 'unrecognized_keys': {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      const isRepeat = (key: string) => known.some((name) => folded(name) === folded(key));
      return issue.keys
        .slice(0, MOST_PROBLEMS)
        .map((key) =>
          isRepeat(key) ? remark('json.keyTwice', { word: quoted(key) }) : unknownWord('key', key, known),
        );
    }
    case 'invalid_union': {
      const { discriminator, options } = issue as { discriminator?: string; options?: unknown[] };
      if (discriminator === undefined) return remark('shape.misfit', { found: shown(issue.input) });
      const given = (issue.input as Record<string, unknown>)[discriminator];
      const known = (options ?? []).map(String);
      const forms = (issue.inst as z.ZodDiscriminatedUnion).options as z.ZodObject[];
      const isStrange = (key: string) => !forms.some(({ shape }) => fieldOf(shape, key));
      const typo = Object.keys(issue.input as object).find((key) => isNear(key, discriminator) && isStrange(key));
      if (given === undefined && typo !== undefined) return unknownWord('key', typo, [discriminator]);
      return given === undefined ? remark('shape.missingChoice', { known: known.join(', ') }) : notOneOf(given, known);
    }
    default:
      return remark('shape.misfit', { found: shown(issue.input) });
  }
}

const messageFor = (issue: z.core.$ZodRawIssue): string => asMessage(...[explain(issue)].flat());

/** Undoes `asMessage`. A message that a schema wrote out for itself is kept as it is. */
const causesIn = (message: string): Remark[] => (message.startsWith('[{') ? JSON.parse(message) : [verbatim(message)]);

function report(issue: z.core.$ZodIssue, problems: Problems): void {
  const here = problems.at(...issue.path.map((part) => (typeof part === 'number' ? part : String(part))));
  // Of a union's forms, the one whose type was right is the one that was meant.
  const wrongType = (inner: z.core.$ZodIssue) => inner.code === 'invalid_type' && inner.path.length === 0;
  const meant = issue.code === 'invalid_union' ? issue.errors.find((form) => !form.some(wrongType)) : undefined;
  if (meant) for (const inner of meant) report(inner, here);
  else
    for (const [index, cause] of causesIn(issue.message).entries())
      (issue.code === 'unrecognized_keys' ? here.at(issue.keys[index] ?? '') : here).error(cause);
}

/** The value as it was meant and as the schema reads that, or undefined after reporting each way in which it does not fit. */
export function readShape<T>(schema: z.ZodType<T>, value: unknown, problems: Problems): T | undefined {
  const read = schema.safeParse(asMeant(schema, value), { error: messageFor });
  for (const issue of read.error?.issues.slice(0, MOST_PROBLEMS) ?? []) report(issue, problems);
  // A strict schema has already named the keys that it does not know.
  if (read.error && schema instanceof z.ZodObject && !schema.def.catchall) {
    for (const name of Object.keys(schema.shape)) {
      const typo = typoOf(value, name);
      if (typo !== undefined) problems.at(typo).unknown('key', typo, [name]);
    }
  }
  return read.data;
}
