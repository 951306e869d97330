import { extname, resolve } from 'node:path';
import { SIDES } from '../../board/basics.ts';
import { type ExportOptions, FORMATS, formatOf, USUAL_OPTIONS } from '../../board/exports.ts';
import { unknownWord } from '../../board/problems.ts';
import { exportTo } from '../../exchange/export/export.ts';
import { readSubject } from '../../exchange/export/subject.ts';
import { readDocument } from '../../scenario/files/files.ts';
import { findFile } from '../../scenario/library.ts';
import type { ScenarioFile } from '../../scenario/schema.ts';
import { inEnglish, type Report, UsageError } from '../output.ts';

type Options = Partial<Omit<ExportOptions, 'side'>> & { out: string; side?: string };

function sideCalled(written: string, { sides }: ScenarioFile): ExportOptions['side'] {
  const id = written.trim().toLowerCase();
  const side = SIDES.find((one) => sides[one].id === id) ?? (id === 'all' ? 'all' : undefined);
  if (side !== undefined) return side;
  throw new UsageError(`--side: ${inEnglish(unknownWord('value', written, [sides[0].id, sides[1].id, 'all']))}`);
}

export async function exportFile(pathOrId: string, { out, side, ...chosen }: Options): Promise<Report> {
  const format = formatOf(extname(out));
  if (!format)
    throw new UsageError(`--out: The name must end in one of: ${FORMATS.map((one) => `.${one}`).join(', ')}.`);
  const subject = readSubject(readDocument(findFile(pathOrId)));
  const options = {
    ...USUAL_OPTIONS,
    ...chosen,
    ...(side !== undefined && { side: sideCalled(side, subject.scenario.file) }),
  };
  const warnings = (await exportTo(out, format, subject, options)).map((cause) => inEnglish(cause));
  return { json: { file: resolve(out), warnings }, text: [`Wrote ${out}`], warnings };
}
