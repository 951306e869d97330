import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { readDocument, writeText } from '../src/scenario/files.ts';

/** Something that went wrong beside the work asked for. The user is told of it, and the work goes on. */
export interface Trouble {
  key: string;
  file: string;
  /** The keys at fault, or the error that was thrown. */
  cause?: unknown;
}

const header = z.looseObject({ format: z.string(), version: z.int().min(1) });

/** A small file of the app's own. Whatever state it is in, the app runs, and nothing in it is lost. */
export class KeptFile {
  /** It is from a newer release, or could be neither read nor set aside. */
  private untouchable = false;

  constructor(
    readonly file: string,
    private readonly kind: { format: string; version: number },
    private readonly report: (trouble: Trouble) => void,
  ) {}

  /** Its fields, unchecked; none if there is no file to be read. */
  read(): Record<string, unknown> {
    const { file, kind } = this;
    if (!existsSync(file)) return {};
    try {
      const { format, version, ...fields } = header
        .extend({ format: z.literal(kind.format) })
        .parse(readDocument(file).value);
      if (version > kind.version && !this.untouchable) this.report({ key: 'trouble.newer', file });
      this.untouchable = version > kind.version;
      return fields;
    } catch (error) {
      this.setAside(error instanceof z.ZodError ? undefined : error);
      return {};
    }
  }

  /** The items of one of its lists, unchecked. Whoever writes the list again keeps those that it cannot read. */
  list(name: string): unknown[] {
    const items = this.read()[name];
    return Array.isArray(items) ? items : [];
  }

  write(fields: object): void {
    if (this.untouchable) return;
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      writeText(this.file, `${JSON.stringify({ ...this.kind, ...fields }, null, 2)}\n`);
    } catch (cause) {
      this.report({ key: 'trouble.notKept', file: this.file, cause });
    }
  }

  private setAside(cause: unknown): void {
    let file = `${this.file}.damaged`;
    while (existsSync(file)) file += '~';
    try {
      renameSync(this.file, file);
      this.report({ key: 'trouble.setAside', file, cause });
    } catch {
      if (!this.untouchable) this.report({ key: 'trouble.unread', file: this.file, cause });
      this.untouchable = true;
    }
  }
}
