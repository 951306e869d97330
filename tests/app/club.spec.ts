import { expect } from '@playwright/test';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { rowOfZones } from './small-maps.ts';
import { test } from './window.ts';

const pixels = (locator, property) =>
  locator.evaluateAll((all, name) => all.map((one) => Number.parseFloat(getComputedStyle(one)[name])), property);

test('a shot is stepped through with real dice, and a room follows it on the projector', async ({ launch, folder }) => {
  const window = await launch(
    rowOfZones(folder, {
      zones: { Camp: '..', Meadow: '..', Orchard: 'or', Forest: 'fo', Beyond: 'fo' },
      blue: [{ name: 'Rifles', at: 'Camp', skills: ['leader'] }],
      red: [
        { name: 'Sentry', at: 'Orchard', experience: 'veteran' },
        { name: 'Tiger', at: 'Beyond', hidden: true },
      ],
    }),
  );
  const { page } = window;
  await window.resize(1280, 720);
  await window.begin({ seed: 1, seats: ['Player', 'Player'], curtain: 'Blue' });
  await window.button('Club').click();
  for (const tool of ['See everything', 'Step by step', 'Real dice']) {
    await window.button(tool).click();
    await expect(window.button(tool)).toHaveAttribute('aria-pressed', 'true');
  }
  const room = await window.projector();
  const [sentence, dice] = [room.page.locator('.sentence'), room.page.locator('footer .die')];
  await room.page.evaluate(() => {
    globalThis.heard = [];
    globalThis.sandtable.onNews((news) => globalThis.heard.push(news));
    globalThis.sandtable.tell();
  });
  const heard = () => room.page.evaluate(() => JSON.stringify(globalThis.heard));
  const keepsAwake = () =>
    window.app.evaluate(({ powerSaveBlocker }) => [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)));

  await test.step('the room types its dice; a face that the die lacks is refused', async () => {
    await window.activate('Rifles');
    await expect(window.prompt).toHaveText('Activation · Rifles: throw 3 dice.');
    await window.keys('4', '7');
    await expect(page.getByRole('alert')).toHaveText('This die has no 7. It shows 1, 2, 3, 4, 5, 6.');
    await expect(dice).toHaveText(['4', '?', '?']);
    await window.keys('2', '1', 'Enter');
    await expect(sentence).toHaveText('2 orders.');
  });

  await test.step('each roll stops with its modifiers and its table; a mistyped one is corrected', async () => {
    await window.clickOnMap(window.counter('Sentry'));
    await window.press(/^Fire/);
    // Red may not react to a shot, so the dice come next.
    await expect(room.page.locator('.next')).toHaveText('To roll: Precision (Rifles)');
    await expect(room.page.locator('.adding-up output')).toHaveText(['3 dice', 'needs 2']);
    await window.keys('1', '1', '1', 'Enter');
    await expect(sentence).toHaveText('No hits.');
    await window.press('Correct the dice');
    for (const face of [6, 5, 1]) await window.button(`A die shows ${face}`).click();
    await expectAccessible(window);
    await expectAllInReach(window);
    await window.press('Use these dice');
    await expect(sentence).toHaveText('Sentry took 2 hits.');
    await expect(dice).toHaveText(['3', '2', '0']);
  });

  await test.step('the sentence, the dice and the names are large enough', async () => {
    await expect(room.page.locator('.name-tags li')).toHaveText(['Rifles', 'Sentry']);
    for (const size of await pixels(room.page.locator('.sentence, footer .die'), 'fontSize'))
      expect(size).toBeGreaterThanOrEqual(36);
    for (const size of await pixels(room.page.locator('.name-tags li'), 'fontSize'))
      expect(size).toBeGreaterThanOrEqual(18);
    await expectAccessible(room);
  });

  await test.step('a clicker and dice marked 0 to 3 work from the projector’s window too', async () => {
    await room.page.keyboard.press('PageDown');
    await page.getByLabel('Our dice').selectOption({ label: 'marked 1 1 2 2 3 3' });
    await room.page.keyboard.press('0');
    await expect(page.getByRole('alert')).toHaveText('This die has no 0. It shows 1, 2, 3.');
    for (const key of ['1', '1', '3', 'Enter']) await room.page.keyboard.press(key);
    await expect(sentence).toHaveText('Sentry became stressed.');
    await expect(room.page.locator('.in-use:has(thead) [aria-current="true"]')).toHaveText('stressed');
    await expect(room.page.locator('.in-use:has(thead) th[data-lit="true"]')).toHaveText([
      'unharmed',
      'one unsaved hit',
    ]);
  });

  await test.step('back shows the earlier steps, and forward comes back to the battle as it was', async () => {
    await window.ready();
    const now = await window.situation();
    await page.locator('.map').focus();
    await window.keys('ArrowLeft', 'ArrowLeft');
    await expect(sentence).toHaveText('Sentry took 2 hits.');
    await expect(window.counter('Sentry')).not.toHaveAttribute('data-marks', /warning/);
    await window.keys('ArrowRight', 'ArrowRight');
    expect(await window.situation()).toEqual(now);
  });

  await test.step('an umpire who is called before a roll of the computer’s rules before it is made', async () => {
    await window.button('Real dice').click();
    await expect(window.button('Real dice')).toHaveAttribute('aria-pressed', 'false');
    await window.press(/^React with Sentry/);
    await expect(room.page.locator('.adding-up output').first()).toHaveText('2 dice');
    await window.button('Umpire').click();
    await expect(window.prompt).toContainText('throw 2 dice');
    await window.clickOnMap(window.counter('Sentry'));
    await page.getByRole('combobox', { name: 'State' }).selectOption('unharmed');
    await expect(window.prompt).toContainText('throw 3 dice');
    await window.button('Back to play').click();
    await expect(window.button('Roll ›')).toBeVisible();
    await expect(window.button('Real dice')).toHaveAttribute('aria-pressed', 'false');
    await expect(dice).toHaveText(['?', '?', '?']);
    await window.keys('PageDown');
    await expect(sentence).toHaveText('Success.');
    await expect(dice).toHaveText([/\d/, /\d/, /\d/]);
  });

  await test.step('the pointer follows the map when that is turned', async () => {
    await window.keys('a');
    const spotOf = async (name) => {
      const before = await room.page.locator('.dot').evaluateAll((all) => all[0]?.style.cssText);
      await window.hover(window.counter(name));
      await expect.poll(() => room.page.locator('.dot').evaluateAll((all) => all[0]?.style.cssText)).not.toBe(before);
      return room.page.locator('.dot').boundingBox();
    };
    expect((await spotOf('Rifles')).x).toBeLessThan((await spotOf('Sentry')).x);
    for (const _ of [90, 180]) await window.button(/^Turn the projector/).click();
    await expect(room.page.locator('.dot')).toHaveCount(0);
    expect((await spotOf('Rifles')).x).toBeGreaterThan((await spotOf('Sentry')).x);
  });

  await test.step('the room has not been sent the hidden unit, until the presenter shows it everything', async () => {
    await expect(window.counter('Tiger')).toHaveCount(1);
    expect(await heard()).toContain('Sentry');
    expect(await heard()).not.toContain('Tiger');
    expect(await room.page.evaluate(() => globalThis.sandtable.request('proceed'))).toHaveProperty('error');
    await page.getByLabel('shows').selectOption({ label: 'everything' });
    await expect.poll(heard).toContain('Tiger');
  });

  expect(await keepsAwake()).toBe(true);
  await room.page.keyboard.press('Escape');
  await expect(window.button('Projector').first()).toHaveAttribute('aria-pressed', 'false');
  await expect.poll(keepsAwake).toBe(false);
});
