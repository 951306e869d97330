import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { RULESETS } from '../../src/rules/registry.ts';
import { sinkOf } from '../support/battles.ts';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { isOver } from './novice.ts';
import { test } from './window.ts';

function sinkFile(folder, ruleset) {
  const file = join(folder, 'sink.sandtable');
  writeFileSync(file, JSON.stringify(sinkOf(ruleset).file));
  return file;
}

/** Takes a unit, attacks and moves if it can, and then ends whatever is in hand. `look` is called at every stop. */
async function playByKeys(window, look) {
  const { page } = window;
  const has = async (selector) => (await page.locator(selector).count()) > 0;
  const steps = [
    ['.map-legend [data-marks~="ready"]', 'n'],
    ['.pick-menu', 'Enter'],
    ['.map-legend [data-marks~="target"]', 't', 'Enter'],
    ['.offer-menu', '1'],
    ['.map-legend [data-place]', 'g', 'Enter'],
    ['.offer-menu', 'Enter'],
  ];
  while (!(await isOver(window))) {
    for (const [sign, ...keys] of steps) {
      if (!(await has(sign)) || (await isOver(window))) continue;
      await window.keys(...keys);
      await look();
    }
    await window.keys('Escape', 'Escape');
    const before = await window.situation();
    await window.keys('e');
    if (JSON.stringify(await window.situation()) === JSON.stringify(before)) await window.keys('1');
  }
}

for (const ruleset of RULESETS) {
  test(`${ruleset.id} is played to its end by keyboard at 1280 x 720, with every control in reach`, async ({
    launch,
    folder,
  }) => {
    const window = await launch(sinkFile(folder, ruleset), { settings: { speed: 'instant', language: 'fr' } });
    const { page } = window;
    await window.resize(1280, 720);
    const seed = page.locator('input[type="number"]');
    while (!(await seed.evaluate((field) => field.matches(':focus')))) await page.keyboard.press('Tab');
    await expectAllInReach(window);
    await window.keys('2', 'Enter');

    const audited = new Set();
    await playByKeys(window, async () => {
      await expectAllInReach(window);
      expect(await page.locator('.action-bar').evaluate((bar) => bar.scrollHeight - bar.clientHeight)).toBe(0);
      const part = await page.evaluate(() => document.querySelector('.offer-menu, .pick-menu')?.className);
      if (part && !audited.has(part)) await expectAccessible(window);
      audited.add(part);
    });
    await expectAllInReach(window);
    await expectAccessible(window);

    const { answers } = await window.save(join(folder, 'keys.battle'));
    const actions = answers.filter(({ side }) => side === 0).map(({ action }) => action);
    expect(actions.some(({ to }) => to !== undefined)).toBe(true);
    expect(actions.some(({ target }) => target !== undefined)).toBe(true);
  });

  test(`fault 20: every screen of ${ruleset.id} is accessible and in reach at 200%`, async ({ launch, folder }) => {
    // The start screen, the list of keys and a notice are the same under every ruleset.
    const withShared = ruleset === RULESETS[0];
    const file = sinkFile(folder, ruleset);
    const window = await launch(withShared ? undefined : file, {
      settings: { speed: 'instant', scale: 200, language: 'it' },
    });
    const { page } = window;
    const audit = async (screen) => {
      await page.locator(screen).first().waitFor();
      await expectAllInReach(window);
      await expectAccessible(window);
    };
    await window.resize(1280, 720);
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(640);
    if (withShared) {
      await audit('.start');
      await window.answerDialogs({ file });
      await window.menu('open');
    }
    await audit('.briefing');
    await page.getByRole('radiogroup').last().getByRole('radio').first().check();
    await page.locator('input[type="number"]').fill('2');
    await page.keyboard.press('Enter');
    await audit('.curtain');
    await window.keys('Space', 'Enter');
    await expect(page.locator('.curtain')).toBeVisible();
    await window.keys('Tab', 'Enter');
    await audit('.battle');
    await window.keys('n');
    await audit('.unit-card');
    for (const command of ['settings', ...(withShared ? ['shortcuts'] : []), 'briefing', 'concede']) {
      await window.menu(command);
      await audit('dialog');
      if (command !== 'concede') await window.keys('Escape');
    }
    await window.keys('Tab', 'Enter');
    await audit('dialog.result');
    if (!withShared) return;
    await window.answerDialogs({ file: join(folder, 'missing.battle') });
    await window.menu('open');
    await audit('dialog.notice');
  });
}
