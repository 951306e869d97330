import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Designer } from './designer.ts';
import { isOver } from './novice.ts';
import { sandtable, test } from './window.ts';

const legend = ({ page }, which) => page.locator(`.map-legend ${which}`);
const menu = ({ page }) => page.locator('.offer-menu');
const offers = ({ page }, name) => page.locator('.action-bar').getByRole('button', { name }).count();

async function goTo(window, hex, verb = /^Move here/) {
  await window.clickOnMap(legend(window, `[data-place][data-hex="${hex}"]`));
  if (await menu(window).count()) await window.press(verb);
}

/** Takes every chance to fire out of turn, until a unit is to be picked or to go on. */
async function react(window) {
  while (await offers(window, 'Hold fire')) {
    await window.clickOnMap(legend(window, '[data-marks~="ready"]').first());
    await window.press(/shot/);
  }
}

async function take(window, name) {
  await react(window);
  await window.clickOnMap(window.counter(name));
  await expect(window.prompt).toContainText(name);
}

async function end(window) {
  if (await offers(window, /^End/)) await window.press(/^End/);
}

test('Barce is played by mouse to its result, on wheels and on foot', async ({ launch, folder }) => {
  const window = await launch();
  const { page } = window;
  await window.button(/Barce/).click();
  await window.begin({ seed: 2 });
  await window.press('Ready');

  await take(window, 'Sergeant');
  await goTo(window, '10,2');
  await window.press(/^Throw a grenade…/);
  await window.clickOnMap(legend(window, '[data-place][data-hex="12,2"]'));
  await expect(menu(window)).toContainText('bursts over 2.5 cm');
  await window.press(/^Throw a grenade/);
  await end(window);

  await take(window, 'Jeep 1');
  await goTo(window, '7,7', /^Drive here/);
  await window.clickOnMap(legend(window, '[data-marks~="target"][data-tone="attack"]').first());
  await expect(menu(window)).toContainText(/cm: 3 dice at \d or less.*\d+%/s);
  await window.press(/short burst/);

  await take(window, 'Jeep 2');
  await window.press(/then left/);
  await end(window);

  await take(window, 'Sapper');
  await goTo(window, '1,8', /^Get out here/);
  await window.press(/^Lay a mine/);
  await goTo(window, '2,8', /^Lay a mine/);
  await window.press('Lie down');
  await expect(window.counter('Sapper')).toContainText('Lying down');

  await take(window, 'Lance corporal');
  await window.clickOnMap(legend(window, '[data-marks~="target"]').first());
  await window.press(/^(PIAT|Look into)/);
  await end(window);

  while (!(await isOver(window))) {
    if (await page.locator('.dispatch').count()) await window.press('Close');
    await react(window);
    if (await isOver(window)) break;
    if (await offers(window, /^(The rest keep watch|Stay in cover|Stand up|End)/))
      await window.press(/^(The rest keep watch|Stay in cover|Stand up|End)/);
    else if (await legend(window, '[data-place]').count())
      await goTo(window, await legend(window, '[data-place]').first().getAttribute('data-hex'), /here/);
    else await window.clickOnMap(legend(window, '[data-marks~="ready"]').first());
  }

  const file = join(folder, 'barce.battle');
  const { answers } = await window.save(file);
  const verbs = answers.filter(({ side }) => side === 0).map(({ action }) => action.verb);
  expect(verbs).toEqual(
    expect.arrayContaining(['move', 'throw', 'drive', 'fire', 'turn', 'alight', 'lay', 'lie', 'react']),
  );
  expect(sandtable('replay', file).finished).toBe(true);
});

test('forces are bought in the editor, with a running total', async ({ launch }) => {
  const window = await launch();
  await window.button(/Brécourt/).click();
  await window.button('Edit a copy').click();
  const designer = new Designer(window);
  await designer.ready();
  await expect(window.page.getByRole('tab', { name: 'Zones' })).toHaveCount(0);
  await designer.open('Forces');
  const total = window.page.locator('.running-total');
  const americans = async () => Number(/Americans\s*(\d+)/.exec(await total.innerText())[1]);
  const before = await americans();
  await designer.panel
    .locator('.palette')
    .getByRole('button', { name: /^Jeep.*45/ })
    .click();
  await designer.click('1,8');
  await expect.poll(americans).toBe(before + 45);
});

test('odds that are an estimate say so in sight, beside the chances', async ({ launch, folder }) => {
  const file = join(folder, 'burst.sandtable');
  const sides = [
    { id: 'blue', name: 'Blue', units: [{ id: 'jeep', name: 'Jeep', at: '0,1', type: 'jeep' }] },
    { id: 'red', name: 'Red', units: [{ id: 'bike', name: 'Bike', at: '6,1', type: 'motorcycle' }] },
  ];
  const map = { orientation: 'pointy', shifted: 'odd', terrain: Array(3).fill('.. .. .. .. .. .. .. ..') };
  const header = { format: 'sandtable-scenario', version: 1 };
  writeFileSync(file, JSON.stringify({ ...header, ruleset: 'skirmish', title: 'Burst', turns: 1, map, sides }));
  const window = await launch(file);
  await window.begin({ seed: 1 });
  await take(window, 'Jeep');
  await window.clickOnMap(window.counter('Bike'));
  await menu(window)
    .getByRole('button', { name: /long burst/ })
    .hover();
  await expect(menu(window).getByText(/^An estimate/)).toBeInViewport();
});
