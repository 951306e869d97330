import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { sandtable, test } from './window.ts';

test('the umpire sets a free table, overrules a shot, and steps into a battle against the computer', async ({
  launch,
  folder,
}) => {
  const window = await launch(undefined, { settings: { speed: 'instant' } });
  const { page, log } = window;
  const panel = page.getByRole('region', { name: 'Umpire' });
  const press = async (name) => {
    await panel.getByRole('button', { name }).first().click();
    await window.ready();
  };
  const pick = (name) => panel.getByRole('radio', { name, exact: true }).click();
  /** By its share of the map's width and height. */
  const spot = async (across, down) => {
    const { x, y, width, height } = await page.locator('.map').boundingBox();
    return [x + across * width, y + down * height];
  };
  const [gateField, calvary, orchard] = [
    [0.4, 0.46],
    [0.62, 0.5],
    [0.27, 0.34],
  ];
  await window.resize(1280, 720);

  await window.button('Free table…').click();
  await page.getByRole('combobox', { name: 'Map' }).selectOption({ label: 'Crossroads Farm' });
  await window.button('Set the table').click();
  await window.ready();
  await expect(page.locator('.top-bar .turn')).toHaveText('Turn 1');

  await press('Squad');
  await page.mouse.click(...(await spot(...orchard)));
  await expect(window.counter('Squad 1')).toHaveAttribute('data-at', 'Orchard');
  await pick('Red');
  await window.clickOnMap(window.counter('Squad 1'));
  await expect(page.locator('.toast')).toContainText('cannot play two sides in one zone');
  await page.mouse.click(...(await spot(...calvary)));
  await expect(window.counter('Squad 2')).toHaveAttribute('data-side', '1');
  await press('Wire');
  await window.clickOnMap(window.counter('Squad 2'));
  await expect(log).toContainText('Umpire: Wire, placed in Calvary.');
  await window.keys('Escape');

  await window.hover(window.counter('Squad 1'));
  await page.mouse.down();
  await page.mouse.move(...(await spot(...gateField)), { steps: 3 });
  await page.mouse.up();
  await expect(window.counter('Squad 1')).toHaveAttribute('data-at', 'Gate Field');

  // By the keys alone: the last unit is pointed at, and picked.
  await window.keys('Shift+N', 'Enter');
  await expect(panel.getByRole('textbox', { name: 'Name' })).toHaveValue('Squad 2');
  await panel.getByRole('combobox', { name: 'State' }).selectOption('stressed');
  await expect(window.counter('Squad 2')).toHaveAttribute('data-marks', /warning/);
  await expectAccessible(window);
  await expectAllInReach(window);
  await press('Count as lost');
  await press('Bring back');
  await page.mouse.click(...(await spot(...calvary)));
  await expect(log).toContainText('Umpire: Squad 2 is back, in Calvary.');

  await pick('Overrule');
  for (const name of ['Squad 1', 'Squad 2']) await window.clickOnMap(window.counter(name));
  await pick('blocked');
  await expect(panel.getByRole('status')).toContainText('out of sight');
  await pick('dense');
  await press(/^Lift.*Sight/);
  await expect(panel.getByRole('button', { name: /^Lift/ })).toHaveCount(1);

  await pick('Change');
  await press('Activate now');
  await expect(panel).toHaveCount(0);
  await window.keys('u');
  await pick('Rolls');
  await press(/^Activation/);
  await press('No orders');
  await expect(log).toContainText('Umpire: Activation, Squad 1. No orders.');
  await window.clickOnMap(window.counter('Squad 1'));
  await press('Orders left: one more');
  await press('Back to play');
  await window.keys('d');
  await window.clickOnMap(window.counter('Squad 2'));
  await window.press(/^Fire/);
  await window.keys('u');
  await expectAccessible(window);
  await press('No die hit');
  await expect(log).toContainText('Umpire: Precision, Squad 1. No die hit.');

  const file = join(folder, 'table.battle');
  const { answers } = await window.save(file);
  expect(answers.filter(({ ruling }) => ruling)).toHaveLength(14);
  expect(sandtable('replay', file)).toMatchObject({ finished: false, turns: 1 });

  await window.menu('leave');
  await window.button(/Route Coloniale 4/).click();
  await window.begin({ seed: 1 });
  const markers = window.counter('A hidden unit');
  await expect(markers).not.toHaveCount(0);
  await window.keys('u');
  await window.button('Be the umpire').click();
  await expect(panel).toBeVisible();
  await expect(markers).toHaveCount(0);
  await press('Back to play');
  await expect(markers).not.toHaveCount(0);
});
