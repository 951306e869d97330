import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/registry.ts';
import { wrongImports } from './layers.ts';

const ROOT = join(import.meta.dirname, '..', '..');
const sources = ['src', 'electron', 'renderer']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(join(ROOT, file), 'utf8') }));

const filesMatching = (folders, pattern) =>
  sources.filter(({ file, text }) => folders.test(file) && pattern.test(text)).map(({ file }) => file);

test('imports run one way', () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.flatMap(({ file, text }) => wrongImports(file, text))).toEqual([]);
});

test.each([
  ['src/board/grid.ts', "import { clone } from '../engine/position.ts';", 'board may not import engine'],
  [
    'src/engine/dice/odds.ts',
    "import type {\n  Scenario,\n} from '../../scenario/scenario.ts';",
    'engine may not import scenario',
  ],
  ['src/art/drawing/svg.ts', "export { clone } from '../../engine/position.ts';", 'art may not import engine'],
  ['renderer/app.tsx', "import { Match } from '../src/match/match.ts';", 'renderer may not import match'],
  [
    'src/match/match.ts',
    "const { zones } = await import('../rules/zones/index.ts');",
    'only the registry knows a ruleset',
  ],
  ['src/engine/dice/dice.ts', "import { randomInt } from 'node:crypto';", 'engine runs without Node'],
  ['electron/host/host.ts', "import { app } from 'electron';", 'only the shell has Electron'],
  ['src/art/drawing/svg.ts', "import 'pixi.js/unsafe-eval';", 'only the renderer draws'],
])('the check would stop %s from: %s', (file, text, reason) => {
  expect(wrongImports(file, text)).toEqual([expect.stringContaining(reason)]);
});

test('nothing that decides a battle uses a clock, a locale, unseeded chance or a transcendental function', () => {
  const deciding = /^src\/(board|engine|rules|opponent)/;
  const unsteady =
    /\b(Date|performance|Intl)\b|[lL]ocale(Compare|String|LowerCase|UpperCase)|Math\.(random|a?(sin|cos|tan)|exp|log|pow|hypot|cbrt)/;
  expect(filesMatching(deciding, unsteady)).toEqual([]);
});

test.each(RULESETS.map(({ id }) => id))('no code outside its folder asks for the ruleset %s', (id) => {
  expect(filesMatching(/^(?!src\/rules\/)/, new RegExp(`([rR]uleset|\\bid)\\W* *[!=]== *'${id}'`))).toEqual([]);
});
