import { remark } from '../../board/problems.ts';
import { checkWritable, readBytes, readDocument } from './files.ts';
import { FileError } from './findings.ts';
import { type FileKind, headerIn, kindCalled, kindOf, newerThanThis } from './formats.ts';
import { fieldOf, folded } from './lenience.ts';

function unlessFaulty<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** The data in a file, if it can be read. */
export const dataAt = (file: string): unknown => unlessFaulty(() => readDocument(file).value);

/** The same, or else its header: a file with one slip in it is still somebody's work. */
export const glimpseAt = (file: string): unknown => dataAt(file) ?? unlessFaulty(() => headerIn(readBytes(file)));

/**
 * Throws, before any work is done, if a file cannot be written or holds what must not be lost: anything from a newer
 * release, or anything of ours but the `kind` that is to be written.
 */
export function checkTarget(file: string, kind?: FileKind): void {
  checkWritable(file);
  const data = glimpseAt(file);
  const format = fieldOf(data, 'format');
  const found = kindOf(data) ?? (typeof format === 'string' && folded(format).startsWith('sandtable-') && 'unknown');
  const objection =
    newerThanThis(data) ?? (found && found !== kind && remark('file.holds', { kind: kindCalled(found) }));
  if (objection) throw FileError.at(file, { doing: 'saving' }, remark('file.spared', { objection }));
}
