import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { test } from './window.ts';

test('a lesson explains a wrong move; a battle is then scrubbed, captioned and branched', async ({
  launch,
  folder,
}) => {
  const window = await launch(undefined, { settings: { speed: 'instant' } });
  const { page } = window;
  const lesson = page.getByRole('region', { name: 'Lesson' });
  const press = async (name) => {
    await window.button(name).click();
    await window.ready();
  };
  await window.resize(1280, 720);
  await expect(window.button('Take the first lesson')).toBeVisible();
  await press('Lesson 5: Reactions');
  await window.keys('ArrowRight');
  await window.keys('PageDown');
  await expect(lesson).toContainText('Is this the moment for your one try?');
  const asked = await window.situation();
  await window.clickOnMap(window.counter('Bren'));
  await window.press('React with Bren');
  await expect(lesson).toContainText('Try again. Too soon.');
  expect(await window.situation()).toEqual(asked);
  await expectAccessible(window);
  await window.press('Do not react');
  await expect(lesson).toContainText('Well held.');
  await press('Next');
  await press('Show me');
  // The lesson has turned step by step on, and waits before the reaction's roll.
  await expect(page.locator('.roll-in-hand')).toContainText('Reaction test');
  await press('Roll');
  await press('Show me');
  while (!(await window.button('Next lesson').isVisible())) await window.keys('ArrowRight');
  await expect(window.counter('Grenadiers')).toHaveAttribute('data-at', 'Crossroads');

  await press('Play on from here');
  await page.getByRole('dialog').getByRole('button', { name: 'Play on' }).click();
  await expect(window.prompt).toContainText('Pick a group');
  await window.activate('Bren');
  const live = await window.situation();

  await window.menu('replay');
  const slider = page.getByRole('slider', { name: 'Timeline' });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width - 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(window.counter('Grenadiers')).toHaveAttribute('data-at', 'Village');
  await press(/^Play$/);
  await expect(window.log).toContainText('Bren activated');
  await slider.fill('6');
  await expect(page.locator('.timeline')).toContainText('Step 6 of');
  await window.keys('PageUp');
  await expect(page.locator('.timeline')).toContainText('Next move: British · React with Bren');
  await press('Bookmark');
  await press('Add a caption');
  await page.getByLabel('What to say here').fill('Stop them <now>!');
  await page.getByLabel('The learner makes this move').check();
  await page.getByLabel('Hint after a wrong move').fill('Use the Bren.');
  await press('Keep the caption');
  await expect(page.locator('.slip')).toHaveText('Stop them <now>!');
  await expect(page.getByLabel('Go to').getByRole('option', { name: /Bookmark|Question/ })).toHaveCount(2);
  await expectAccessible(window);
  await expectAllInReach(window);

  await press('What if');
  await page.getByRole('dialog').getByRole('button', { name: 'Play on' }).click();
  await window.press('Do not react');
  await expect(window.counter('Grenadiers')).toHaveAttribute('data-at', 'Orchard');
  await press('Back to the replay');
  await expect(page.locator('.slip')).toHaveText('Stop them <now>!');
  await press('Close the replay');
  await expect.poll(() => window.situation()).toEqual(live);

  const { notes } = await window.save(join(folder, 'mine.battle'));
  expect(notes.captions).toMatchObject([{ text: 'Stop them <now>!', task: { hint: 'Use the Bren.' } }]);
  await window.menu('open');
  await expect(lesson).toContainText('Stop them <now>!');
  await window.ready();
  await window.press('Do not react');
  await expect(lesson).toContainText('Use the Bren.');
  await window.menu('leave');
  await expect(window.button('Lesson 5: Reactions (finished)')).toBeVisible();
  await expect(window.button('Take the first lesson')).toHaveCount(0);
});
