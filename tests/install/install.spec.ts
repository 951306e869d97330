import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

const ROOT = join(import.meta.dirname, '..', '..');
const { ELECTRON_RUN_AS_NODE, SANDTABLE_NODE, npm_execpath, ...inherited } = process.env;
const env = Object.fromEntries(
  Object.entries(inherited).filter(([name]) => !/^npm_config_(\w*prefix|allow_\w+)$/i.test(name)),
);

const node = (cwd, ...words) => execFileSync(SANDTABLE_NODE, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const npm = (cwd, ...words) => node(cwd, npm_execpath, ...words);

/** Each gives what follows `npm install`. The git URL has what was last committed. */
const SOURCES = {
  'a tarball': (folder) => [
    join(folder, JSON.parse(npm(ROOT, 'pack', '--json', '--pack-destination', folder))[0].filename),
  ],
  'a git URL': () => ['--install-links', `git+${pathToFileURL(ROOT)}`],
};

const stateOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it finishes a battle and opens the app, and writes nothing inside itself`, async () => {
    const folder = mkdtempSync(join(tmpdir(), 'sandtable Île-'));
    const prefix = join(folder, 'global');
    npm(folder, 'install', '--global', '--prefix', prefix, ...source(folder));
    const before = stateOf(prefix);
    const command = join(prefix, 'bin', 'sandtable');
    const sandtable = (...words) => JSON.parse(node(folder, command, ...words, '--json'));
    const [{ id, file }] = sandtable('list');
    expect(sandtable('play', id, '--seed', '1')).toMatchObject({ finished: true });
    expect(sandtable('simulate', id, '--games', '4')).toMatchObject({ games: 4 });
    expect(existsSync(sandtable('export', id, '--out', 'pack.pdf').file)).toBe(true);

    // A file is listed as recent only once the page has asked for it.
    copyFileSync(file, join(folder, 'mine.sandtable'));
    const app = spawn(command, ['mine.sandtable'], { cwd: folder, env: { ...env, XDG_CONFIG_HOME: folder } });
    try {
      await expect.poll(() => existsSync(join(folder, 'Sandtable', 'recent.json')), { timeout: 60_000 }).toBe(true);
    } finally {
      await Promise.all([app.exitCode ?? once(app, 'exit'), app.kill()]);
    }
    expect(stateOf(prefix)).toEqual(before);
    rmSync(folder, { recursive: true });
  });
}
