import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { commandOf } from './electron.ts';
import { decide } from './novice.ts';
import { ROOT, test } from './window.ts';

const FIRST = join(ROOT, 'maps', 'zones', 'first-battle.json');

/** Playwright gives up on a page that has crashed, so the new one is read through the main process. */
const textShown = ({ app }) =>
  app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    // A page that is dying never answers.
    const silence = new Promise((resolve) => setTimeout(resolve, 300, ''));
    return Promise.race([webContents.executeJavaScript('document.body.innerText'), silence]);
  });

const crash = (window) =>
  window.inMain(({ BrowserWindow }) =>
    process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL'),
  );

test('a second copy hands its file to the first; a crashed thread or page is told of, and costs no work', async ({
  launch,
  folder,
}) => {
  const window = await launch(undefined, { env: {} });
  await window.button('Start here').waitFor();
  const file = join(folder, 'Côte #1 100%.sandtable');
  copyFileSync(FIRST, file);
  const { executablePath, args, env } = commandOf(join(folder, 'profile'), file);
  const second = spawnSync(executablePath, args, { env, encoding: 'utf8', timeout: 60_000 });
  expect(second).toMatchObject({ status: 0, stderr: expect.stringContaining('open already') });
  await window.page.locator('.briefing').waitFor();
  await window.button('Scenarios').click();
  await window.menu('recent0');

  await window.inMain(() =>
    process.once('worker', (worker) => {
      const error = Object.assign(new Error('Worker terminated'), { code: 'ERR_WORKER_OUT_OF_MEMORY' });
      worker.emit('error', error);
    }),
  );
  await window.page.locator('.briefing').waitFor();
  await window.answerDialogs({ file: FIRST });
  await window.menu('import');
  await expect(window.page.getByRole('dialog')).toContainText('ran out of memory. Your work is kept.');
  await window.button('Close').last().click();

  await window.begin({ seed: 5 });
  for (let decisions = 0; decisions < 3; decisions++) await decide(window);
  const { log } = await window.situation();
  await crash(window);
  await expect.poll(() => textShown(window)).toContain('The window crashed, and has been opened again.');
  await expect.poll(() => textShown(window)).toContain(log);
  await crash(window);
  await expect.poll(() => textShown(window)).toMatch(/Continue.*Crossroads Farm.*crashed again/s);
});
