import type { z } from 'zod';
import { type Dictionary, joined } from '../../board/dictionary.ts';
import type { Procedure } from '../../engine/calculator/calculator.ts';
import type { Gauge, KeyNote, Layout, Part, Traits } from '../../engine/calculator/layout.ts';
import type { Chapter } from '../../engine/contracts/reference.ts';
import { type Cell, figuresOf } from '../../engine/figures.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { SCENARIO_CHAPTER } from '../../texts/articles.ts';
import { procedures } from '../../texts/procedures.ts';
import { dictionaryOf } from '../../texts/reference.ts';
import { type Field, fieldsOf } from './forms.ts';

type Control =
  | { kind: 'word' | 'words'; choices: readonly string[] }
  | { kind: 'whole'; least: number; most: number }
  | { kind: 'flag' }
  | ({ kind: 'compound' } & NonNullable<KeyNote['compound']>);

/** One of a procedure's keys, for a form. `label` is the key of its words, and `called` the prefix of its values'. */
export type Entry = Control &
  Pick<KeyNote, 'for'> & { key: string; trait: string; label: string; called: string; usual: Traits[string] };

export interface Box extends Omit<Part, 'keys' | 'notes'> {
  entries: Entry[];
}

/** A procedure's form. */
export interface Worksheet {
  procedure: string;
  boxes: Box[];
  company?: { key: string; most: number; entries: Entry[] };
  gauges: Readonly<Record<string, Gauge>>;
}

/** All that the reference and the calculator know of a ruleset. */
export interface Handbook {
  ruleset: string;
  texts: Dictionary;
  figures: Cell[];
  chapters: readonly Chapter[];
  worksheets: Worksheet[];
}

function controlOf(field: Field, { only }: KeyNote): Control {
  if (field.kind === 'whole') return { kind: 'whole', least: field.least, most: field.most };
  if (field.kind === 'word' || field.kind === 'words') return { kind: field.kind, choices: only ?? field.choices };
  if (field.kind === 'flag') return { kind: 'flag' };
  throw new Error(`The calculator cannot show the key "${field.name}"`);
}

function entryOf(written: string, shape: z.ZodRawShape, notes: Layout['notes'] = {}): Entry {
  const [key = '', trait = key] = written.split(':');
  const [schema, note = {}] = [shape[key], notes[trait]];
  if (!schema) throw new Error(`The procedure has no key "${key}"`);
  const { label = `field.${trait}`, called = `field.${trait}`, compound, start } = note;
  const named = { key, trait, label, called, ...(note.for && { for: note.for }) };
  if (compound) return { ...named, kind: 'compound', ...compound, usual: start ?? null };
  const [field] = fieldsOf({ [key]: schema }, {}) as [Field];
  return { ...named, ...controlOf(field, note), usual: start ?? (field.usual as Entry['usual']) };
}

function worksheetOf(procedure: string, { fields, layout }: Procedure): Worksheet {
  const { parts, company, notes, gauges } = layout;
  const boxes = parts.map(({ keys, notes: own, ...part }) => ({
    ...part,
    entries: keys.map((key) => entryOf(key, fields, { ...notes, ...own })),
  }));
  if (!company) return { procedure, boxes, gauges };
  const entries = Object.keys(company.fields).map((key) => entryOf(key, company.fields, notes));
  return { procedure, boxes, gauges, company: { key: company.key, most: company.most, entries } };
}

export function handbookOf({ id, texts, tables, reference, calculator }: Ruleset): Handbook {
  const chapters = [...reference, SCENARIO_CHAPTER];
  return {
    ruleset: id,
    texts: joined(procedures, texts, dictionaryOf(chapters)),
    figures: figuresOf(tables),
    chapters,
    worksheets: Object.entries(calculator).map(([name, procedure]) => worksheetOf(name, procedure)),
  };
}
