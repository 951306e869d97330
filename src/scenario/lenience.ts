import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { oncePer } from '../board/basics.ts';

type Schema = z.core.$ZodType;
type Fields = Record<string, unknown>;

/** A key or a word, less the letter case and the stray spaces that do not count. */
export const folded = (word: string): string => word.trim().toLowerCase();

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const NUMBER = /^[-+]?\d+(\.\d+)?$/;
const TRUTHS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

/** A lazy schema builds its inside anew whenever it is asked. */
export const insideOf = oncePer((schema: z.ZodLazy): Schema => schema.unwrap());

const namesIn = oncePer(({ shape }: z.ZodObject) => new Map(Object.keys(shape).map((name) => [folded(name), name])));

/** A word, a number or a truth, as it was meant. */
function plain(schema: Schema, value: unknown): unknown {
  if (schema instanceof z.ZodString) return typeof value === 'number' ? String(value) : value;
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  const word = folded(String(value));
  if (schema instanceof z.ZodNumber) return NUMBER.test(word) ? Number(word) : value;
  if (schema instanceof z.ZodBoolean) return TRUTHS.get(word) ?? value;
  const choices = schema._zod.values;
  if (!choices || choices.has(value)) return value;
  return [...choices].find((choice) => folded(String(choice)) === word || choice === TRUTHS.get(word)) ?? value;
}

/** Past so many values a list ends at its first misfit, because zod would keep a record of each of millions. */
const MANY = 100_000;

/**
 * A value as it was meant for a schema: keys and words in their right case and without stray spaces, numbers and truths
 * out of their quotes. Whatever could mean two things, or nothing, is left for the schema to refuse. A part that needs no
 * change is not copied.
 */
export function asMeant(whole: Schema, written: unknown): unknown {
  let seen = 0;

  function read(schema: Schema, value: unknown): unknown {
    seen++;
    if (schema instanceof z.ZodLazy) return read(insideOf(schema), value);
    if (schema instanceof z.ZodPipe) return read(schema.out, z.safeParse(schema.in, value).data ?? value);
    if (schema instanceof z.ZodUnion) return oneOf(schema, value);
    const { innerType } = schema._zod.def as { innerType?: Schema };
    if (innerType) return read(innerType, value);
    if (Array.isArray(value)) return list(schema, value);
    return isFields(value) ? fields(schema, value) : plain(schema, value);
  }

  function oneOf(union: z.ZodUnion, value: unknown): unknown {
    if (union instanceof z.ZodDiscriminatedUnion) {
      const name = union.def.discriminator;
      const tag = fieldOf(value, name);
      const fits = ({ shape }: z.ZodObject) => z.validate(shape[name], plain(shape[name], tag));
      const form = (union.options as z.ZodObject[]).find(fits);
      // With an unknown tag, it is the tag that should be complained of and not its key.
      return read(form ?? z.object({ [name]: z.unknown() }), value);
    }
    if (!isFields(value) && union.options.some((form) => z.validate(form, value))) return value;
    let nearest = value;
    for (const form of union.options) {
      const meant = read(form, value);
      if (z.validate(form, meant)) return meant;
      if (meant !== value) nearest = meant;
    }
    return nearest;
  }

  function list(schema: Schema, items: unknown[]): unknown[] {
    const each = schema instanceof z.ZodArray ? schema.element : undefined;
    if (!each && !(schema instanceof z.ZodTuple)) return items;
    const meant: unknown[] = [];
    for (const [index, item] of items.entries()) {
      const part = each ?? (schema as z.ZodTuple).def.items[index];
      meant.push(part ? read(part, item) : item);
      if (!part || (each && seen > MANY && !z.validate(each, meant[index]))) break;
    }
    return meant.length === items.length && meant.every((item, index) => item === items[index]) ? items : meant;
  }

  function fields(schema: Schema, given: Fields): Fields {
    const each = schema instanceof z.ZodRecord ? schema.valueType : undefined;
    if (!each && !(schema instanceof z.ZodObject)) return given;
    const meant: Fields = {};
    let isSame = true;
    for (const key of Object.keys(given)) {
      const known = schema instanceof z.ZodObject ? namesIn(schema).get(folded(key)) : undefined;
      const name = known !== undefined && !Object.hasOwn(given, known) && !Object.hasOwn(meant, known) ? known : key;
      const part = name === known ? (schema as z.ZodObject).shape[name] : each;
      meant[name] = part ? read(part, given[key]) : given[key];
      isSame &&= name === key && meant[name] === given[key];
      if (each && seen > MANY && !z.validate(each, meant[name])) return meant;
    }
    return isSame ? given : meant;
  }

  return read(whole, written);
}

/** The field of some data by this name, in whatever case it is written. */
export function fieldOf(data: unknown, name: string): unknown {
  if (!isFields(data)) return undefined;
  return data[
    Object.hasOwn(data, name) ? name : (Object.keys(data).find((key) => folded(key) === folded(name)) ?? name)
  ];
}

/** The key of some data that is nearly a name which it lacks. */
export function typoOf(data: unknown, name: string): string | undefined {
  if (!isFields(data) || fieldOf(data, name) !== undefined) return undefined;
  return Object.keys(data).find((key) => isNear(key, name));
}

/** It differs by a slip or two of the fingers. */
export const isNear = (written: string, word: string): boolean =>
  Math.abs(written.length - word.length) < 5 &&
  [1, word.length > 4 ? 2 : 1].includes(distance(folded(written), folded(word)));

/** The first key that an earlier one differs from only in its case or its spaces. */
export function repeatedKey(data: unknown): string | undefined {
  const met = new Set<string>();
  return Object.keys(data ?? {}).find((key) => met.size === met.add(folded(key)).size);
}
