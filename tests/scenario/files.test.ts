import { mkdirSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LARGEST_FILE, readDocument } from '../../src/scenario/files/files.ts';
import { FileError } from '../../src/scenario/files/findings.ts';
import { parseDocument } from '../../src/scenario/files/json.ts';
import { loadScenario } from '../../src/scenario/library.ts';
import { scratchFolder } from '../support/folder.ts';
import { scenarioData } from '../support/sketch.ts';

const folder = scratchFolder();
const title = 'Forêt d’Argonne, 兵';
const text = JSON.stringify(scenarioData({ title }), null, 2);
const utf16 = (words: string) => Buffer.from(words, 'utf16le');

describe('a file may be written', () => {
  it.each<[string, string | Buffer]>([
    ['in UTF-8', text],
    ['with a byte order mark', `\uFEFF${text}`],
    ['in UTF-16, little end first', utf16(`\uFEFF${text}`)],
    ['in UTF-16, big end first', utf16(`\uFEFF${text}`).swap16()],
    ['in UTF-16 with no mark', utf16(text)],
    ['with Windows line ends', text.replaceAll('\n', '\r\n')],
    ['with comments and trailing commas', `// A note\n${text.replace(/\n}$/, ', /* another */\n}')}`],
  ])('%s', (_, content) => {
    expect(loadScenario(folder.write("é #%兵 '.txt", content)).file.title).toBe(title);
  });
});

describe('a file that cannot be read is named, with the place and the cause', () => {
  it.each<[string | Buffer, string]>([
    ['', 'line 1: The file is empty.'],
    ['{\n  "a": 1\n  "b": 2\n}', 'line 3, column 3: A comma is missing'],
    ['{\n  "a": [1, 2', 'line 2, column 13: The file ends too soon'],
    ['{\n  “a”: 1}', 'line 2, column 3: This is not JSON. Words and keys need straight double quotes.'],
    ['{"a": "b\n}', 'line 1, column 7: A text has no closing quote'],
    ['{"a": 1,\n"a": 2}', 'line 2, column 1: The key "a" is given twice.'],
    ['{"__proto__": {}}', 'line 1, column 2: "__proto__" cannot be used as a key.'],
    ['{} {}', 'line 1, column 4: There is more after the end'],
    ['['.repeat(100_000), 'line 1, column 65: The nesting is deeper than the limit of 64.'],
    [Buffer.from('{\n"title": "Forêt"}', 'latin1'), 'line 2: This is not UTF-8 text.'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'line 1: This is not UTF-8 text.'],
    ['[1, 2]', 'line 1, format: This is not a Sandtable file'],
    ['null', 'line 1, format: This is not a Sandtable file'],
  ])('%#: $1', (content, message) => {
    const file = folder.write('broken.json', content);
    expect(() => loadScenario(file)).toThrow(`${file}: ${message}`);
  });

  it('when it is missing, or a folder', () => {
    mkdirSync(folder.path('folder'));
    expect(() => readDocument(folder.path('none.json'))).toThrow(/none\.json: reading the file: There is no such file/);
    expect(() => readDocument(folder.path('folder'))).toThrow(/folder: reading the file: This is a folder/);
  });

  it('when it is too large', () => {
    const file = folder.write('large.json', '');
    truncateSync(file, LARGEST_FILE + 1);
    expect(() => readDocument(file)).toThrow(`${file}: reading the file: The file takes 51 MB; the limit is 50 MB.`);
  });

  it('wherever it is cut short', () => {
    for (let length = 0; length < text.length; length++) {
      expect(() => parseDocument('cut.json', text.slice(0, length))).toThrow(/^cut\.json: line \d+/);
    }
  });
});

it('nesting may be 64 deep', () => {
  const nested = `${'['.repeat(64)}${']'.repeat(64)}`;
  expect(parseDocument('deep.json', nested).value).toEqual(JSON.parse(nested));
});

it('a file with any byte changed is either read or refused in words', () => {
  const outcomes = new Set<string>();
  const property = fc.property(fc.noBias(fc.nat(Buffer.byteLength(text) - 1)), fc.nat(255), (at, byte) => {
    const file = folder.write('flipped.json', Buffer.from(Buffer.from(text).with(at, byte)));
    try {
      loadScenario(file);
      outcomes.add('read');
    } catch (error) {
      expect(error).toBeInstanceOf(FileError);
      expect(String(error)).toContain(`${file}: line `);
      outcomes.add('refused');
    }
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
  expect(outcomes.size).toBe(2);
});
