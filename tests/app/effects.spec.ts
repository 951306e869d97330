import { expect } from '@playwright/test';
import { expectAccessible } from './audit.ts';
import { rowOfZones } from './small-maps.ts';
import { test } from './window.ts';

test('special rules are shown; night, smoke and a blown bridge come with a trigger, and go with undo', async ({
  launch,
  folder,
}) => {
  const effects = [
    { do: 'sight', range: 2 },
    { do: 'smoke', at: 'Mill' },
    { do: 'terrain', at: 'Bridge', to: 'wa', cutsRoads: true },
  ];
  const window = await launch(
    rowOfZones(folder, {
      zones: { Lane: '..', Bridge: 'br', Mill: '..', Farm: 'bu' },
      road: ['Lane', 'Bridge', 'Mill'],
      blue: [{ name: 'Squad', at: 'Bridge' }],
      red: [{ name: 'Post', at: 'Farm' }],
      specialRules: 'The bridge is <mined>.',
      houseRules: { 'terrain.wood.cover': 'dense' },
      triggers: [{ id: 'charges', when: { is: 'turn', from: 2 }, effects }],
    }),
  );
  const { page } = window;
  const rules = /The bridge is <mined>\..*Terrain · wood · cover\s*light → dense/;
  await expect(page.locator('.special-rules')).toHaveText(rules);
  await window.begin({ seed: 1, seats: ['Player', 'Player'] });
  await window.button('Special rules').click();
  await expect(page.locator('dialog .special-rules')).toHaveText(rules);
  await window.keys('Escape');

  const groundAt = async (point) => {
    await page.mouse.move(0, 0);
    await page.mouse.move(point.x, point.y);
    return page.locator('.ground-card');
  };
  const [bridge, farm] = [await window.counter('Squad').boundingBox(), await window.counter('Post').boundingBox()];
  const mill = { x: (bridge.x + farm.x) / 2, y: bridge.y };
  await window.press(/^Pass/);
  await window.press(/^Pass/);
  await expect(window.log).toContainText('The road is cut. Squad could not stay, and moved to');
  await expect(page.locator('.provisos')).toContainText('Sight is limited to 2 zones');
  await expect(await groundAt(bridge)).toContainText('Water');
  await expect(await groundAt(mill)).toContainText('Smoke');
  await expectAccessible(window);

  await window.menu('undo');
  await expect(page.locator('.provisos')).not.toContainText('Sight');
  await expect(await groundAt(bridge)).toContainText(/Terrain Bridge/);
});
