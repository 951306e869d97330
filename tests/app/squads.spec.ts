import { join } from 'node:path';
import { expect } from '@playwright/test';
import { isOver } from './novice.ts';
import { sandtable, test } from './window.ts';

const legend = ({ page }, which) => page.locator(`.map-legend ${which}`);
const hex = (window, label) => legend(window, `[data-place][data-hex="${label}"]`);
const phase = ({ page }) => page.locator('.phase-track [aria-current]');

/** Takes the first unit that can fire, and its first target: a hex of a trail if there is one. */
async function fire(window) {
  await window.clickOnMap(legend(window, '[data-marks~="ready"]').last());
  const trail = legend(window, '[data-place]');
  await window.clickOnMap(((await trail.count()) ? trail : legend(window, '[data-marks~="target"]')).last());
  await expect(window.page.locator('.offer-menu')).toContainText(/\d+%/);
  await window.press(/^(Catch|Fire on)/);
}

async function goTo(window, place, verb) {
  await window.clickOnMap(place);
  if (await window.page.locator('.offer-menu').count()) await window.press(verb);
}

test('Krojanty is played by mouse to its result, with a charge, a wagon, fire and an advance', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const { page } = window;
  await window.button(/Krojanty/).click();
  await window.begin({ seed: 6 });
  await window.prefer({ 'Warn me when I would leave units unused': false });
  await window.press('Ready');
  await expect(page.locator('.phase-track li')).toHaveCount(9);
  await expect(phase(window)).toHaveText('Movement');

  await window.clickOnMap(window.counter('Troop 1'));
  await expect(window.prompt).toContainText('Troop 1 and Świeściak');
  await window.press('Without Świeściak');
  await window.clickOnMap(legend(window, '[data-place][data-tone="attack"]').first());
  await expect(page.locator('.offer-menu')).toContainText(/Firepower 8: column 8, −2 on the dice.*\d+%/s);
  await window.press(/^Charge from/);
  await window.clickOnMap(window.counter('Limber'));
  await goTo(window, hex(window, '7,3'), 'Move here');
  await window.press(/^Unload/);
  await window.clickOnMap(window.counter('Troop 3'));
  await goTo(window, hex(window, '7,8'), 'Move here');
  await expect(window.counter('Mastalerz')).toHaveAttribute('data-hex', '7,8');
  await window.press('End movement');

  const done = new Set();
  while (!(await isOver(window))) {
    if (await page.locator('.dispatch').count()) await window.press('Close');
    const [now, prompt] = [await phase(window).innerText(), await window.prompt.innerText()];
    const isNew = !done.has(now) && done.add(now);
    if (prompt.includes('must rout')) await goTo(window, legend(window, '[data-place]').first(), 'Rout here');
    else if (now === 'Defensive fire' || (isNew && now.endsWith('fire'))) await fire(window);
    else if (isNew && now === 'Advance') {
      await window.clickOnMap(window.counter('Troop 4'));
      await goTo(window, legend(window, '[data-place]').first(), 'Advance here');
    } else await window.press(/^(End |Try to rally|Open fire|Make one)/);
  }

  const file = join(folder, 'krojanty.battle');
  const { answers } = await window.save(file);
  const verbs = answers.filter(({ side }) => side === 0).map(({ action }) => action.verb);
  expect(verbs).toEqual(
    expect.arrayContaining(['leave', 'charge', 'move', 'unload', 'fire', 'catch', 'advance', 'rally']),
  );
  expect(sandtable('replay', file).finished).toBe(true);
});
