import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { LARGEST_FILE, writeText } from '../../src/scenario/files/files.ts';
import { scratchFolder } from '../support/folder.ts';

/** The file system's calls are wrapped before any library takes hold of them, so that a test can make one fail. */
const disk = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { syncBuiltinESMExports } = await import('node:module');
  const disk = { failing: '', room: Infinity };
  const noSpace = () => Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  const { writeSync, writeFileSync } = fs;
  for (const name of ['openSync', 'fsyncSync', 'closeSync', 'renameSync'] as const) {
    const real: (...given: never[]) => unknown = fs[name];
    const failing = (...given: never[]) => {
      if (disk.failing !== name) return real(...given);
      disk.failing = '';
      throw noSpace();
    };
    Object.assign(fs, { [name]: failing });
  }
  // On a disk that fills up, one write takes what fits and says nothing; only a writer that goes on meets the error.
  Object.assign(fs, {
    writeSync: (...given: Parameters<typeof writeSync>) =>
      disk.room === Infinity ? writeSync(...given) : writeSync(given[0], given[1].slice(0, disk.room)),
    writeFileSync(...given: Parameters<typeof writeFileSync>) {
      if (disk.room === Infinity) return writeFileSync(...given);
      writeFileSync(given[0], String(given[1]).slice(0, disk.room));
      throw noSpace();
    },
  });
  syncBuiltinESMExports();
  return disk;
});

const folder = scratchFolder();
afterEach(() => void Object.assign(disk, { failing: '', room: Infinity }));

it('a write replaces the file', () => {
  const file = folder.write('saved.battle', 'the earlier file, which is longer');
  writeText(file, 'new é');
  expect(readFileSync(file, 'utf8')).toBe('new é');
});

describe('fault 12: a failed write is reported, and leaves the earlier file', () => {
  it.each([
    { failing: 'openSync' },
    { failing: 'fsyncSync' },
    { failing: 'closeSync' },
    { failing: 'renameSync' },
    { room: 0 },
    { room: 4 },
  ])('%j', async (fault) => {
    const file = folder.write('saved.battle', 'old');
    Object.assign(disk, fault);
    expect(() => writeText(file, 'a new battle')).toThrow(`${file}: saving the file: The disk is full.`);
    expect(readFileSync(file, 'utf8')).toBe('old');
    const leftovers = () => readdirSync(folder.path('.')).filter((name) => name.includes('.tmp'));
    await expect.poll(leftovers, { timeout: 30_000 }).toEqual([]);
  });

  it('for a file that would be too large to open', () => {
    const file = folder.write('saved.battle', 'old');
    expect(() => writeText(file, ' '.repeat(LARGEST_FILE + 1))).toThrow('the limit is 50 MB');
    expect(readFileSync(file, 'utf8')).toBe('old');
  });

  it('for a missing folder, which is not created, and for a folder in the file’s place', () => {
    expect(() => writeText(folder.path('nowhere/saved.battle'), 'new')).toThrow('There is no such file or folder.');
    expect(readdirSync(folder.path('.'))).not.toContain('nowhere');
    mkdirSync(folder.path('folder'));
    expect(() => writeText(folder.path('folder'), 'new')).toThrow(/folder: saving the file: /);
  });
});
