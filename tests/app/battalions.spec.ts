import { join } from 'node:path';
import { expect } from '@playwright/test';
import { isOver } from './novice.ts';
import { sandtable, test } from './window.ts';

const marked = ({ page }, mark) => page.locator(`.map-legend [data-marks~="${mark}"]`);
const hex = ({ page }, label) => page.locator(`.map-legend [data-place][data-hex="${label}"]`);
const offered = ({ page }, name) => page.locator('.action-bar').getByRole('button', { name });
const namesOf = (entries) => entries.evaluateAll((all) => all.map(({ dataset }) => dataset.counter));
const hexesOf = (window, names) => Promise.all(names.map((name) => window.counter(name).getAttribute('data-hex')));
const BATTALIONS = ['1st Battalion', '2nd Battalion', '3rd Battalion'];

async function open(launch, title, options) {
  const window = await launch();
  await window.button(title).click();
  await window.begin(options);
  return window;
}

/** Each brigadier who can orders a charge on the first enemy in reach, and the others order a move. */
async function giveOrders(window) {
  const brigadiers = marked(window, 'ready').filter({ hasNotText: 'Facing' });
  for (const name of await namesOf(brigadiers)) {
    await window.clickOnMap(window.counter(name));
    const inReach = window.page.locator('.map-legend [data-counter][data-tone="attack"]');
    if (await inReach.count()) {
      await window.clickOnMap(inReach.first());
      await window.press(/^Brigade: Charge/);
    } else if (await offered(window, /^Brigade: Move/).count()) await window.press(/^Brigade: Move/);
    else await window.page.keyboard.press('Escape');
  }
  await window.press('Seal the orders');
}

/** Each brigade goes as near to the middle of the map as it can; the first deploys into line on turn 2. */
async function move(window) {
  const { page } = window;
  const map = await page.locator('.map').boundingBox();
  const deploys = /^Turn 2 /.test(await page.locator('.turn').innerText());
  const brigades = await offered(window, /^Brigade: /).allInnerTexts();
  for (const [index, name] of brigades.entries()) {
    await window.press(name);
    if (deploys && index === 0) await window.press('All form line');
    const spot = await page.locator('.map-legend [data-place]').evaluateAll(
      (all, middle) => {
        const spots = all.map((entry) => entry.getBoundingClientRect());
        const free = spots.filter(({ x, y }) =>
          [...document.querySelectorAll('.map-legend [data-counter]')]
            .map((entry) => entry.getBoundingClientRect())
            .every((counter) => Math.hypot(counter.x - x, counter.y - y) > 20),
        );
        const far = ({ x, y }) => Math.hypot(x - middle.x, y - middle.y);
        return free.sort((a, b) => far(a) - far(b))[0]?.toJSON();
      },
      { x: map.x + map.width / 2, y: map.y + map.height / 2 },
    );
    if (spot) await page.mouse.click(spot.x, spot.y);
    await window.ready();
    if (await offered(window, 'Done').count()) await window.press('Done');
  }
  if (await offered(window, /^End all moves/).count()) await window.press(/^End all moves/);
}

/** One unit is aimed by hand, and the rest fire at will. */
async function fire(window) {
  if (await marked(window, 'ready').count()) await window.clickOnMap(marked(window, 'ready').first());
  await window.clickOnMap(marked(window, 'target').first());
  await expect(window.page.locator('.offer-menu')).toContainText(/\d+%/);
  await window.press(/^Fire on/);
  if (await offered(window, 'All fire').count()) await window.press('All fire');
}

test('Teugen-Hausen is played by mouse to its result, with orders, formations, fire and charges', async ({
  launch,
  folder,
}) => {
  const window = await open(launch, /Teugen-Hausen/, { seed: 1 });
  await window.press('Ready');
  const phases = { 'Seal the orders': giveOrders, 'End all moves': move, 'Cease fire': fire };
  while (!(await isOver(window))) {
    if (await window.page.locator('.dispatch').count()) await window.press('Close');
    const buttons = (await offered(window, /./).allInnerTexts()).join();
    const play = Object.entries(phases).find(([finish]) => buttons.includes(finish))?.[1];
    await (play ? play(window) : window.press(/^(Charge, with|Form square|Pursue)/));
  }

  const file = join(folder, 'teugen.battle');
  const { answers, events } = await window.save(file);
  const verbs = answers.filter(({ side }) => side === 0).map(({ action }) => action.verb);
  expect(verbs).toEqual(expect.arrayContaining(['order-charge', 'advance', 'deploy', 'spurt', 'fire']));
  expect(events.map(({ key }) => key)).toEqual(expect.arrayContaining(['roll.order', 'roll.impact', 'roll.fire']));
  expect(sandtable('replay', file).finished).toBe(true);
});

test('a brigade moves and wheels in its shape, and a unit moves, turns and forms square by itself', async ({
  launch,
}) => {
  const window = await open(launch, /^A charge with a reserve/, { seed: 1, speed: 'fast' });
  await window.press('Seal the orders');
  await window.press('Brigade: Brigadier');
  await window.page.keyboard.press('Escape');
  await expect(window.prompt).toContainText('Click a glowing unit');
  await window.press('Brigade: Brigadier');
  await window.hover(hex(window, '8,5'));
  await expect(window.page.locator('.ground-card')).toContainText('2 paces');
  await window.clickOnMap(hex(window, '8,5'));
  expect(await hexesOf(window, [...BATTALIONS, 'Brigadier'])).toEqual(['8,3', '8,5', '8,7', '6,4']);
  await window.press('Wheel right');
  expect(await hexesOf(window, BATTALIONS)).toEqual(['10,4', '8,5', '6,6']);
  for (const name of BATTALIONS) await expect(window.counter(name)).toContainText('Facing 5 o’clock');

  await window.clickOnMap(window.counter('2nd Battalion'));
  await window.press('Turn left');
  await window.clickOnMap(hex(window, '9,5'));
  await expect(window.page.getByRole('img', { name: 'Paces: 5 left' })).toBeVisible();
  await window.press('Form square');
  await expect(window.counter('2nd Battalion')).toContainText(/1006, Square, Facing 3 o’clock/);

  await expect(window.log).toContainText('at 1006');
  await window.prefer({ 'Hex numbers': 'As D12' });
  await expect(window.log).toContainText('at J6');
});

test('two players give their orders behind a curtain, and see each other’s only when both are sealed', async ({
  launch,
}) => {
  const window = await open(launch, /^A charge with a reserve/, {
    seed: 2,
    seats: ['Player', 'Player'],
    curtain: 'French',
  });
  const { page } = window;
  await window.clickOnMap(window.counter('3rd Battalion'));
  await window.clickOnMap(window.counter('Fusiliers'));
  await expect(page.locator('.offer-menu')).toContainText(/Wins the impact \d+%/);
  await window.press(/^Charge Fusiliers/);
  await expect(window.counter('3rd Battalion')).toContainText('Charge order');
  await offered(window, 'Seal the orders').click();

  await expect(page.locator('.curtain')).toContainText('Over to Austrians');
  await window.button('Show my side').click();
  await window.ready();
  await window.clickOnMap(window.counter('3rd Battalion'));
  await expect(page.locator('.unit-card')).toContainText('Move (brigade)');
  await expect(page.locator('.battle')).not.toContainText(/Charge order|New order|got the order/);
  await page.keyboard.press('Escape');
  await window.press('Seal the orders');
  await expect(window.log).toContainText('3rd Battalion got the order to charge Fusiliers.');
});
