import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { ROOT, test } from './window.ts';

const MAP = ['Xu,Xu,Xu,Xu,Xu', 'Xu,Gg,Zz,Ww,Xu', 'Xu,Zz,Gg^Fp,Gg,Xu', 'Xu,Xu,Xu,Xu,Xu'].join('\n');

/** Only a file that the browser was given by its path has one to tell the preload script. */
async function drop(page, file) {
  const input = await page.evaluateHandle(() => Object.assign(document.createElement('input'), { type: 'file' }));
  await input.setInputFiles(file);
  await input.evaluate(({ files }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(files[0]);
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
}

test('a dropped map is corrected, opens in the editor, and exports alike at any zoom (fault 21)', async ({
  launch,
  folder,
}) => {
  const [map, table] = [join(folder, 'Île #1.map'), join(folder, 'tiles.mapping')];
  writeFileSync(map, MAP);
  const window = await launch(join(ROOT, 'maps', 'zones', 'first-battle.json'));
  const { page } = window;
  await window.resize(1280, 720);
  await page.locator('.briefing').waitFor();

  await drop(page, map);
  const dialog = page.getByRole('dialog', { name: 'Import Île #1.map' });
  await expect(dialog.locator('tbody tr').first()).toContainText(/^Zz\s*2.*Unknown$/);
  await expect(dialog.getByRole('status')).toContainText('One tile is unknown');
  await expectAccessible(window);
  await expectAllInReach(window);
  await dialog.getByLabel('Terrain: Zz').selectOption('marsh');
  await window.answerDialogs({ file: table });
  await window.button('Save this table').click();
  await expect(dialog.getByRole('status')).toHaveText(/^[^.]*tiles\.mapping\.?$/);
  await window.button('Go back').click();

  await window.answerDialogs({ file: map });
  await window.menu('import');
  await dialog.waitFor();
  await window.answerDialogs({ file: table });
  await window.button('Use a saved table').click();
  await expect(dialog.getByLabel('Terrain: Zz')).toHaveValue('marsh');
  await dialog.getByRole('radio', { name: 'Battalions' }).check();
  await window.button('Open in the editor').click();
  await expect(page.locator('.top-bar h1')).toHaveText('Île #1');
  expect(await window.save(join(folder, 'isle.sandtable'))).toMatchObject({
    ruleset: 'battalions',
    map: { terrain: ['.. ma wa', 'ma fo ..'] },
  });

  const exported = async (name) => {
    await window.menu('export');
    await page.getByLabel('Map as a picture').check();
    await window.answerDialogs({ file: join(folder, name) });
    await window.button('Export…').click();
    await expect(page.locator('.toast')).toHaveText(`Exported as ${name}`, { timeout: 30_000 });
    return readFileSync(join(folder, name));
  };
  const fitted = await exported('fitted.png');
  await window.menu('zoomIn');
  await window.menu('zoomIn');
  expect(fitted.readUInt32BE(16)).toBe(484);
  expect((await exported('zoomed.png')).equals(fitted)).toBe(true);
});
