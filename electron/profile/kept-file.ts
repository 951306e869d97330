import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { Problems } from '../../src/board/problems.ts';
import { readDocument, writeText } from '../../src/scenario/files/files.ts';
import { FileError } from '../../src/scenario/files/findings.ts';
import { type FileKind, headerFor, kindOf, newerThanThis, readKind } from '../../src/scenario/files/formats.ts';
import type { Document } from '../../src/scenario/files/json.ts';
import { fieldOf, folded } from '../../src/scenario/files/lenience.ts';
import { locate } from '../../src/scenario/files/locate.ts';
import { readShape } from '../../src/scenario/files/shape.ts';
import { readChecked } from '../../src/scenario/scenario.ts';

/** Something that went wrong beside the work asked for. The user is told of it, and the work goes on. */
export interface Trouble {
  key: string;
  file?: string;
  /** The error that was thrown. */
  cause?: unknown;
}

/** A small file of the app's own. Whatever state it is in, the app runs, and nothing in it is lost. */
export class KeptFile {
  /** It is from a newer release, or could be neither read nor set aside. */
  private untouchable = false;

  constructor(
    readonly file: string,
    private readonly kind: FileKind,
    private readonly report: (trouble: Trouble) => void,
  ) {}

  /** What a reader makes of its fields. The user is told of whatever it complains of, and that stays in the file. */
  read<T>(reader: (fields: Record<string, unknown>, problems: Problems) => T): T {
    const document = this.document();
    const fields = Object.entries(document?.value ?? {}).filter(([name]) => !(folded(name) in headerFor(this.kind)));
    const problems = new Problems();
    const read = reader(Object.fromEntries(fields), problems);
    if (document && problems.hasErrors && !this.untouchable) {
      const cause = new FileError(this.file, locate(document, problems.found));
      this.report({ key: 'trouble.ignored', file: this.file, cause });
    }
    return read;
  }

  /** Those items of one of its lists that fit a schema, out of those that `concern` it. */
  items<T>(list: string, schema: z.ZodType<T>, concern: (item: unknown) => boolean = () => true): T[] {
    return this.read((fields, problems) =>
      itemsIn(fields, list).flatMap((item, index) =>
        concern(item) ? (readShape(schema, item, problems.at(list, index)) ?? []) : [],
      ),
    );
  }

  /** The items of one of its lists as they are written, but for some. Those that do not fit the schema are among them. */
  without<T>(list: string, schema: z.ZodType<T>, goes: (item: T) => boolean): unknown[] {
    return this.read((fields) => itemsIn(fields, list)).filter((item) => {
      const read = readShape(schema, item, new Problems());
      return read === undefined || !goes(read);
    });
  }

  /** Only these fields change, so the rest stay as a person, or another release, left them. */
  change(some: object): void {
    const names = Object.keys(some).map(folded);
    const rest = this.read(Object.entries).filter(([name]) => !names.includes(folded(name)));
    if (this.untouchable) return;
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      const fields = { ...headerFor(this.kind), ...Object.fromEntries(rest), ...some };
      writeText(this.file, `${JSON.stringify(fields, null, 2)}\n`);
    } catch (cause) {
      this.report({ key: 'trouble.notKept', file: this.file, cause });
    }
  }

  private document(): Document | undefined {
    const { file, kind } = this;
    if (!existsSync(file)) return undefined;
    try {
      const document = readDocument(file);
      this.untouchable = kindOf(document.value) === kind && newerThanThis(document.value) !== undefined;
      if (this.untouchable) this.report({ key: 'trouble.newer', file });
      else readChecked(document, (value, problems) => readKind(value, [kind], problems));
      return document;
    } catch (error) {
      return void this.setAside(error);
    }
  }

  private setAside(cause: unknown): void {
    let file = `${this.file}.damaged`;
    while (existsSync(file)) file += '~';
    try {
      renameSync(this.file, file);
      this.report({ key: 'trouble.setAside', file, cause });
    } catch {
      this.report({ key: 'trouble.unread', file: this.file, cause });
      this.untouchable = true;
    }
  }
}

function itemsIn(fields: object, list: string): unknown[] {
  const items = fieldOf(fields, list);
  return Array.isArray(items) ? items : [];
}
