import { dirname, join, parse } from 'node:path';
import type { ExportOptions, Format } from '../../board/exports.ts';
import type { Remark } from '../../board/problems.ts';
import { writeAnySize } from '../../scenario/files/files.ts';
import { FileError } from '../../scenario/files/findings.ts';
import { checkTarget } from '../../scenario/files/target.ts';
import { type Product, Refusal, type Subject } from './subject.ts';

/** `stem` is the file's name, less its extension. */
type Maker = (subject: Subject, options: ExportOptions, stem: string) => Product | Promise<Product>;

/** Each brings its own libraries with it. */
const MAKERS: Record<Format, () => Promise<Maker>> = {
  svg: async () => (await import('./map-svg.ts')).mapSvg,
  png: async () => (await import('./map-png.ts')).mapPng,
  pdf: async () => (await import('./pack/pack.ts')).printPack,
  html: async () => (await import('./report/report.ts')).afterActionReport,
  tmx: async () => (await import('./tiled/formats.ts')).tmx,
  tmj: async () => (await import('./tiled/formats.ts')).tmj,
};

/** Writes the file, and gives what the user should be warned of. Throws a `FileError`. */
export async function exportTo(
  file: string,
  format: Format,
  subject: Subject,
  options: ExportOptions,
): Promise<Remark[]> {
  checkTarget(file);
  try {
    const { content, companion, warnings = [] } = await (await MAKERS[format]())(subject, options, parse(file).name);
    if (companion) {
      checkTarget(join(dirname(file), companion.name));
      writeAnySize(join(dirname(file), companion.name), companion.content);
    }
    writeAnySize(file, content);
    return warnings;
  } catch (error) {
    throw error instanceof Refusal ? FileError.at(file, { doing: 'saving' }, error.reason) : error;
  }
}
