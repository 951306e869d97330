import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { generateMap } from '../../src/scenario/edit/generate/generate.ts';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { Designer } from './designer.ts';
import { test } from './window.ts';

/** Opens the dialog for a new scenario. `take` checks radio buttons, one after another. */
async function start(launch) {
  const window = await launch();
  const { page } = window;
  await window.resize(1280, 720);
  await window.button('New scenario').click();
  const take = async (...names) => {
    for (const name of names) await page.getByRole('radio', { name, exact: true }).last().check();
  };
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  const size = async (columns, rows) => {
    await page.getByRole('spinbutton', { name: 'Columns' }).fill(String(columns));
    await page.getByRole('spinbutton', { name: 'Rows' }).fill(String(rows));
  };
  return { window, page, designer: new Designer(window), take, keys, size };
}

test('ground is painted, lined, copied and resized, by mouse and by keys', async ({ launch, folder }) => {
  const { window, page, designer, take, keys, size } = await start(launch);
  await size(8, 5);
  await window.button('Create').click();
  await designer.drag('0,0', '0,2');
  await take('water');
  await designer.drag('7,0', '7,4');
  await keys('Control+z');
  await expectAccessible(window);
  await expectAllInReach(window);

  await page.keyboard.down('Shift');
  await designer.click('0,1');
  await page.keyboard.up('Shift');
  await expect(page.getByRole('radio', { name: 'wood', exact: true })).toBeChecked();
  await take('Elevation', 'Line');
  await designer.drag('6,0', '3,2', '6,4');
  await take('Roads');
  await designer.drag('1,0', '1,2');
  await take('Hexsides', 'Wall');
  await designer.drag(['0,0', '0,1', '1,0'], ['0,1', '1,0', '1,1']);
  await take('Obstacles', 'Traps', 'Red');
  await designer.click('1,1');

  await take('Select');
  await designer.drag('0,0', '1,2');
  await keys('Control+c', 'Control+v', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await take('Names');
  await designer.click('0,4');
  await expect(designer.field('Name on the map')).toBeFocused();
  await page.keyboard.type('Mill\n');
  await take('Hexsides', 'Stream');
  await page.locator('.editor .map').focus();
  await page.mouse.move(...(await designer.pointOf('1,3')));
  await keys('ArrowRight', 'r', 'Space', 'r', 'Space');
  await take('Areas');
  await designer.drag('7,3', '7,4');

  await designer.press('Resize…');
  await page.getByRole('spinbutton', { name: 'Left' }).fill('1');
  await page.getByRole('spinbutton', { name: 'Right' }).fill('-1');
  await expect(page.getByRole('dialog')).toContainText('These places would be gone: area.');
  await expectAccessible(window);
  await window.button('Cut off and resize').click();
  expect((await designer.save(join(folder, 'ground.sandtable'))).map).toEqual({
    orientation: 'flat',
    shifted: 'even',
    terrain: [
      '.. wo .. .. .. .. .. ..',
      '.. wo .. .. .. wo .. ..',
      '.. wo .. .. .. wo .. ..',
      '.. .. .. .. .. wo .. ..',
      '.. .. .. .. .. .. .. ..',
    ],
    elevation: new Array(5).fill('0 0 0 0 0 0 0 1'),
    roads: [{ path: '2,0 2,1 2,2' }, { path: '6,1 6,2 6,3' }],
    edges: [
      { kind: 'wall', between: '2,0/1,1' },
      { kind: 'wall', between: '6,1/5,2' },
      { kind: 'stream', between: '3,4/3,3' },
    ],
    obstacles: [{ kind: 'traps', at: '2,1 6,2', side: 'red' }],
    names: { '1,4': 'Mill' },
  });
});

test('fault 18: an enclosed zone can be clicked and named, and zones are painted, merged and split', async ({
  launch,
  folder,
}) => {
  const { window, page, designer, take, size } = await start(launch);
  await size(5, 3);
  await window.button('Create').click();
  await designer.open('Zones');
  await designer.field('Hexes in a zone').fill('15');
  await designer.press('Divide the whole map');
  await take('New zone');
  await designer.click('1,1', '4,0');
  await take('Extend');
  await designer.drag('4,0', '4,2');
  await take('Name');
  await designer.click('1,1');
  await expect(designer.field('Name on the map')).toBeFocused();
  await page.keyboard.type('Keep');
  await designer.field('Key').fill('keep');
  await expectAccessible(window);
  await take('Merge');
  await designer.drag('4,1', '3,1');
  await take('Split');
  await designer.drag(['2,0', '2,0', '4,0'], ['3,2', '3,2', '1,2']);
  const { zones, names } = (await designer.save(join(folder, 'zones.sandtable'))).map;
  expect(names).toEqual({ keep: 'Keep' });
  expect(zones).toEqual([
    'open3 open3 open3 open2 open2',
    'open3 keep open3 open2 open2',
    'open3 open3 open3 open2 open2',
  ]);
});

test('a generated map is the one that its seed gives', async ({ launch, folder }) => {
  const { window, page, designer, take, size } = await start(launch);
  await take('Battalions', 'River plain', 'Pointed top', 'Even');
  await size(14, 9);
  await expectAccessible(window);
  await expectAllInReach(window);
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('12');
  await page.keyboard.press('Enter');
  const layout = { columns: 14, rows: 9, orientation: 'pointy', shifted: 'even' } as const;
  const { ruleset, map } = await designer.save(join(folder, 'plain.sandtable'));
  const { roads, ...wanted } = generateMap({ landscape: 'river-plain', scale: 'hexes', seed: 12, layout });
  expect([ruleset, map]).toMatchObject(['battalions', { ...wanted, roads: roads.map(({ path }) => ({ path })) }]);
});

test('a road that a file gets wrong is mended as text', async ({ launch, folder }) => {
  const file = join(folder, 'gap.sandtable');
  const map = { orientation: 'flat', shifted: 'odd', terrain: ['.. .. ..'], roads: [{ path: '0,0 2,0' }] };
  const sides = ['blue', 'red'].map((id) => ({ id, name: id }));
  const heading = { format: 'sandtable-scenario', version: 1, ruleset: 'zones', title: 'Gap', turns: 1 };
  writeFileSync(file, JSON.stringify({ ...heading, map, sides }));
  const window = await launch(file);
  await window.page
    .getByRole('dialog')
    .getByRole('button', { name: /editor/i })
    .click();
  const designer = new Designer(window);
  await designer.field('Roads · 1').selectText();
  await window.page.keyboard.type('0,0 1,0 2,0\n');
  await expect(designer.field('Roads · 1')).toHaveCount(0);
  expect((await designer.save(join(folder, 'mended.sandtable'))).map.roads).toMatchObject([{ path: '0,0 1,0 2,0' }]);
});
