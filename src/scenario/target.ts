import { remark } from '../board/problems.ts';
import { checkWritable, readDocument } from './files.ts';
import { FileError } from './findings.ts';
import { type FileKind, kindCalled, kindOf, newerThanThis } from './formats.ts';

/** The data in a file, if it can be read. */
export function dataAt(file: string): unknown {
  try {
    return readDocument(file).value;
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/**
 * Throws, before any work is done, if a file cannot be written or holds what must not be lost: anything from a newer
 * release, or anything of ours but the `kind` that is to be written.
 */
export function checkTarget(file: string, kind?: FileKind): void {
  checkWritable(file);
  const data = dataAt(file);
  const found = kindOf(data);
  const objection =
    newerThanThis(data) ?? (found && found !== kind && remark('file.holds', { kind: kindCalled(found) }));
  if (objection) throw FileError.at(file, { doing: 'saving' }, remark('file.spared', { objection }));
}
