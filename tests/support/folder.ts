import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A folder for one test file, removed after its tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string) => join(folder, name);
  return {
    path,
    /** Data that is neither text nor bytes is written as JSON. Returns the path. */
    write(name: string, content: unknown): string {
      const raw = typeof content === 'string' || Buffer.isBuffer(content);
      writeFileSync(path(name), raw ? content : JSON.stringify(content, null, 2));
      return path(name);
    },
  };
}
