import { expect } from '@playwright/test';
import { SAFE_COLOURS } from '../../src/art/drawing/colours.ts';
import { KEYS } from '../../src/texts/shortcuts.ts';
import { decide } from './novice.ts';
import { test } from './window.ts';

const menus = ({ app }) => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));
const isEnabled = ({ app }, id) =>
  app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).enabled, id);
const bounds = ({ app }) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('it starts in the system’s language, and changes language in the middle of a battle', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
  const window = await launch(undefined, { settings: null, env: { LANGUAGE: 'de_DE:it_IT', LANG: 'de_DE.UTF-8' } });
  await window.button('Inizia da qui').click();
  await window.button(/^Inizia la battaglia/).click();
  await window.ready();
  await expect(window.log).toContainText('Turno 1');
  await window.prefer({ Lingua: 'Français' });
  await expect(window.log).toContainText('Tour 1');
  await expect(window.page.locator('html')).toHaveAttribute('lang', 'fr');
  expect(await menus(window)).toContain('&Fichier');
});

test('settings take effect at once, and they and the window’s size outlast a restart', async ({ launch }) => {
  const before = await launch();
  expect([await isEnabled(before, 'open'), await isEnabled(before, 'undo')]).toEqual([true, false]);
  await before.button('Start here').click();
  await before.begin({ seed: 11 });
  await decide(before);
  expect(await isEnabled(before, 'undo')).toBe(true);
  await before.keys('?');
  await expect(before.page.locator('.shortcuts kbd')).toContainText([...KEYS.nextUnit, ...KEYS.sight]);
  await before.keys('Escape');

  const looks = ({ page }) =>
    page.evaluate(() => ({
      width: innerWidth,
      colour: document.querySelector('.mover').style.getPropertyValue('--side'),
      still: 'still' in document.documentElement.dataset,
    }));
  await before.resize(1250, 750);
  await expect.poll(() => looks(before)).toEqual({ width: 1250, colour: expect.any(String), still: false });
  expect((await looks(before)).colour).not.toBe(SAFE_COLOURS[0]);
  await before.prefer({ Size: '125%', 'Sides’ colours': 'Colour-blind safe', Motion: 'Reduced' });
  const chosen = { width: 1000, colour: SAFE_COLOURS[0], still: true };
  await expect.poll(() => looks(before)).toEqual(chosen);
  const placed = await bounds(before);
  await before.close();

  const after = await launch();
  await after.button(/^Continue/).click();
  await after.ready();
  expect(await bounds(after)).toEqual(placed);
  expect(await looks(after)).toEqual(chosen);
});

test('dice are heard until the game is muted, and do not tumble if the system asks for stillness', async ({
  launch,
}) => {
  const window = await launch(undefined, { settings: { sound: true } });
  const { page } = window;
  await page.evaluate(() => {
    globalThis.noticed = { notes: 0, motions: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      globalThis.noticed.notes++;
      start.apply(this, when);
    };
    addEventListener('animationstart', () => globalThis.noticed.motions++);
  });
  const activation = async () => {
    await page.evaluate(() => Object.assign(globalThis.noticed, { notes: 0, motions: 0 }));
    await decide(window);
    await expect(window.log).toContainText('activated');
    return page.evaluate(() => ({ heard: globalThis.noticed.notes > 0, moved: globalThis.noticed.motions > 0 }));
  };
  await window.button('Start here').click();
  await window.begin({ seed: 11, speed: 'fast' });
  expect(await activation()).toEqual({ heard: true, moved: true });

  await window.button('Undo').click();
  await expect(window.log).not.toContainText('activated');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await window.keys('m');
  await expect(window.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  expect(await activation()).toEqual({ heard: false, moved: false });
});
