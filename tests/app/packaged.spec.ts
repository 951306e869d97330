import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { decide } from './novice.ts';
import { NODE, ROOT, SandtableWindow, sandtable, TEST_SETTINGS, test } from './window.ts';

const PROGRAMS = { linux: 'sandtable', win32: 'Sandtable.exe', darwin: 'Sandtable.app/Contents/MacOS/Sandtable' };

test('the packaged app plays a move and is the command too, from a folder with an odd name (fault 14)', async ({
  folder,
}) => {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const release = join(folder, 'Île #1 100% 兵');
  const builder = join(ROOT, 'node_modules', 'electron-builder', 'cli.js');
  const options = ['--config', 'electron/packaging.mjs', '--dir', `--config.directories.output=${release}`];
  execFileSync(NODE, [builder, ...options], { cwd: ROOT, env: { ...env, NO_UPDATE_NOTIFIER: '1' } });
  const program = readdirSync(release)
    .map((name) => join(release, name, PROGRAMS[process.platform]))
    .find(existsSync);
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

  // With no display, and though the environment asks for plain Node.
  const command = (...words) =>
    execFileSync(program, [...asRoot, ...words], {
      env: { ...process.env, DISPLAY: '' },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  expect(command('--version').trim()).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  const picture = join(folder, 'map.png');
  command('export', 'zones/first-battle', '--out', picture, '--width', '400');
  expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG');

  const profile = join(folder, 'profile');
  mkdirSync(profile);
  writeFileSync(join(profile, 'settings.json'), JSON.stringify(TEST_SETTINGS));
  // Its fuses keep Playwright out of the main process, so it is driven as a browser.
  const app = spawn(
    program,
    [...asRoot, `--user-data-dir=${profile}`, '--remote-debugging-port=0', 'zones/first-battle'],
    { env },
  );
  try {
    let said = '';
    app.stderr.on('data', (text) => (said += text));
    await expect.poll(() => said).toMatch(/ws:\S+\s/);
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(said)[0])).contexts();
    const window = new SandtableWindow(null, context.pages()[0] ?? (await context.waitForEvent('page')));
    await window.begin({ seed: 5, level: 'search' });
    await window.activate(
      await window.page.locator('.map-legend [data-marks~="ready"]').first().getAttribute('data-counter'),
    );
    await decide(window);
    await window.press(/^End/);
    await expect(window.log).toContainText('Lieutenant made for');
    await expect(window.page.getByRole('dialog')).toHaveCount(0);
    const [battle] = readdirSync(join(profile, 'unfinished'));
    expect(sandtable('replay', join(profile, 'unfinished', battle)).actions).toBeGreaterThan(2);
    expect(window.errors).toEqual([]);
  } finally {
    await Promise.all([app.exitCode ?? once(app, 'exit'), app.kill('SIGKILL')]);
  }
});
