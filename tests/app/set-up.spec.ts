import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.ts';
import { rowOfZones } from './small-maps.ts';
import { sandtable, test } from './window.ts';

test('a side is set up by mouse and keyboard, before it sees the enemy', async ({ launch, folder }) => {
  const file = rowOfZones(folder, {
    zones: { Yard: '..', Copse: 'wo', Barn: 'bu', Field: '..', Ridge: 'ro', Farm: 'bu' },
    first: 'red',
    blue: [
      { name: 'Gun', at: 'Yard', type: 'light', hidden: true },
      { name: 'Squad', at: 'Copse', hidden: true },
    ],
    red: [{ name: 'Post', at: 'Farm' }],
    areas: ['Yard Copse Barn', 'Ridge Farm'],
  });
  const window = await launch(file);
  await window.begin({ seed: 1 });
  const { page } = window;
  const places = () => Promise.all(['Gun', 'Squad'].map((name) => window.counter(name).getAttribute('data-at')));
  await expect(page.locator('.turn')).toHaveText('Set-up');
  await expect(window.counter('Post')).toHaveCount(0);
  expect(await window.litPlaces()).toEqual(['Barn', 'Copse', 'Yard']);

  await window.clickOnMap(window.counter('Gun'));
  await expectAccessible(window);
  await window.clickOnMap(window.place('Barn'));
  await window.press('Change places');
  await window.clickOnMap(window.counter('Squad'));
  expect(await places()).toEqual(['Copse', 'Barn']);
  await window.menu('undo');
  await expect.poll(places).toEqual(['Barn', 'Copse']);
  await window.keys('n');
  await window.keys('g', 'Enter');
  expect(await places()).toEqual(['Barn', 'Yard']);

  for (const place of ['Copse', 'Yard']) {
    await window.keys('Escape');
    const to = await window.place(place).boundingBox();
    await window.hover(window.counter('Squad'));
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await expect.poll(places).toEqual(['Barn', place]);
  }

  // The two markers now change numbers, and must keep their names.
  await window.press('Ready');
  await expect(page.locator('.turn')).toHaveText(/^Turn 1 of/);
  await expect(window.counter('Post')).toHaveCount(1);
  expect(await places()).toEqual(['Barn', 'Yard']);
  await window.save(join(folder, 'set.battle'));
  expect(sandtable('replay', join(folder, 'set.battle')).turns).toBe(1);
});
