import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './audit.ts';
import { Designer } from './designer.ts';
import { rowOfZones } from './small-maps.ts';
import { test } from './window.ts';

/** An EXIF segment that says: turn it a quarter clockwise. */
const ON_ITS_SIDE = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

/** A JPEG of one colour, as a camera held on its side would write it. */
async function photo(page, width, height, colour) {
  const url = await page.evaluate(
    ([width, height, colour]) => {
      const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
      context.fillStyle = colour;
      context.fillRect(0, 0, width, height);
      return context.canvas.toDataURL('image/jpeg');
    },
    [height, width, colour],
  );
  const bytes = Buffer.from(url.split(',')[1], 'base64');
  return Buffer.concat([bytes.subarray(0, 2), ON_ITS_SIDE, bytes.subarray(2)]);
}

/** Whether the map shows any of the two test colours, which its own art never uses. */
async function coloursOnMap(page) {
  const shot = await page.locator('.map').screenshot();
  return page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const has = (low) =>
      data.some(
        (_, at) => at % 4 === 0 && [0, 1, 2].every((one) => (one === low ? data[at + one] < 70 : data[at + one] > 230)),
      );
    return { magenta: has(1), cyan: has(0) };
  }, shot.toString('base64'));
}

test('a photo is aligned and becomes the map, and a unit keeps its picture', async ({ launch, folder }) => {
  const zones = { west: '..', mid: 'wo', east: '..' };
  const window = await launch(
    rowOfZones(folder, { zones, blue: [{ name: 'Maquis', at: 'west' }], red: [{ name: 'Post', at: 'east' }] }),
  );
  const { page } = window;
  const designer = new Designer(window);
  const choose = (buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  const expectOnMap = (magenta, cyan) => expect.poll(() => coloursOnMap(page)).toEqual({ magenta, cyan });
  await window.resize(1000, 700);
  await window.button(/^Edit/).click();
  await window.button('Open in the editor').click();
  await designer.open('Picture');

  const table = await photo(page, 5000, 2500, '#f0f');
  await choose(table.subarray(0, table.length / 2));
  await expect(page.locator('dialog')).toContainText('a.jpg is not a PNG, JPEG or WebP picture, or it is damaged.');
  await page.keyboard.press('Escape');
  await expect(page.locator('.file-state')).toHaveText('exercise.sandtable');

  await designer.open('Ground');
  await page.evaluate((base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'table.jpg'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, table.toString('base64'));
  await designer.press('Match two points');
  await designer.click('2,1', '0,1', '4,1', '4,1');
  await expect(designer.field('Width, in % of the map’s')).toHaveValue('200');
  await designer.drag('1,1', '3,1');
  await designer.field('Use it as the map in play').check();
  await designer.field('Number them as a printed map does').check();
  await designer.field('First column').fill('31');
  await page.mouse.move(...(await designer.pointOf('2,1')));
  await expect(page.locator('.status-line')).toContainText('3302 (2,1)');
  await expectAccessible(window);

  await designer.open('Forces');
  await designer.panel.locator('.unit-roll button').click();
  await choose(await photo(page, 300, 400, '#0ff'));
  await expectOnMap(true, true);
  await designer.press('Keep in My units');
  await designer.press('Remove the picture');
  await page.getByLabel('Show the picture').uncheck();
  await expectOnMap(false, false);
  await designer.press(/All units/);
  await designer.place('Maquis', '2,1');

  const file = join(folder, 'traced.sandtable');
  const { map, pictures, sides } = await designer.save(file);
  // It was fitted at 150,52 with a width of 386, doubled about 4,1, and dragged two columns.
  expect(map.underlay).toMatchObject({ x: expect.closeTo(180, -1), art: true });
  expect(map.underlay.width / map.underlay.height).toBeCloseTo(2);
  expect([Object.keys(pictures), sides[0].units.map(({ picture }) => picture)]).toEqual([
    ['map', 'maquis'],
    [undefined, 'maquis'],
  ]);
  const widthOf = async (src) => {
    const image = Object.assign(new Image(), { src });
    return image.decode().then(() => image.width);
  };
  expect(await page.evaluate(widthOf, pictures.map)).toBe(4096);

  await window.button('Play from here').click();
  await window.button(/^Begin/).click();
  await window.ready();
  await expectOnMap(true, true);
});
