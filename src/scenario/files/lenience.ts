import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { oncePer } from '../../board/basics.ts';

type Schema = z.core.$ZodType;
type Fields = Record<string, unknown>;

/** A key or a word, less the letter case and the stray spaces that do not count. */
export const folded = (word: string): string => word.trim().toLowerCase();

const isFields = (value: unknown): value is Fields =>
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

/** Asking a schema for its class is slow, and a saved battle has thousands of values. */
const definitionOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def;

/** A word, a number or a truth, as it was meant. */
function plain(schema: Schema, value: unknown): unknown {
  const { type } = definitionOf(schema);
  if (type === typeof value || (typeof value !== 'string' && typeof value !== 'number')) return value;
  if (type === 'string') return String(value);
  const choices = schema._zod.values;
  if (choices?.has(value)) return value;
  const word = folded(String(value));
  if (type === 'number') return NUMBER.test(word) ? Number(word) : value;
  if (type === 'boolean') return TRUTHS.get(word) ?? value;
  return [...(choices ?? [])].find((choice) => folded(String(choice)) === word || choice === TRUTHS.get(word)) ?? value;
}

/** The form for each tag; and, for an unknown one, a form that mends only its key, so that it is the tag that is refused. */
const formsOf = oncePer(({ discriminator, options }: z.core.$ZodDiscriminatedUnionDef) => ({
  known: new Map<unknown, Schema>(
    (options as z.ZodObject[]).flatMap((form) => [...form.shape[discriminator]._zod.values].map((tag) => [tag, form])),
  ),
  other: z.object({ [discriminator]: z.unknown() }),
}));

/** Past so many values a list ends at its first misfit, because zod would keep a record of each of millions. */
const MANY = 100_000;

/**
 * A value as it was meant for a schema: keys and words in their right case and without stray spaces, numbers and truths
 * out of their quotes. Whatever could mean two things, or nothing, is left for the schema to refuse. A part that needs no
 * change is not copied.
 */
export function asMeant(whole: Schema, written: unknown): unknown {
  let seen = 0;
  const isLast = (schema: Schema, value: unknown) => seen > MANY && !z.validate(schema, value);

  function read(schema: Schema, value: unknown): unknown {
    seen++;
    const def = definitionOf(schema);
    switch (def.type) {
      case 'lazy':
        return read(insideOf(schema as z.ZodLazy), value);
      case 'pipe':
        return read(def.out, z.safeParse(def.in, value).data ?? value);
      case 'union':
        return 'discriminator' in def
          ? tagged(def as z.core.$ZodDiscriminatedUnionDef, value)
          : oneOf(def.options, value);
      case 'array':
        return list(value, () => def.element);
      case 'tuple':
        return list(value, (index) => def.items[index]);
      case 'object':
        return isFields(value) ? fields(schema as z.ZodObject, value) : value;
      case 'record':
        return isFields(value) ? record(def.valueType, value) : value;
      default:
        return 'innerType' in def ? read(def.innerType, value) : plain(schema, value);
    }
  }

  function tagged(union: z.core.$ZodDiscriminatedUnionDef, value: unknown): unknown {
    const [tag, { known, other }] = [fieldOf(value, union.discriminator), formsOf(union)];
    const isMeant = (word: unknown) => typeof tag === 'string' && folded(String(word)) === folded(tag);
    return read(known.get(tag) ?? known.get([...known.keys()].find(isMeant)) ?? other, value);
  }

  function oneOf(forms: readonly Schema[], value: unknown): unknown {
    if (!isFields(value) && forms.some((form) => z.validate(form, value))) return value;
    let nearest = value;
    for (const form of forms) {
      const meant = read(form, value);
      if (z.validate(form, meant)) return meant;
      if (meant !== value) nearest = meant;
    }
    return nearest;
  }

  function list(items: unknown, schemaAt: (index: number) => Schema | undefined): unknown {
    if (!Array.isArray(items)) return items;
    let meant = items;
    for (let index = 0; index < items.length; index++) {
      const schema = schemaAt(index);
      const item = schema ? read(schema, items[index]) : items[index];
      if (item !== items[index]) {
        if (meant === items) meant = [...items];
        meant[index] = item;
      }
      if (!schema || isLast(schema, item)) return meant.slice(0, index + 1);
    }
    return meant;
  }

  function fields(schema: z.ZodObject, given: Fields): Fields {
    const { shape } = schema;
    let meant = given;
    for (const key in given) {
      const name = Object.hasOwn(shape, key) ? key : namesIn(schema).get(folded(key));
      if (name === undefined || (name !== key && Object.hasOwn(meant, name))) continue;
      const part = read(shape[name], given[key]);
      if (name === key && part === given[key]) continue;
      if (meant === given) meant = { ...given };
      if (name !== key) delete meant[key];
      meant[name] = part;
    }
    return meant;
  }

  function record(each: Schema, given: Fields): Fields {
    const parts = Object.values(given);
    const meant = list(parts, () => each) as unknown[];
    const keys = Object.keys(given);
    return meant === parts ? given : Object.fromEntries(meant.map((part, index) => [keys[index], part]));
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
