import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { loadScenario } from '../../src/scenario/library.ts';
import { Designer } from './designer.ts';
import { finish } from './novice.ts';
import { test } from './window.ts';

/** A sketch map, as if scanned: a wood on a sheet. */
const sketch = (page) =>
  page.evaluate(() => {
    const context = Object.assign(document.createElement('canvas'), { width: 600, height: 270 }).getContext('2d');
    context.fillStyle = '#f2e8c8';
    context.fillRect(0, 0, 600, 270);
    context.fillStyle = '#4d7a3a';
    context.fillRect(90, 35, 40, 130);
    return context.canvas.toDataURL('image/png').split(',')[1];
  });

test('a scenario is made from nothing by mouse, sent as one file, and played to its end by a friend', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const { page } = window;
  const designer = new Designer(window);
  const take = (name) => page.getByRole('radio', { name, exact: true }).last().check();
  await window.resize(1280, 720);
  await window.button('New scenario').click();
  await page.getByRole('spinbutton', { name: 'Columns' }).fill('24');
  await page.getByRole('spinbutton', { name: 'Rows' }).fill('9');
  await window.button('Create').click();

  await designer.open('Picture');
  const buffer = Buffer.from(await sketch(page), 'base64');
  await page.locator('[type=file]').setInputFiles({ name: 'sketch.png', mimeType: 'image/png', buffer });
  await expect(designer.panel.getByRole('button', { name: /^Match/ })).toBeVisible();

  await designer.open('Ground');
  await designer.drag('4,1', '4,4');
  await take('Wooden houses');
  await designer.click('1,0');
  await take('Roads');
  await designer.drag('0,1', '23,1');

  await designer.open('Zones');
  await designer.press('Divide the whole map');
  await take('Name');
  for (const [hex, name] of Object.entries({ '1,0': 'Mill', '14,1': 'Meadow' })) {
    await designer.click(hex);
    await designer.field('Name on the map').fill(name);
  }

  await designer.open('Forces');
  await designer.place('Squad', '1,0');
  await designer.press(/^Squad Mill/);
  await designer.field('Name').fill('Home Guard');
  await designer.choose('Weapon', 'Unarmed');
  await designer.choose('Symbol', 'Agent');
  await designer.press('Keep in My units');
  await designer.press(/All units/);
  await expect(designer.panel.locator('.palette').last()).toHaveText('Home Guard');
  await take('Red');
  await designer.place('Scouts', '23,0');

  // The short way to the objective is along the top of the map.
  await designer.open('Victory');
  await designer.field('Turns').fill('4');
  await designer.press('Add an objective');
  await designer.click('1,0');
  await designer.open('Plans');
  await designer.press(/^Scouts/);
  await designer.drag('selected', '23,8', '14,1');
  await expect(designer.panel).toContainText('Meadow');

  await designer.open('Triggers');
  await designer.press('Add a trigger');
  await designer.choose('Condition', 'An area is entered');
  await designer.choose('Who', 'Red');
  await designer.press(/^Area/);
  await designer.click('14,1');
  await designer.choose('Add an effect', 'Message');
  await designer.field('Text').fill('Footsteps <in> the meadow!');
  await designer.open('Briefing');
  await designer.field('Title').fill('The Long Way Round');
  await expect(page.locator('.checks')).toHaveText('Ready to play');

  const [saved, sent] = [join(folder, 'mine.sandtable'), join(folder, 'post', 'from a friend')];
  const { map, pictures, sides } = await designer.save(saved);
  expect(pictures[map.underlay.picture]).toMatch(/^data:image/);
  expect(map.terrain.map((row) => row.split(' ')[4])).toEqual(['..', 'wo', 'wo', 'wo', 'wo', '..', '..', '..', '..']);
  expect([map.roads.length, sides[0].units[0].symbol]).toEqual([1, 'agent']);
  await window.close();
  mkdirSync(join(folder, 'post'));
  copyFileSync(saved, sent);
  for (const gone of [saved, join(folder, 'profile')]) rmSync(gone, { recursive: true });

  const friend = await launch(sent, { env: { LANGUAGE: 'en' } });
  await expect(friend.page.getByRole('heading', { name: 'The Long Way Round' })).toBeVisible();
  await expect(friend.page.locator('body')).not.toContainText('Footsteps');
  await friend.page.getByLabel(/coach/i).uncheck();
  await friend.begin({ seed: 1 });
  await finish(friend);
  await expect(friend.log).toContainText('Footsteps <in> the meadow!');
  const { board } = loadScenario(sent).setup;
  const [bend, meadow] = [board.grid.at(23, 8), board.grid.at(14, 1)].map((hex) => board.spaceOf(hex));
  const { events } = await friend.save(join(folder, 'played.battle'));
  const march = events.flatMap(({ type, unit, at }) => (type === 'move' && unit === 1 ? at : []));
  // A waypoint is passed from the zone next to it.
  const passes = march.map((zone) => board.distance(zone, bend) <= 1);
  expect(passes.slice(1, march.indexOf(meadow))).toContain(true);
});
