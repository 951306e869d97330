import { z } from 'zod';
import { isShipped } from '../host/library.ts';
import type { KeptFile } from './kept-file.ts';

const MOST = 10;

/** The user's own files that were last opened or saved, the latest first. */
export class RecentFiles {
  all: readonly string[];

  constructor(private readonly kept: KeptFile) {
    this.all = kept.items('files', z.string());
  }

  note(file: string): void {
    if (!isShipped(file) && this.all[0] !== file) this.keep([file, ...this.all.filter((other) => other !== file)]);
  }

  forget(file: string): void {
    if (this.all.includes(file)) this.keep(this.all.filter((other) => other !== file));
  }

  clear(): void {
    this.keep([]);
  }

  private keep(files: string[]): void {
    this.all = files.slice(0, MOST);
    this.kept.change({ files: this.all });
  }
}
