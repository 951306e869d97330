import { expect } from '@playwright/test';
import { survey as words } from '../../renderer/texts/survey.ts';
import { OVERLAYS } from '../../src/board/overlays.ts';
import { expectAccessible } from './audit.ts';
import { listed, test } from './window.ts';

const smallest = listed().filter((one, _, all) => one === all.find(({ ruleset }) => ruleset === one.ruleset));

/** Clicks the player's counters and takes the way on that is offered, until one of them is asked where to move. */
async function untilAMove(window) {
  const { page } = window;
  if (await window.button(/^Ready/).count()) await window.press(/^Ready/);
  const onward = page.locator('.map-pane, .action-bar').getByRole('button', { name: /^(Activate|Seal)/ });
  for (let tries = 0; tries < 12; tries++) {
    const ready = page.locator('.map-legend [data-marks~="ready"]');
    await window.clickOnMap(ready.nth(tries % (await ready.count())));
    if (await onward.count()) await window.press(/^(Activate|Seal)/);
    if (/lit (zone|hex|place)/.test(await window.prompt.innerText())) return;
  }
  throw new Error('No unit was asked to move');
}

async function lay(window, kind) {
  await window.page.locator('.overlay-menu').getByRole('button', { name: 'Overlays' }).click();
  await window.page
    .locator('.overlay-menu')
    .getByRole('button', { name: words.en[`overlay.${kind}`] })
    .click();
  await expect(window.page.locator('.overlay-legend h2')).toHaveText(words.en[`overlay.${kind}`]);
}

/** A few pixels from the middle of the map. */
async function glimpse({ page }) {
  const { x, y, width, height } = await page.locator('.map').boundingBox();
  const clip = { x: x + width / 2 - 90, y: y + height / 2 - 90, width: 180, height: 180 };
  return (await page.screenshot({ clip })).toString('base64');
}

/** How many frames the page asks for while the player does nothing. */
const framesWhileIdle = ({ page }) =>
  page.evaluate(async () => {
    const { requestAnimationFrame: request } = window;
    let frames = 0;
    window.requestAnimationFrame = (callback) => ++frames && request(callback);
    await new Promise((done) => setTimeout(done, 200));
    window.requestAnimationFrame = request;
    return frames;
  });

const holds = (box, { x, y }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

for (const { ruleset, title } of smallest) {
  test(`${ruleset}: moves are explained, and the ground can be studied`, async ({ launch }) => {
    const window = await launch(undefined, { settings: { numbering: 'digits' } });
    const { page } = window;
    const card = page.locator('.ground-card');
    const lit = page.locator('.map-legend [data-place]');
    const enemy = page.locator('.map-legend [data-counter][data-side="1"]').last();
    const own = page.locator('.map-legend [data-counter][data-side="0"]').first();
    await window.button(title).click();
    await window.begin({ seed: 1 });
    // The enemy is not on show until the set-up is over.
    if ((await enemy.count()) === 0) await window.press(/^Ready/);

    await test.step('an overlay about a unit asks for one, and follows the one that is looked at', async () => {
      await lay(window, 'reach');
      await expect(page.locator('.overlay-legend')).toContainText('Click a face-up counter');
      await window.ready();
      await window.clickOnMap(own);
      await expect(page.locator('.overlay-legend')).toContainText(await own.getAttribute('data-counter'));
      await window.hover(enemy);
      await expect(card.locator('.errand')).toHaveAttribute('data-when', 'never');
      await expect(card).toContainText(/Fire: .*(range|sight|front|infantry|weapon|limbered|commander|leader)/);
      await page.keyboard.press('Escape');
    });

    await test.step('a move on offer shows its working, and other ground why it is out of reach', async () => {
      await untilAMove(window);
      const shaded = () =>
        page
          .locator('.overlay-legend li')
          .evaluateAll((all) => all.reduce((sum, { dataset }) => sum + Number(dataset.spaces), 0));
      // A hex that can be charged is lit, but is not where a move ends.
      await expect.poll(shaded).toBe(await lit.and(page.locator(':not([data-tone="attack"])')).count());
      await window.hover(lit.first());
      await expect(card.locator('.errand')).toHaveAttribute('data-when', 'now');
      await expect(card.locator('.reckoning .origin').first()).toHaveText(/printed|inferred|added/);
      await expect(card.locator('header')).toContainText(/\d{4}/);
      const map = await page.locator('.map').boundingBox();
      for (const across of [0.2, 0.75]) {
        const point = { x: map.x + map.width * across, y: map.y + map.height * 0.88 };
        const before = await card.innerText();
        await page.mouse.move(point.x, point.y);
        await expect(card).not.toHaveText(before, { useInnerText: true });
        await expect(card.locator('.finding')).not.toBeEmpty();
        expect(holds(await card.boundingBox(), point)).toBe(false);
      }
    });

    await test.step('every overlay has a legend, and leaves the moves lit', async () => {
      const [moves, first] = [await lit.count(), await glimpse(window)];
      for (const kind of OVERLAYS.toReversed().filter((one) => one !== 'reach')) {
        await lay(window, kind);
        await expect(page.locator('.overlay-legend')).not.toContainText('[');
        if (['difficulty', 'cover', 'objectives'].includes(kind))
          await expect(page.locator('.overlay-legend li').first()).toBeVisible();
      }
      await expect.poll(() => glimpse(window)).not.toBe(first);
      await expect(lit).toHaveCount(moves);
    });

    await test.step('the sight tool takes the clicks, until Escape', async () => {
      const [report, prompt] = [page.locator('.sight-report'), await window.prompt.innerText()];
      await window.button('Line of sight').click();
      await expect(report).toContainText('Click the place to look from');
      await window.ready();
      await window.clickOnMap(own);
      await window.hover(enemy);
      await expect(report).toContainText(/(In|Out of) sight, at \d+/);
      await window.clickOnMap(enemy);
      await window.hover(own);
      await expect(report).toContainText(`to ${await enemy.getAttribute('data-at')}`);
      await expect(card).toBeVisible();
      await expectAccessible(window);
      await page.keyboard.press('Escape');
      await expect(report).toBeHidden();
      await expect(window.prompt).toHaveText(prompt, { useInnerText: true });
    });

    await test.step('the minimap shows while the map is zoomed, and moves the view', async () => {
      const minimap = window.button(/^Minimap/);
      await expect(minimap).toBeHidden();
      for (let times = 0; times < 3; times++) await window.button('Zoom in').click();
      await expect(minimap.locator('.unit')).toHaveCount(await page.locator('.map-legend [data-counter]').count());
      const left = async () => (await own.boundingBox()).x;
      const [start, box] = [await left(), await minimap.boundingBox()];
      await page.mouse.move(box.x + 4, box.y + box.height / 2);
      await page.mouse.down();
      await expect.poll(left).toBeGreaterThan(start);
      await page.mouse.move(box.x + box.width - 4, box.y + box.height / 2);
      await page.mouse.up();
      await expect.poll(left).toBeLessThan(start);
      const dragged = await left();
      await minimap.press('ArrowLeft');
      await expect.poll(left).toBeGreaterThan(dragged);
      await expect.poll(() => framesWhileIdle(window)).toBe(0);
      await window.button('Show the whole map').click();
      await expect(minimap).toBeHidden();
    });
  });
}
