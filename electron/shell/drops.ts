import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { z } from 'zod';
import { PROOF_BYTES } from './bridge.ts';

const drop = z.strictObject({ file: z.string(), start: z.instanceof(Uint8Array) });

/**
 * The file that was dropped on the window. Only the page's process is told of a drop, so the preload script sends the
 * file's start with its path: a process that names a file which it was not given cannot know that, and gets null.
 */
export function droppedFile(said: unknown): string | null {
  try {
    const { file, start } = drop.parse(said);
    if (!statSync(file).isFile()) return null;
    const [handle, bytes] = [openSync(file, 'r'), Buffer.alloc(PROOF_BYTES)];
    const length = readSync(handle, bytes);
    closeSync(handle);
    return bytes.subarray(0, length).equals(start) ? file : null;
  } catch {
    return null;
  }
}
