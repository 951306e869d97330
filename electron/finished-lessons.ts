import type { KeptFile } from './kept-file.ts';

export const LESSONS_FORMAT = { format: 'sandtable-lessons', version: 1 };

/** The ids of the lessons that the user has followed to their end. */
export class FinishedLessons {
  constructor(private readonly kept: KeptFile) {}

  all(): unknown[] {
    return this.kept.list('finished');
  }

  note(id: string): void {
    const finished = this.all();
    if (!finished.includes(id)) this.kept.write({ finished: [...finished, id] });
  }
}
