import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { test } from './window.ts';

const TUESDAY = { ruleset: 'zones', name: 'Tuesday', figures: { 'save.inCover': 3, 'dice.unharmed': 4 } };

test('a club looks a rule up, works a shot out with its own dice, and follows the log to the rules', async ({
  launch,
  folder,
}) => {
  mkdirSync(join(folder, 'profile'));
  const kept = { format: 'sandtable-house-rules', version: 1, sets: [TUESDAY] };
  writeFileSync(join(folder, 'profile', 'house-rules.json'), JSON.stringify(kept));
  const window = await launch();
  const { page } = window;
  const aids = page.locator('dialog.aids');
  const menu = (name, within = aids) => within.getByRole('combobox', { name, exact: true });
  const box = (name) => aids.getByRole('group', { name, exact: true });
  const settled = () => aids.locator('.calculator[aria-busy="false"]').waitFor();
  const type = async (faces) => {
    await settled();
    await page.keyboard.type(faces);
    await page.keyboard.press('Enter');
    await settled();
  };
  await window.resize(1280, 720);

  await test.step('the reference is searched, under a kept set of house rules', async () => {
    await page.locator('.start > header').getByRole('button', { name: 'Rules' }).click();
    await expect(aids.getByRole('searchbox')).toBeFocused();
    await page.keyboard.type('FÏRE ZONE');
    await expect(aids.locator('.results h3').first().locator('mark')).toHaveText(['fire', 'zone']);
    await page.keyboard.press('Enter');
    await menu('House rules').selectOption({ label: 'Tuesday' });
    await expect(aids.locator('article')).toContainText('save on 3 in any cover');
    await expect(aids.locator('[data-figure="save.inCover"]')).toHaveText(/needs 3\s*changed usually needs 2/);
    await expectAccessible(window);
  });

  const projector = await window.projector();
  const sizeOf = (selector) =>
    projector.page
      .locator(selector)
      .first()
      .evaluate((one) => Number.parseFloat(getComputedStyle(one).fontSize));
  await test.step('the projector follows the presenter through the article', async () => {
    await aids.getByLabel('Show on the projector').check();
    await expect(projector.page.locator('.large-article h1')).toContainText('The fire zone and saves');
    const results = projector.page.getByRole('table', { name: 'Result of fire' });
    await expect(results).not.toBeInViewport();
    await aids.getByRole('table', { name: 'Result of fire' }).click();
    await expect(results).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('PageDown');
    await expect(projector.page.locator('.large-article h1')).toContainText('Survival tests');
  });

  await test.step('a shot at two groups takes typed dice, one throw at a time', async () => {
    await page.keyboard.press('F3');
    await expect(box('Target').getByLabel('Armoured')).toBeHidden();
    await box('Target').getByLabel('Name').fill('<b>Bren</b>');
    await menu('Terrain').selectOption('wood');
    await window.button('Add a group').click();
    await menu('State', box('Group C')).selectOption('stressed');
    // The club throws four dice, which all miss on a sixteenth.
    await expect(aids.getByRole('table', { name: 'Hits on the zone' }).getByRole('row').first()).toHaveText(
      /^0\s*6\.3%$/,
    );
    await expect(aids.getByRole('table', { name: /· State$/ })).toHaveCount(2);
    await expect(aids.locator('.due')).toContainText(/Precision · Group A\s*4 dice.*changed.*needs 2/s);
    await page.keyboard.type('7');
    await expect(aids.locator('.due [role="alert"]')).toContainText('This die has no 7');
    await type('4411');
    await expect(aids.locator('.due')).toContainText(/Save · <b>Bren<\/b>.*needs 3/s);
    await type('6611');
    await menu('Our dice').selectOption('scores');
    await type('30');
    await expect(aids.locator('.conclusion > p')).toHaveText('<b>Bren</b>: unharmed. Group C: shocked.');
    await window.button('Correct: Save').first().click();
    await type('3210');
    await expect(projector.page.locator('.large-calculation .sentence')).toHaveText(
      '<b>Bren</b>: stressed. Group C: shocked.',
    );
    expect(
      Math.min(await sizeOf('.large-calculation .sentence'), await sizeOf('.large-calculation .die')),
    ).toBeGreaterThanOrEqual(36);
    await expectAccessible(window);
    await expectAllInReach(window);
  });

  await test.step('the new states go forward, and can be taken back', async () => {
    await window.button('Carry forward').press('Enter');
    await expect(menu('State', box('Target'))).toHaveValue('stressed');
    await expect(menu('State', box('Group C'))).toHaveValue('shocked');
    await window.button('Go back').click();
    await expect(menu('State', box('Target'))).toHaveValue('unharmed');
    await window.button('Carry forward').click();
    await aids.getByRole('radio', { name: 'Reaction' }).check();
    await expect(box('Group').getByLabel('Name')).toHaveValue('<b>Bren</b>');
    await box('Group').getByLabel('Prone').check();
    await expect(aids.locator('.forecast [role="alert"]')).toHaveText('A shocked or prone group cannot react.');
    await page.keyboard.press('Escape');
    await expect(projector.page.locator('.large-calculation')).toBeHidden();
    await window.menu('projector');
  });

  await test.step('a figure in the log leads to its cell, and the battle waits underneath', async () => {
    await page.locator('.scenario').first().click();
    await page.getByRole('combobox', { name: 'House rules' }).selectOption({ label: 'Tuesday' });
    for (const side of [0, 1])
      await page.getByRole('radiogroup').nth(side).getByRole('radio', { name: 'Computer' }).check();
    await window.button('Watch the battle').click();
    const line = window.log.locator('> li', { hasText: 'activated' }).first();
    await line.locator('summary').click();
    await line.getByRole('link', { name: 'unharmed' }).click();
    await expect(aids.locator('article h3')).toHaveText('Dice and tests');
    await expect(aids.locator('article [aria-current]')).toHaveText(/4 dice\s*changed usually 3 dice/);
    await expect(menu('House rules')).toHaveValue('own');
    const told = await window.log.textContent();
    await page.waitForTimeout(2000);
    expect(await window.log.textContent()).toBe(told);
    await page.keyboard.press('Escape');
    await expect(window.log).not.toHaveText(told);
    await line.getByRole('link', { name: 'Read the rule' }).click();
    await expect(aids.locator('article h3')).toHaveText('Activation and command');
  });
});
