import { remark } from '../board/problems.ts';
import { checkWritable } from '../scenario/files.ts';
import { FileError } from '../scenario/findings.ts';
import { kindAt } from '../scenario/writing.ts';

/** Throws, before any work is done, if a file cannot be written or holds a scenario or a battle. */
export function checkTarget(file: string): void {
  checkWritable(file);
  if (kindAt(file)) throw FileError.at(file, { doing: 'saving' }, remark('file.overWork'));
}
