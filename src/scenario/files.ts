import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync as replaceFile } from 'atomically';
import { type Document, FileError, parseDocument } from './json.ts';

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 50 * MEGABYTE;

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of the path is not a folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
};

/** Does something with a file, and turns the system's complaint into a `FileError`. */
function withFile<T>(file: string, doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error) || error instanceof FileError) throw error;
    throw FileError.at(file, doing, CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message);
  }
}

function checkSize(bytes: number): void {
  if (bytes <= LARGEST_FILE) return;
  throw new Error(`The file takes ${Math.ceil(bytes / MEGABYTE)} MB; the limit is ${LARGEST_FILE / MEGABYTE} MB.`);
}

/** UTF-8, or UTF-16 as Windows saves it. Anything else is refused, so that no accent is silently lost. */
function decode(file: string, bytes: Buffer): string {
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  try {
    return new TextDecoder(littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const line = bytes.toString().split('\uFFFD')[0]?.split('\n').length;
    throw FileError.at(file, `line ${line}`, 'This is not UTF-8 text. If the file is yours, save it again as UTF-8.');
  }
}

export function readDocument(file: string): Document {
  const bytes = withFile(file, 'reading the file', () => {
    const found = statSync(file);
    if (!found.isFile() && !found.isDirectory()) throw new Error('This is not an ordinary file.');
    checkSize(found.size);
    return readFileSync(file);
  });
  return parseDocument(file, decode(file, bytes));
}

/** By temporary file, flush and rename: whatever fails, the earlier file is still there. */
export function writeText(file: string, text: string): void {
  withFile(file, 'saving the file', () => {
    checkSize(Buffer.byteLength(text));
    // A mistyped folder is reported, where the library would create it.
    statSync(dirname(file));
    // The library takes a short write, as on a disk that fills up, for a whole one; Node's own writer does not.
    replaceFile(file, undefined, { tmpCreated: (temporary) => writeFileSync(temporary, text) });
  });
}
