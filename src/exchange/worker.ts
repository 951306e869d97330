import { parse } from 'node:path';
import type { Language } from '../board/basics.ts';
import type { ExportOptions, Format } from '../board/exports.ts';
import type { Remark } from '../board/problems.ts';
import { rulesetOf } from '../rules/registry.ts';
import { causeInWords, FileError } from '../scenario/files/findings.ts';
import { parseDocument } from '../scenario/files/json.ts';
import { exportTo } from './export/export.ts';
import { readSubject } from './export/subject.ts';
import { draftFrom, mapFrom, usagesIn } from './import/convert.ts';
import { fittedTo, tableOf } from './import/doubts.ts';
import { loadMapping, saveMapping } from './import/mapping.ts';
import type { Mapping } from './import/meaning.ts';
import { readSource } from './import/read.ts';
import type { Source } from './import/source.ts';

// The window's imports and exports, on a thread of their own.

/** The map that is being imported is read once, however often its table is corrected. */
let last: { file: string; source: Source } | undefined;

async function sourceAt(file: string): Promise<Source> {
  if (last?.file !== file) last = { file, source: await readSource(file) };
  return last.source;
}

const worded = (causes: readonly Remark[], language: Language) =>
  causes.map((cause) => causeInWords({ cause }, language));

const JOBS = {
  /** Null for a file of our own, which needs no importing. */
  async survey({ file }: { file: string }) {
    last = undefined;
    const source = await sourceAt(file).catch((error) => {
      if (error instanceof FileError && error.errors[0]?.cause.key === 'import.ours') return null;
      throw error;
    });
    return (
      source && { name: parse(file).base, format: source.format, layout: source.grid.layout, tiles: usagesIn(source) }
    );
  },

  async preview({ file, mapping, language }: { file: string; mapping: Mapping; language: Language }) {
    const { map, warnings } = mapFrom(await sourceAt(file), mapping);
    return { map, warnings: worded(warnings, language) };
  },

  async draft({ file, mapping, ruleset }: { file: string; mapping: Mapping; ruleset: string }) {
    return draftFrom(await sourceAt(file), mapping, rulesetOf(ruleset), parse(file).name).draft;
  },

  async loadMapping({ file, from }: { file: string; from: string }) {
    return fittedTo(usagesIn(await sourceAt(file)), loadMapping(from));
  },

  async saveMapping({ file, mapping, to }: { file: string; mapping: Mapping; to: string }) {
    saveMapping(to, tableOf(usagesIn(await sourceAt(file)), mapping));
  },

  /** `text` is that of a scenario's or a battle's file. The warnings are in the `reader`'s language. */
  async export(job: { text: string; to: string; format: Format; options: ExportOptions; reader: Language }) {
    const subject = readSubject(parseDocument(job.to, job.text));
    return worded(await exportTo(job.to, job.format, subject, job.options), job.reader);
  },
};

export type Jobs = typeof JOBS;

/** A `FileError` would lose its findings on the way between threads, so it crosses as data. */
export type Done<T> = { value: T } | Pick<FileError, 'file' | 'findings'>;

export default async function work({ job, input }: { job: keyof Jobs; input: never }): Promise<Done<unknown>> {
  try {
    return { value: await JOBS[job](input) };
  } catch (error) {
    if (error instanceof FileError) return { file: error.file, findings: error.findings };
    throw error;
  }
}
