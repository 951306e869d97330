import { expect, it } from 'vitest';
import { droppedFile } from '../../electron/shell/drops.ts';
import { scratchFolder } from '../support/folder.ts';

const folder = scratchFolder();

it('a path from the page is taken only with the start of its file', () => {
  const file = folder.write('map.tmx', 'x'.repeat(100_000));
  const start = (length, letter = 'x') => new TextEncoder().encode(letter.repeat(length));
  expect(droppedFile({ file, start: start(65_536) })).toBe(file);
  const guesses = [
    file,
    { file },
    { file, start: start(0) },
    { file, start: start(9) },
    { file, start: start(65_536, 'y') },
  ];
  for (const said of [...guesses, { file: folder.path('.'), start: start(0) }]) expect(droppedFile(said)).toBeNull();
});
