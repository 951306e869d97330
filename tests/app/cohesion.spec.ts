import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { formation } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';
import { scenarioData } from '../support/sketch.ts';
import { isOver } from './novice.ts';
import { sandtable, test } from './window.ts';

const marked = ({ page }, mark) => page.locator(`.map-legend [data-marks~="${mark}"]`);
const lit = ({ page }) => page.locator('.map-legend [data-place]');
const hex = ({ page }, label) => page.locator(`.map-legend [data-place][data-hex="${label}"]`);
const offered = ({ page }, name) => page.locator('.action-bar').getByRole('button', { name });

/** Clicks a glowing unit and then a ringed enemy, and takes the first thing on offer. False if it has no target. */
async function strike(window, unit, verb) {
  // The only unit that could act is in hand already.
  if (await unit.count()) await window.clickOnMap(unit);
  if ((await marked(window, 'target').count()) === 0) return false;
  await window.clickOnMap(marked(window, 'target').first());
  await expect(window.page.locator('.offer-menu')).toContainText(/\d+%/);
  await window.press(verb);
  return true;
}

/** One unit marks an assault. */
async function mark(window) {
  await strike(window, marked(window, 'ready').first(), /^Mark/);
  if (await offered(window, 'On to the moves').count()) await window.press('On to the moves');
}

/** A marked unit goes in, or else a battery fires. */
async function move(window, done) {
  const [next] = await marked(window, 'ready')
    .filter({ hasText: /Assault|Battery/ })
    .filter({ hasNotText: new RegExp([...done, '^$'].join('|')) })
    .all();
  if (next) {
    done.add(await next.getAttribute('data-counter'));
    return strike(window, next, /^(Go in|Charge|Fire on)/);
  }
  done.clear();
  await window.press('End the moves');
}

async function fallBack(window) {
  await window.clickOnMap(lit(window).first());
  if (await window.page.locator('.offer-menu').count()) await window.press('Fall back here');
}

test('Goito is played by mouse to its result, with activations, fire, assaults and reactions', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  await window.button(/Goito/).click();
  await window.begin({ seed: 1 });
  await window.prefer({ 'Warn me when I would leave units unused': false });
  await window.press('Ready');
  const done = new Set();
  while (!(await isOver(window))) {
    if (await window.page.locator('.dispatch').count()) await window.press('Close');
    const [prompt, buttons] = [await window.prompt.innerText(), (await offered(window, /./).allInnerTexts()).join()];
    if (/Assaults are marked|to mark an assault/.test(prompt)) await mark(window);
    else if (buttons.includes('End the moves')) await move(window, done);
    else if (prompt.includes('lost the assault')) await fallBack(window);
    else await window.press(/^(Activate|Fire|Countercharge|Stand|All |Fight them all|Recover a level)/);
  }

  const file = join(folder, 'goito.battle');
  const { answers, events } = await window.save(file);
  const verbs = answers.filter(({ side }) => side === 0).map(({ action }) => action.verb);
  expect(verbs).toEqual(expect.arrayContaining(['activate', 'assault', 'close', 'fire', 'volley', 'retreat']));
  expect(events.map(({ key }) => key)).toEqual(
    expect.arrayContaining(['roll.personal', 'roll.assault', 'act.recover']),
  );
  expect(sandtable('replay', file).finished).toBe(true);
});

test('a formation marches as one, and a personal initiative lights only the moves that obey it', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'march.sandtable');
  const paved = Object.fromEntries(Array.from({ length: 22 }, (_, column) => [`${column},2`, 'open+road']));
  const sketch = {
    ruleset: 'cohesion',
    ground: plain(22, 5, paved),
    blue: formation('1,2', { first: { at: '3,2' }, second: { at: '2,2', status: 'disordered' } }, { command: 5 }),
    red: { foe: { at: '21,2', plan: { do: 'hold' } } },
  };
  writeFileSync(file, JSON.stringify(scenarioData(sketch)));
  const window = await launch(file);
  await window.begin({ seed: 20 });
  await expect(offered(window, /^Activate boss/)).toContainText(/1 unit would not recover.*83%/s);
  await window.clickOnMap(window.counter('first'));
  await window.press(/^Activate boss/);
  await expect(window.page.locator('.top-bar')).toContainText('boss');
  await window.press('Move the whole formation');
  await window.press(/^All form column/);
  await window.clickOnMap(hex(window, '11,2'));
  await expect(window.counter('first')).toHaveAttribute('data-hex', '11,2');
  await expect(window.counter('second')).toHaveAttribute('data-hex', '10,2');
  await expect(window.counter('second')).toContainText(/Disordered, March column/);
  await window.press('End the moves');

  await window.press(/^Activate boss/);
  await expect(window.page.locator('.top-bar')).toContainText('boss: Retreat');
  await expect(window.prompt).toContainText('must get 2 hexes further from the enemy, or surrender. 2 have yet to');
  await expect(offered(window, 'End the moves')).toHaveCount(0);
  await window.clickOnMap(window.counter('first'));
  await expect(window.prompt).toContainText('at least 12 hexes from the enemy');
  await expect([await hex(window, '10,2').count(), await hex(window, '9,2').count()]).toEqual([0, 1]);
  await window.press('All retreat');
  await expect(window.counter('first')).toHaveAttribute('data-hex', '9,2');
  await expect(offered(window, 'End the moves')).toHaveCount(1);
});
