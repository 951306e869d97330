import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { dispatch } from '../../electron/host/api.ts';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { findChromium } from '../../electron/runtime/find-chromium.ts';
import { test as base, ROOT, SandtableWindow } from './window.ts';

/** The emulated graphics card is slow, so it is used for WebGL alone. */
const SOFTWARE_WEBGL = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-accelerated-2d-canvas',
  '--disable-gpu-rasterization',
  '--disable-gpu-compositing',
];
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];
const NO_DIALOGS = {
  fileToOpen: async () => null,
  fileToSave: async () => null,
  aboutUnsaved: async () => 'discard',
};

/**
 * The built renderer in Chromium, with a real host behind it. `visit(file)` opens it as the app would open the file, and
 * gives a window whose `choices` are the host's replies to what was chosen.
 */
export const test = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await chromium.launch({ executablePath: findChromium(), args: [...SOFTWARE_WEBGL, ...OFFLINE] });
      await use(browser);
      await browser.close();
    },
    // Chromium may have to be installed first.
    { scope: 'worker', timeout: 600_000 },
  ],
  visit: async ({ page, folder }, use) => {
    const window = Object.assign(new SandtableWindow(null, page), { choices: [] });
    await use(async (file) => {
      const host = new Host(NO_DIALOGS, new Profile(folder, ['en']), file);
      await page.exposeFunction('askHost', async (name, input) => {
        const reply = await dispatch(host, name, input);
        if (name === 'choose') window.choices.push(reply);
        return reply;
      });
      await page.addInitScript(() => {
        globalThis.sandtable = { request: (name, input) => globalThis.askHost(name, input), onMenu() {}, onNews() {} };
      });
      await page.route('**/*', (route) =>
        route.fulfill({ path: join(ROOT, 'dist', 'renderer', new URL(route.request().url()).pathname) }),
      );
      await page.goto('http://localhost/index.html');
      return window;
    });
    expect(window.errors).toEqual([]);
  },
});
