import { z } from 'zod';
import type { FieldNote, Kit } from '../../engine/contracts/kit.ts';

type Control =
  | { kind: 'word' | 'words'; choices: string[] }
  | { kind: 'whole'; least: number; most: number }
  | { kind: 'flag' | 'unit' }
  | { kind: 'group'; fields: Field[] };

/** One of a ruleset's fields, for a form. `label` is the key of its words. A field with no `usual` value may be empty. */
export type Field = Control & FieldNote & { name: string; label: string; usual: unknown };

function controlOf(schema: z.core.$ZodType, label: string, note?: FieldNote): Control {
  if (note?.names) return { kind: 'unit' };
  if (schema instanceof z.ZodPipe) return controlOf(schema.out, label);
  if (schema instanceof z.ZodEnum) return { kind: 'word', choices: schema.options.map(String) };
  if (schema instanceof z.ZodBoolean) return { kind: 'flag' };
  if (schema instanceof z.ZodNumber) return { kind: 'whole', least: schema.minValue ?? 0, most: schema.maxValue ?? 0 };
  if (schema instanceof z.ZodObject) return { kind: 'group', fields: fieldsOf(schema.shape, {}, label) };
  const { innerType, element } = schema._zod.def as { innerType?: z.core.$ZodType; element?: z.core.$ZodType };
  if (innerType) return controlOf(innerType, label);
  const item = element && controlOf(element, label);
  if (item?.kind === 'word') return { ...item, kind: 'words' };
  throw new Error(`No form can show the field "${label}"`);
}

/** Reads a form off a schema, so that no field can be left out of it. */
export const fieldsOf = (shape: z.ZodRawShape, notes: Kit['notes'], prefix = 'field'): Field[] =>
  Object.entries(shape).map(([name, schema]) => {
    const [label, note] = [`${prefix}.${name}`, notes[name]];
    return { ...note, ...controlOf(schema, label, note), name, label, usual: z.parse(schema, undefined) };
  });
