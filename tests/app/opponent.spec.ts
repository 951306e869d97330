import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.ts';
import { loadedDice, rowOfZones } from './small-maps.ts';
import { test } from './window.ts';

test('a level is chosen and remembered, and a hint is shown, dismissed and played', async ({ launch, folder }) => {
  const file = rowOfZones(folder, {
    zones: { Yard: '..', Mill: 'bu', Wood: 'fo', Field: '..', Ridge: 'ro', Farm: 'bu' },
    turns: 1,
    blue: [{ name: 'Squad', at: 'Yard' }],
    red: [{ name: 'Post', at: 'Farm' }],
    victory: { objectives: [{ id: 'mill', name: 'The Mill', at: 'Mill', points: 3 }] },
    houseRules: loadedDice({ average: 1 }),
  });
  const window = await launch(file, { settings: { level: 'deep' } });
  const { page } = window;
  await expect(page.getByLabel('Red: the computer’s level')).toHaveValue('deep');
  await window.begin({ seed: 1, level: 'search' });
  expect(JSON.parse(readFileSync(join(folder, 'profile', 'settings.json'), 'utf8')).level).toBe('search');

  const card = page.locator('.hint-card');
  const before = await window.situation();
  await window.press('Hint');
  await expect(card).toContainText('Activate Squad: with 1 order, move to Mill — takes The Mill (worth 3 points)');
  await expectAccessible(window);
  await window.keys('Escape');
  await expect(card).toHaveCount(0);
  expect(await window.situation()).toEqual(before);

  await window.menu('hint');
  await window.press('Play it');
  await window.keys('i');
  await expect(card).toContainText('Squad: move to Mill');
  await window.keys('Shift+I');
  await expect(window.counter('Squad')).toHaveAttribute('data-at', 'Mill');
  await expect(page.locator('.mover')).toHaveText('The battle is over');
  expect((await window.save(join(folder, 'over.battle'))).players).toEqual(['human', 'search']);
});
