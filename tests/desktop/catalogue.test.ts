import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { expect, it } from 'vitest';
import { makeCatalogue, storedCatalogue } from '../../electron/host/catalogue.ts';
import { scratchFolder } from '../support/folder.ts';

const BUILT = join(import.meta.dirname, '..', '..', 'dist', 'catalogue.bin');
const scratch = scratchFolder();

it('the build stores what the shipped files and the rulesets give', () => {
  expect(storedCatalogue(BUILT)).toEqual(makeCatalogue());
});

it('a catalogue that is missing, cut short or made from other files is not used', () => {
  const [file, bytes] = [scratch.path('catalogue.bin'), readFileSync(BUILT)];
  expect(storedCatalogue(file)).toBeUndefined();
  for (const faulty of [bytes.subarray(0, 1000), serialize({ ...deserialize(bytes), digest: 'another' })]) {
    writeFileSync(file, faulty);
    expect(storedCatalogue(file)).toBeUndefined();
  }
});
