import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/folder.ts';
import { scenarioData } from '../support/sketch.ts';

const scratch = scratchFolder();
const ODD = "İIıi Forêt d'Argonne #1 100% 兵 &";

it('fault 14: accents, quotes, #, % and CJK survive in paths and names, in a Turkish locale', () => {
  mkdirSync(scratch.path(ODD));
  const sandtable = (...words) =>
    execFileSync(process.execPath, [join(import.meta.dirname, '..', '..', 'dist', 'sandtable.js'), ...words], {
      cwd: scratch.path(ODD),
      env: { ...process.env, LC_ALL: 'tr_TR.UTF-8' },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  const title = `"${ODD}"`;
  const data = scenarioData({ title, blue: { [ODD]: { at: 0, TYPE: 'INFANTRY', name: ODD } }, red: { x: { at: 3 } } });
  const [scenario, battle, table] = ['sandtable', 'battle', 'csv'].map((end) => `${ODD}.${end}`);
  scratch.write(join(ODD, scenario), data);

  const story = sandtable('play', scenario, '--players', 'SCRIPTED,SCRIPTED', '--seed', '1', '--save', battle);
  expect(story.split('\n')[0]).toBe(title);
  expect(story).toContain(`${ODD} `);
  expect(sandtable('replay', battle)).toBe(story);
  sandtable('simulate', scenario, '--games', '1', '--units-csv', table);
  expect(readFileSync(scratch.path(join(ODD, table)), 'utf8')).toContain(ODD);
  expect(readdirSync(scratch.path(ODD)).sort()).toEqual([battle, table, scenario]);
});
