import { expect } from '@playwright/test';
import { decide } from './novice.ts';
import { loadedDice, rowOfZones } from './small-maps.ts';
import { test } from './window.ts';

const houseRules = loadedDice({ weak: 0, average: 3, strong: 2 });
const dialog = ({ page }, name) => page.getByRole('dialog', { name });

test('a shot’s odds show under the pointer and follow aim and burst; its line of the log explains it', async ({
  launch,
  folder,
}) => {
  const window = await launch(
    rowOfZones(folder, {
      zones: { Camp: 'wo', Gap: '..', Copse: 'wo' },
      houseRules: loadedDice({ strong: 3 }),
      blue: [{ name: 'Gunners', at: 'Camp', weapon: 'medium', skills: ['automatic'], morale: 'fanatic' }],
      red: [
        { name: 'Recruits', at: 'Copse', experience: 'green' },
        { name: 'Regulars', at: 'Copse' },
        { name: 'Lurkers', at: 'Copse', hidden: true },
      ],
    }),
  );
  const { page } = window;
  await window.begin({ seed: 1 });
  await window.activate('Gunners');
  await window.hover(window.counter('Recruits'));
  const preview = page.locator('.offer-preview');
  await expect(preview.locator('.odds-for')).toHaveText([/^Recruits.*\d+%/, /^Regulars.*\d+%/]);
  await expect(preview.locator('.working').first()).toContainText(/3 dice.*inferred/);
  await expect(preview.locator('.working', { hasText: 'Save · Recruits' })).toBeVisible();
  await expect(window.log).not.toContainText('fired');

  await window.clickOnMap(window.counter('Recruits'));
  const odds = page.locator('.offer-menu .odds-for').first();
  const seen = [];
  for (const way of [/^Fire\b(?!,)/, /aim/i, /burst/i]) {
    await page.locator('.offer-menu').getByRole('button', { name: way }).first().hover();
    await expect.poll(async () => seen.includes(await odds.innerText())).toBe(false);
    seen.push(await odds.innerText());
  }

  await window.press(/^Fire/);
  await window.log.getByText('Gunners fired at Recruits').click();
  const working = window.log.locator('.working').first();
  await expect(working).toContainText(/Precision · Gunners.*3 dice.*inferred.*needs.*added/is);
  await expect(working.locator('.chart-row [aria-current="true"]')).toHaveText('2');
  await expect(page.locator('.spotlight')).toHaveText('Copse');
});

test('next unit, a warning, undo and redo, and conceding, which the scenario’s card remembers', async ({ launch }) => {
  const window = await launch(undefined, { settings: { warn: true } });
  const { page } = window;
  await window.button('Start here').click();
  await window.begin({ seed: 11 });
  const start = await window.situation();

  const cards = new Set();
  for (let unit = 0; unit < 4; unit++) {
    await window.press('Next unit');
    cards.add(await page.locator('.pick-menu button span').first().innerText());
  }
  expect(cards.size).toBe(4);
  await window.press('Pass');
  await expect(dialog(window, '4 groups have not acted')).toBeVisible();
  await window.button('Go back').click();
  await window.keys('Escape');
  expect(await window.situation()).toEqual(start);

  await decide(window);
  const activated = await window.situation();
  await window.button('Undo').click();
  await expect.poll(() => window.situation()).toEqual(start);
  await expect(window.button('Undo')).not.toBeFocused();
  await window.menu('redo');
  await expect.poll(() => window.situation()).toEqual(activated);

  await window.prefer({ Undo: 'Not past dice or secrets' });
  await window.keys('ControlOrMeta+z');
  await expect(page.locator('.toast')).toContainText(/dice/i);
  expect(await window.situation()).toEqual(activated);
  await window.clickOnMap(window.place('Orchard'));
  expect(await window.situation()).not.toEqual(activated);
  await window.keys('ControlOrMeta+z');
  await expect.poll(() => window.situation()).toEqual(activated);

  await window.button('Concede').click();
  await dialog(window, 'Concede the battle?').getByRole('button', { name: 'Concede' }).click();
  await dialog(window, /^Decisive victory/)
    .getByRole('button', { name: 'Scenarios' })
    .click();
  await expect(window.button('Continue')).toHaveCount(0);
  await window.button(/1 defeat/).click();
  await expect(page.locator('.record li')).toHaveText(/^Decisive victory.*seed 11$/);
});

test('a standing answer spares the player every question like it, until it is taken back', async ({
  launch,
  folder,
}) => {
  const zones = { Hedge: 'wo', Near: '..', Middle: '..', Far: '..', Start: '..' };
  const unarmed = { at: 'Start', weapon: 'none', plan: { do: 'hold', at: 'Middle' } };
  const red = ['Porters', 'Bearers'].map((name) => ({ name, ...unarmed }));
  const window = await launch(
    rowOfZones(folder, { zones, first: 'red', houseRules, blue: [{ name: 'Picket', at: 'Hedge' }], red, turns: 1 }),
  );
  await window.begin({ seed: 1 });
  await expect(window.button('React with Picket')).toBeVisible();
  await window.press('Never react');
  await window.press('Pass');
  await expect(window.page.locator('dialog.result')).toBeVisible();
  await expect(window.log).not.toContainText('react');

  await window.button('Play again').click();
  await expect(window.page.locator('.toast')).toContainText('Never react');
  await expect(window.button('Pass')).toBeVisible();
  await window.prefer({ React: 'Always' });
  await window.press('Pass');
  await expect(window.log).toContainText(/Picket.*react/);
});

test('after a crash the battle is continued from the start screen, and the coach has said each thing once', async ({
  launch,
}) => {
  const before = await launch();
  await before.button('Start here').click();
  await expect(before.page.getByLabel('Coach me')).toBeChecked();
  await before.begin({ seed: 5 });
  const sentence = before.page.locator('.coach p');
  await expect(sentence).toContainText('take the places marked by pennants');
  await before.button('More').click();
  await expect(sentence).toContainText('click one of yours that glows');
  const topics = [];
  for (let decisions = 0; decisions < 9; decisions++) {
    await decide(before);
    topics.push(await sentence.getAttribute('data-topic'));
  }
  const told = topics.filter(Boolean);
  expect(told).toContain('prompt.activation');
  expect(new Set(told).size).toBe(told.length);
  await before.button('Stop coaching').click();
  await expect(sentence).toHaveCount(0);

  const left = await before.situation();
  await Promise.all([before.page.waitForEvent('close'), before.app.process().kill('SIGKILL')]);
  const after = await launch();
  await after.button('Continue: Crossroads Farm').click();
  await after.ready();
  expect(await after.situation()).toEqual(left);
});

test('a watched battle pauses and skips a turn at a time, and the camera follows it if asked', async ({
  launch,
  folder,
}) => {
  const zones = Object.fromEntries([...'ABCDEFGHIJKLMN'].map((name) => [name, 'wo']));
  const blue = [{ name: 'Patrol', at: 'A', plan: { do: 'assault', at: 'N' } }];
  const window = await launch(
    rowOfZones(folder, { zones, houseRules, blue, red: [{ name: 'Sentry', at: 'N', plan: { do: 'hold' } }], turns: 6 }),
    { settings: { speed: 'slow', follow: false } },
  );
  const { page } = window;
  await page.getByRole('radiogroup').first().getByRole('radio', { name: 'Computer' }).check();
  await window.button('Watch the battle').click();
  await window.button('Pause').click();
  await expect(page.locator('.mover')).toHaveText('Paused');
  const told = await window.log.innerText();
  // The banner stays for as long as the turn's first event does, and the next would follow at once.
  await expect(page.locator('.banner')).toHaveCount(0);
  for (let step = 0; step < 6; step++) await window.menu('zoomIn');
  await expect(window.counter('Patrol')).not.toBeInViewport();
  expect(await window.log.innerText()).toBe(told);

  const camera = () => window.counter('Sentry').boundingBox();
  const still = await camera();
  await window.button('Next turn').click();
  await expect(page.locator('.banner')).toHaveText('Turn 2 of 6');
  await window.button('Pause').click();
  await expect(window.log).toContainText('Patrol activated');
  expect(await camera()).toEqual(still);

  await window.prefer({ 'The camera follows': true, Speed: 'Fast' });
  await page.locator('.pace button').first().click();
  await expect.poll(camera).not.toEqual(still);
});
