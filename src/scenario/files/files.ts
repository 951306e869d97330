import { accessSync, constants, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync as replaceFile } from 'atomically';
import { type Remark, remark } from '../../board/problems.ts';
import { type Doing, FileError } from './findings.ts';
import { headerIn, newerThanThis } from './formats.ts';
import { type Document, parseDocument } from './json.ts';

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 50 * MEGABYTE;

const KNOWN_CODES = ['ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES', 'EPERM', 'EROFS', 'ENOSPC'];

/** The system's complaint. A rare one is quoted as it came. */
export const causeOf = ({ code = '', message }: NodeJS.ErrnoException): Remark =>
  KNOWN_CODES.includes(code) ? remark(`disk.${code}`) : remark('disk.other', { text: message });

/** Does something with a file, and turns the system's complaint into a `FileError`. */
function withFile<T>(file: string, doing: Doing, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error) || error instanceof FileError) throw error;
    throw FileError.at(file, { doing }, causeOf(error));
  }
}

function checkSize(file: string, doing: Doing, bytes: number): void {
  if (bytes <= LARGEST_FILE) return;
  const cause = remark('file.tooLarge', { size: Math.ceil(bytes / MEGABYTE), limit: LARGEST_FILE / MEGABYTE });
  throw FileError.at(file, { doing }, cause);
}

/** UTF-8, or UTF-16 as Windows saves it. Anything else is refused, so that no accent is silently lost. */
export function decode(file: string, bytes: Buffer): string {
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  try {
    return new TextDecoder(littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const line = bytes
      .toString()
      .split('\uFFFD')[0]
      ?.split(/\r\n|\r|\n/).length;
    const isHalved = (littleEndian || bigEndian) && bytes.length % 2 === 1;
    throw FileError.at(file, { line }, remark(isHalved ? 'json.cutShort' : 'file.encoding'));
  }
}

export function readBytes(file: string): Buffer {
  return withFile(file, 'reading', () => {
    const found = statSync(file);
    if (!found.isFile() && !found.isDirectory()) throw FileError.at(file, { doing: 'reading' }, remark('file.special'));
    checkSize(file, 'reading', found.size);
    return readFileSync(file);
  });
}

export function readDocument(file: string): Document {
  const bytes = readBytes(file);
  try {
    return parseDocument(file, decode(file, bytes));
  } catch (error) {
    // A newer release may have other limits.
    const newer = newerThanThis(headerIn(bytes));
    throw newer ? FileError.at(file, { doing: 'reading' }, newer) : error;
  }
}

/** Throws now what `writeText` is bound to throw later, for work that would be lost with it. */
export function checkWritable(file: string): void {
  withFile(file, 'saving', () => {
    const found = statSync(file, { throwIfNoEntry: false });
    const isFolder = found?.isDirectory() || !/[^/\\]$/.test(file);
    if (isFolder || (found && !found.isFile()))
      throw FileError.at(file, { doing: 'saving' }, remark(isFolder ? 'disk.EISDIR' : 'file.special'));
    // With a slash at its end, a path must be a folder's.
    accessSync(`${dirname(file)}/`, constants.W_OK);
  });
}

/** By temporary file, flush and rename: whatever fails, the earlier file is still there. */
export function writeAnySize(file: string, text: string | Uint8Array): void {
  withFile(file, 'saving', () => {
    // A mistyped folder is reported, where the library would create it.
    statSync(dirname(file));
    // The library takes a short write, as on a disk that fills up, for a whole one; Node's own writer does not.
    replaceFile(file, undefined, { tmpCreated: (temporary) => writeFileSync(temporary, text) });
  });
}

/** For a file that is to be read again, and so must keep within the limit. */
export function writeText(file: string, text: string | Buffer): void {
  checkSize(file, 'saving', Buffer.byteLength(text));
  writeAnySize(file, text);
}
