import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { Designer } from './designer.ts';
import { listed, ROOT, test } from './window.ts';

const FIRST = join(ROOT, 'maps', 'zones', 'first-battle.json');

/** Opens a scenario's file in the editor, as a copy if it is a shipped one. */
async function edit(window, file) {
  await window.page.locator('main').waitFor();
  await window.answerDialogs({ file });
  await window.menu('open');
  await window.button(/^Edit/).click();
  if (!file.startsWith(ROOT)) await window.button('Open in the editor').click();
  const designer = new Designer(window);
  await designer.ready();
  return designer;
}

/** Open ground for battalions, with one enemy on it. */
function bareField(folder) {
  const file = join(folder, 'bare.sandtable');
  const sides = ['blue', 'red'].map((id) => ({
    id,
    name: id,
    ...(id === 'red' && { units: [{ id: 'foe', at: '6,4' }] }),
  }));
  const map = { orientation: 'flat', shifted: 'odd', terrain: Array(5).fill('.. .. .. .. .. .. ..') };
  writeFileSync(
    file,
    JSON.stringify({
      format: 'sandtable-scenario',
      version: 1,
      ruleset: 'battalions',
      title: 'Bare',
      turns: 3,
      map,
      sides,
    }),
  );
  return file;
}

/** Runs in the page. Goes through every tab, unit, set-up and trigger, and gives the path of each control that it finds. */
async function pathsOnScreen() {
  const found = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const after = async (click) => {
    click();
    await Promise.resolve();
  };
  const note = (prefix) => {
    for (const row of all('.panel :is(.row, .figure, label)[data-path]')) found.add(prefix + row.dataset.path);
  };
  const eachOf = async (selector, prefix) => {
    // The list makes way for the first one's form, but its buttons still answer.
    for (const button of all(selector)) {
      await after(() => button.click());
      note(prefix);
    }
    await after(() => all('.selection-bar button')[0]?.click());
  };
  const showSetUp = (index) =>
    after(() => {
      const [menu] = all('.set-ups select');
      menu.selectedIndex = index;
      menu.dispatchEvent(new Event('change'));
    });
  for (const tab of all('[role=tab]')) {
    await after(() => tab.click());
    note('');
    await eachOf('.trigger-list button', '');
    for (const side of all('.sided input').keys()) {
      await after(() => all('.sided input')[side].click());
      note('');
      for (const setUp of all('.set-ups option').keys()) {
        await showSetUp(setUp);
        note('');
        await eachOf('.unit-roll button', setUp > 0 ? `${side}.${setUp - 1}:` : '');
      }
    }
  }
  return [...found];
}

const isBranch = (value) => typeof value === 'object' && value !== null;
const leavesOf = (value, path = []) =>
  isBranch(value) ? Object.entries(value).flatMap(([name, part]) => leavesOf(part, [...path, name])) : [path];

/** The path of the control for a value of a file. An alternative's change is made on its unit's own form. */
function controlFor(file, path) {
  if (path[2] !== 'alternatives' || path[4] !== 'units') return path.join('.');
  const { id } = file.sides[path[1]].alternatives[path[3]].units[path[5]];
  const valueAt = (place) => place.reduce((node, part) => node[part], file);
  const home = leavesOf(file).find(
    (leaf) => leaf.at(-3) === 'units' && leaf[2] !== 'alternatives' && leaf.at(-1) === 'id' && valueAt(leaf) === id,
  );
  return `${path[1]}.${path[3]}:${[...home.slice(0, -1), ...path.slice(6).filter((part) => part !== 'set')].join('.')}`;
}

/** The map has tools instead of forms, and an effect's kind is chosen when it is added. */
const hasNoForm = (path) =>
  ['format', 'version', 'ruleset', 'map'].includes(path[0]) || (path.at(-3) === 'effects' && path.at(-1) === 'do');

test('every value in every shipped scenario has its control, and looking at them all changes nothing', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  for (const { id, file } of listed()) {
    const designer = await edit(window, file);
    const controls = await window.page.evaluate(pathsOnScreen);
    const source = JSON.parse(readFileSync(file, 'utf8'));
    const wanted = leavesOf(source)
      .filter((path) => !hasNoForm(path))
      .map((path) => controlFor(source, path));
    expect(
      wanted.filter((path) => !controls.some((control) => `${path}.`.startsWith(`${control}.`))),
      id,
    ).toEqual([]);
    expect(await designer.save(join(folder, `${id.replace('/', ' ')}.sandtable`))).toEqual(source);
    await expect(window.page.locator('.editor')).not.toContainText(/\[\w+\.[\w.-]+\]/);
  }
});

test('a slip is found at once, a click leads to it, and the work can be saved, tried out and undone', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const { page } = window;
  const designer = await edit(window, FIRST);
  const status = page.locator('.checks > button');
  await designer.open('Forces');
  await page.getByRole('radio', { name: 'Germans' }).check();
  await designer.place('Tank', '0,0');
  await designer.press(/^Tank West/);
  await designer.field('Name').fill('<b>Tiger</b>');
  await designer.drag('selected', '9,1');
  await expect(status).toHaveText('1 error');

  await designer.open('Briefing');
  await window.button('Play from here').click();
  await page.getByRole('dialog').getByRole('button', { name: '<b>Tiger</b>' }).click();
  await expect(designer.panel.getByRole('heading', { name: '<b>Tiger</b>' })).toBeVisible();
  await expect(designer.panel.getByRole('button', { name: /^Place/ })).toBeFocused();
  await expect(designer.panel.locator('.flaw')).toContainText('road');
  const file = join(folder, 'unfinished.sandtable');
  await designer.save(file);

  await window.menu('undo');
  await expect(status).toHaveText('Ready to play');
  await window.menu('play');
  await window.button('Begin the battle').click();
  await expect(window.counter('<b>Tiger</b>')).toBeAttached();
  await window.button('Back to the editor').click();
  await designer.ready();
  await window.menu('redo');
  await expect(status).toHaveText('1 error');
  await window.menu('leave');
  await expect(page.locator('.own')).toContainText('Not ready to play');
});

test('changes are asked about before the window closes, and recovered after a crash', async ({ launch }) => {
  const window = await launch();
  const designer = await edit(window, FIRST);
  await designer.open('Victory');
  await designer.field('Turns').fill('11');
  await designer.ready();
  await window.answerDialogs({ button: 2 });
  await window.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect(designer.field('Turns')).toHaveValue('11');
  const closed = window.page.waitForEvent('close');
  await window.inMain(({ app }) => void setTimeout(() => app.exit(1)));
  await closed;

  const again = await launch();
  await again.button(/Recover Crossroads Farm/).click();
  const recovered = new Designer(again);
  await recovered.open('Victory');
  await expect(recovered.field('Turns')).toHaveValue('11');
});

test('a brigade is laid out, turned and given another set-up by keys alone, on screens that all can read and reach', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const { page } = window;
  await window.resize(1280, 720);
  const designer = await edit(window, bareField(folder));
  const keys = async (...names) => {
    for (const name of names) {
      await page.keyboard.press(name);
      await designer.ready();
    }
  };
  await designer.open('Forces');
  await designer.panel.getByRole('button', { name: 'Battalion', exact: true }).focus();
  await keys('Enter', 'ArrowLeft', 'Enter', 'Escape', 'Enter', 'r');
  await designer.panel.getByRole('button', { name: 'All units' }).press('Enter');
  await designer.panel.getByRole('button', { name: /^Add an alternative/ }).press('Enter');
  await page.locator('.map').focus();
  await keys('Space', 'ArrowUp', 'ArrowUp', 'Space');
  await expectAccessible(window);
  const [blue] = (await designer.save(join(folder, 'keys.sandtable'))).sides;
  expect(blue).toMatchObject({
    units: [{ at: '3,2', facing: 'south-east' }],
    alternatives: [{ units: [{ id: 'line', at: '3,0' }] }],
  });

  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await expectAccessible(window);
    await expectAllInReach(window);
  }
});

test('the obvious gestures do what is meant', async ({ launch, folder }) => {
  const window = await launch();
  const { page } = window;
  const designer = await edit(window, bareField(folder));
  const boxed = async (from, to) => {
    await page.keyboard.down('Shift');
    await designer.drag(from, to);
    await page.keyboard.up('Shift');
  };
  await designer.open('Forces');
  await designer.place('Brigadier', '1,2');
  await designer.place('Battalion', '2,1', '2,3');
  await boxed('0,0', '3,4');
  await designer.choose('Commander', 'Brigadier');
  await designer.choose('Cohesion', 'Superior');
  await designer.open('Plans');
  await designer.drag('1,2', '5,1');

  await designer.open('Victory');
  for (const hex of ['3,0', '4,0', '5,0']) {
    await designer.press('Add an objective');
    await designer.click(hex);
  }
  await designer.panel
    .getByRole('button', { name: /^Where/ })
    .nth(1)
    .click();
  await designer.press(/^Remove/);
  await designer.click('3,3');

  await designer.open('Sides');
  await designer.press('Add a deployment area');
  await page.mouse.move(...(await designer.pointOf('2,0')));
  await page.mouse.down();
  await page.mouse.move(...(await designer.pointOf('2,4')));
  await page.mouse.up();

  await designer.open('Triggers');
  await designer.press('Add a trigger');
  await expect(designer.panel).toBeFocused();
  await designer.field('Name').fill('Help Comes');
  const { sides, victory, triggers } = await designer.save(join(folder, 'meant.sandtable'));
  const battalion = { commander: 'brigadier', cohesion: 'superior', plan: [{ do: 'advance', at: '5,1' }] };
  expect(sides[0].units).toEqual([
    { id: 'brigadier', name: 'Brigadier', at: '1,2', type: 'brigadier' },
    { id: 'line', name: 'Battalion', at: '2,1', ...battalion },
    { id: 'line2', name: 'Battalion 2', at: '2,3', ...battalion },
  ]);
  expect(victory.objectives.map(({ at }) => at)).toEqual(['4,0', '5,0']);
  expect([sides[0].deployment, triggers[0].id]).toEqual([[{ at: '2,0 2,1 2,2 2,3 2,4' }], 'help comes']);
});
