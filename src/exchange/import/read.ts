import { remark } from '../../board/problems.ts';
import { decode, readBytes } from '../../scenario/files/files.ts';
import { FileError } from '../../scenario/files/findings.ts';
import { looksLikeMegaMek, readMegaMek } from './megamek.ts';
import type { Source } from './source.ts';
import { looksLikeTiled, readTiled } from './tiled/map.ts';
import { looksLikeWesnoth, readWesnoth } from './wesnoth.ts';

/** An old board's notes may be in any code page, but nothing that is read from a board goes beyond ASCII. */
function textOf(file: string): string {
  const bytes = readBytes(file);
  const plain = bytes.toString('latin1', bytes.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0);
  return !looksLikeTiled(plain) && looksLikeMegaMek(plain) ? plain : decode(file, bytes);
}

/** A map is told by what it holds, never by its name. Throws a `FileError`. */
export async function readSource(file: string): Promise<Source> {
  const text = textOf(file);
  if (looksLikeTiled(text)) return readTiled(file, text);
  if (looksLikeMegaMek(text)) return readMegaMek(file, text);
  if (looksLikeWesnoth(text)) return readWesnoth(file, text);
  throw FileError.at(file, { line: 1 }, remark(text.trim() === '' ? 'file.empty' : 'import.foreign'));
}
