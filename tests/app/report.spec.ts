import { expect } from '@playwright/test';
import { expectAccessible } from './audit.ts';
import { loadedDice, rowOfZones } from './small-maps.ts';
import { test } from './window.ts';

test('a battle ends in a report of losses, objectives and luck, and is played again from the other side', async ({
  launch,
  folder,
}) => {
  const window = await launch(
    rowOfZones(folder, {
      zones: { Camp: '..', Lane: '..', Farm: 'or' },
      victory: { objectives: [{ id: 'farm', at: 'Farm', points: 3, heldBy: 'red' }] },
      houseRules: loadedDice({ weak: 0, average: 2, strong: 3 }),
      blue: [{ name: 'Squad', at: 'Lane' }],
      red: [{ name: 'Recruits', at: 'Farm', experience: 'green', morale: 'hesitant' }],
    }),
  );
  const { page } = window;
  await window.begin({ seed: 1 });
  await window.activate('Squad');
  await window.clickOnMap(window.counter('Recruits'));
  await window.press('Charge');
  await window.clickOnMap(window.place('Farm'));

  const report = page.getByRole('dialog', { name: /victory: Blue/ });
  await expect(report.locator('.losses')).toHaveText(['No losses', '1 of 1 unit lostLost: Recruits']);
  await expect(report.getByRole('list', { name: 'Farm' })).toMatchAriaSnapshot(`
    - 'listitem "Red: at the start"'
    - 'listitem "Blue: turn 1"'
  `);
  // Every face of these dice scores the same, so no result can be lucky.
  const luck = report.getByRole('region', { name: 'Luck: Blue' });
  await expect(luck).toContainText(/About what the odds promised.*dice, averaging \d\.\d\d \(3\.50 expected\)/);
  await expect(luck.getByRole('listitem', { name: /^Face \d: / })).toHaveCount(6);
  await expect(report.getByRole('row', { name: 'Charge test' })).toContainText('1 roll');
  await expectAccessible(window);

  await window.button('Look at the map').click();
  await window.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setMinimumSize(0, 0));
  await window.resize(640, 360);
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(640);
  await window.button('Show the result').press('Enter');
  await expect(report.getByRole('heading', { name: /victory/ })).toBeInViewport();
  await expect(window.button('Swap sides')).toBeInViewport({ ratio: 1 });
  expect(await report.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await page.keyboard.press('End');
  await expect(report.getByRole('row').last()).toBeInViewport();

  await window.button('Swap sides').click();
  await expect(page.locator('.turn')).toHaveText(/^Turn 1 of/);
  const next = await window.save(`${folder}/next.battle`);
  expect(next.players).toEqual(['scripted', 'human']);
  expect(next.seed).toBe(101);
});
