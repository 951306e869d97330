import { expect } from '@playwright/test';
import { RULESETS } from '../../src/rules/registry.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { coloursOf } from '../../src/scenario/scenario.ts';
import { test } from './browser.ts';

/** Runs in the page. It counts what is drawn on the map's canvas through WebGL. */
function countDraws() {
  const { drawElements } = WebGL2RenderingContext.prototype;
  globalThis.draws = 0;
  WebGL2RenderingContext.prototype.drawElements = function (...terms) {
    if (this.canvas.closest?.('.map')) globalThis.draws++;
    drawElements.apply(this, terms);
  };
}

/** The red, green and blue of each pixel on screen in a square about a point. */
async function pixelsAbout(page, { x, y }, size) {
  const png = await page.screenshot({ clip: { x: x - size / 2, y: y - size / 2, width: size, height: size } });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const sheet = new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
    sheet.imageSmoothingEnabled = false;
    sheet.drawImage(image, 0, 0, 32, 32);
    const { data } = sheet.getImageData(0, 0, 32, 32);
    return Array.from({ length: 32 * 32 }, (_, pixel) => [...data.slice(4 * pixel, 4 * pixel + 3)]);
  }, png.toString('base64'));
}

const shareOf = (pixels, test) => pixels.filter(test).length / pixels.length;
const isNear = (colour) => (pixel) =>
  pixel.every((value, part) => Math.abs(value - Number.parseInt(colour.substr(1 + 2 * part, 2), 16)) < 30);

// In one worker, which may have to install Chromium, and then starts it once.
test.describe.configure({ mode: 'default' });

for (const { id } of RULESETS) {
  test(`a battle of ${id} is drawn and played under WebGL`, async ({ visit, page }) => {
    const { file, scenario } = shippedScenarios().find((shipped) => shipped.scenario.setup.ruleset.id === id);
    await page.addInitScript(countDraws);
    const window = await visit(file);
    await window.begin({ seed: 1 });
    await expect.poll(() => page.evaluate(() => globalThis.draws)).toBeGreaterThan(0);

    // The bare table is dark, and a sheet without its terrain would be of one colour.
    const { x, y, width, height } = await page.locator('.map').boundingBox();
    const counter = page.locator('.map-legend [data-marks~="ready"]').first();
    const { counter: name, side } = await counter.evaluate(({ dataset }) => ({ ...dataset }));
    await expect(async () => {
      const ground = await pixelsAbout(page, { x: x + width / 2, y: y + height / 2 }, 384);
      expect(shareOf(ground, ([red, green]) => red + green > 240)).toBeGreaterThan(0.6);
      expect(new Set(ground.map(String)).size).toBeGreaterThan(100);
      const face = await pixelsAbout(page, await counter.boundingBox(), 24);
      expect(shareOf(face, isNear(coloursOf(scenario)[side]))).toBeGreaterThan(0.05);
    }).toPass({ timeout: 20_000 });

    await window.clickOnMap(counter);
    await expect(page.getByRole('region', { name: 'Unit card' }).getByRole('heading')).toContainText(name);
    const before = await page.evaluate(() => globalThis.draws);
    await page.locator('.offer-menu, .action-bar').getByRole('button').first().click();
    await expect
      .poll(() => window.choices)
      .toContainEqual({ value: expect.objectContaining({ frames: expect.any(Array) }) });
    await expect.poll(() => page.evaluate(() => globalThis.draws)).toBeGreaterThan(before);
  });
}
