import type { Text } from '../../board/basics.ts';
import { readDocument } from '../../scenario/files/files.ts';
import { FileError } from '../../scenario/files/findings.ts';
import { shippedFiles } from '../../scenario/library.ts';
import { coverSchema } from './schema.ts';

/** A lesson that ships. Its id is RULESET/lessons/NAME. */
export interface ShippedLesson {
  id: string;
  file: string;
  ruleset: string;
  title: Text;
  about: Text;
}

/** A damaged file is still listed, and says what is wrong with it when it is opened. */
function coverOf(file: string) {
  try {
    return coverSchema.safeParse(readDocument(file).value).data;
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** By ruleset, and within each by the files' names. None is played or checked here. */
export const shippedLessons = (): ShippedLesson[] =>
  [...shippedFiles('/lessons')].map(([id, file]) => ({
    id,
    file,
    ruleset: id.slice(0, id.indexOf('/')),
    ...(coverOf(file) ?? { title: id, about: '' }),
  }));
