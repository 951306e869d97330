import { z } from 'zod';
import type { KeptFile } from './kept-file.ts';

/** The ids of the lessons that the user has followed to their end. */
export class FinishedLessons {
  constructor(private readonly kept: KeptFile) {}

  all(): string[] {
    return this.kept.items('finished', z.string());
  }

  note(id: string): void {
    this.kept.change({ finished: [...this.kept.without('finished', z.string(), (other) => other === id), id] });
  }
}
