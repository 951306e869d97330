import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { writeText } from '../../src/scenario/files/files.ts';

/** What the window may call a file in such a folder. It can lead nowhere else. */
export const keptName = z.string().regex(/^[\w-]{1,80}$/);

const namesIn = (folder: string) =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];

/** A folder of the app's own, with a file for each piece of work in progress. */
export class KeptFolder {
  constructor(
    readonly folder: string,
    private readonly extension: string,
  ) {}

  fileOf(name: string): string {
    return join(this.folder, name + this.extension);
  }

  discard(name: string): void {
    if (existsSync(this.fileOf(name))) rmSync(this.fileOf(name));
  }

  /** The last changed first, in milliseconds since 1970. */
  protected entries(): { name: string; changed: number }[] {
    return (existsSync(this.folder) ? namesIn(this.folder) : [])
      .filter((file) => file.endsWith(this.extension))
      .flatMap((file) => keptName.safeParse(basename(file, this.extension)).data ?? [])
      .map((name) => ({ name, changed: statSync(this.fileOf(name)).mtimeMs }))
      .sort((a, b) => b.changed - a.changed);
  }

  protected write(name: string, bytes: Buffer): void {
    mkdirSync(this.folder, { recursive: true });
    writeText(this.fileOf(name), bytes);
  }
}

/** Removes the temporary files of writes that a crash cut short. It is for when nothing else is writing there. */
export function sweep(folder: string): void {
  try {
    for (const name of namesIn(folder)) if (/\.(json|battle)\.tmp-\w{16}$/.test(name)) rmSync(join(folder, name));
  } catch {
    // They only take up room.
  }
}
