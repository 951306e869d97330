import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { rowOfZones } from './small-maps.ts';
import { test } from './window.ts';

test('a scenario’s text stays text, and the page can reach nothing but its own requests', async ({
  launch,
  folder,
}) => {
  const title = '<img src=x onerror=alert(1)> {unit} & "co"';
  const window = await launch(
    rowOfZones(folder, {
      title,
      zones: { Camp: '..', Post: '..' },
      blue: [{ name: '<b>{at}</b>', at: 'Camp' }],
      red: [{ name: 'Sentry', at: 'Post' }],
    }),
  );
  const { page } = window;
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await window.begin({ seed: 1 });
  await window.activate('<b>{at}</b>');
  await expect(window.log).toContainText('<b>{at}</b> activated.');

  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(globalThis.sandtable)])).toEqual([
    'undefined',
    'undefined',
    ['request', 'drop', 'onMenu', 'onNews', 'tell'],
  ]);
  const request = (name, input) => page.evaluate((message) => globalThis.sandtable.request(...message), [name, input]);
  expect(await request('load', 'a.battle')).toEqual({ error: 'The window made an unknown request.' });
  expect((await request('save', { rename: false, file: 'a.battle' })).error).toMatch(/malformed/);
  expect(await request('choose', { question: '0.0', action: { verb: 'pass' } })).toEqual({
    value: { refusal: { key: 'refusal.stale' } },
  });

  const visits = [];
  const server = createServer((visit, response) => response.end(String(visits.push(visit.url))));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const remote = `http://127.0.0.1:${server.address().port}/`;
  const secret = join(folder, 'secret.html');
  writeFileSync(secret, 'secret');
  const addresses = [remote, pathToFileURL(secret).href, 'sandtable://app/..%2Fmain.js', 'sandtable://app/../main.js'];
  try {
    expect(window.errors).toEqual([]);
    const tried = await page.evaluate(async (urls) => {
      const fails = (work) =>
        Promise.resolve()
          .then(work)
          .then(
            () => false,
            () => true,
          );
      const inline = Object.assign(document.createElement('script'), { textContent: 'globalThis.ran = true' });
      document.body.append(inline, Object.assign(new Image(), { src: urls[0] }));
      return {
        inline: globalThis.ran ?? false,
        fetches: await Promise.all(urls.map((url) => fails(() => fetch(url)))),
        imports: await Promise.all(urls.map((url) => fails(() => import(url)))),
        windows: urls.map((url) => open(url)),
        camera: await fails(() => navigator.mediaDevices.getUserMedia({ video: true })),
        notifications: Notification.permission,
      };
    }, addresses);
    const all = (value) => addresses.map(() => value);
    expect(tried).toEqual({
      inline: false,
      fetches: all(true),
      imports: all(true),
      windows: all(null),
      camera: true,
      notifications: 'denied',
    });

    // The policy of the page is not all that stands in the way.
    const outside = await window.app.evaluate(async ({ BrowserWindow, net }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const refused = new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
      void webContents.executeJavaScript(`location = "${url}"`);
      return {
        refused: await refused,
        fetched: await net.fetch(url).then(
          () => true,
          () => false,
        ),
      };
    }, remote);
    expect([outside, visits]).toEqual([{ refused: true, fetched: false }, []]);
    window.errors.length = 0;
  } finally {
    server.close();
  }
});
