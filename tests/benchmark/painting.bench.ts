import { Designer } from '../app/designer.ts';
import { AS_SHIPPED } from '../app/electron.ts';
import { test } from '../app/window.ts';
import { settle } from './frames.ts';
import { report } from './report.ts';
import { median, quantile } from './timing.ts';

const FRAMES = 120;

/** Runs in the page. Drags across the map at a steady pace, a step a frame, and gives the time that each frame took. */
async function frameTimes({ frames, button }) {
  const canvas = document.querySelector('.map canvas');
  const { left, top, width, height } = canvas.getBoundingClientRect();
  canvas.setPointerCapture = () => {};
  const point = (type, share) => {
    const [clientX, clientY] = [left + width * (0.25 + share / 2), top + height * (0.5 + Math.sin(share * 9) / 4)];
    canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, button, isPrimary: true }));
  };
  const times = async (count, each) => {
    const taken = [];
    for (let frame = 1, last = await new Promise(requestAnimationFrame); frame <= count; frame++) {
      each(frame / count);
      await new Promise(requestAnimationFrame);
      taken.push(performance.now() - last);
      last = performance.now();
    }
    return taken;
  };
  point('pointerdown', 0);
  const dragging = await times(frames, (share) => point('pointermove', share));
  return { dragging, after: await times(frames / 2, (share) => share * frames === 2 && point('pointerup', 1)) };
}

test('painting, against panning the same view', async ({ launch }) => {
  const window = await launch(undefined, { flags: AS_SHIPPED });
  const { page } = window;
  const designer = new Designer(window);
  await window.resize(1440, 860);
  const rows = [];
  for (const [ruleset, columns, zooms] of [
    ['Zones', 100, 0],
    ['Zones', 100, 6],
    ['Battalions', 100, 4],
  ]) {
    await window.answerDialogs({});
    await page.locator('main').waitFor();
    await window.menu('design');
    const dialog = page.getByRole('dialog');
    for (const name of [ruleset, 'Bocage']) await dialog.getByRole('radio', { name }).check();
    for (const [name, value] of Object.entries({ Seed: 1, Columns: columns, Rows: columns }))
      await dialog.getByRole('spinbutton', { name }).fill(String(value));
    await window.button('Create').click();
    await dialog.waitFor({ state: 'detached' });
    await page.waitForTimeout(1000);
    await designer.ready();
    await designer.panel.getByRole('radio', { name: '5', exact: true }).check();
    for (let zoom = 0; zoom < zooms; zoom++) await window.menu('zoomIn');
    await settle(window);
    const painting = await page.evaluate(frameTimes, { frames: FRAMES, button: 0 });
    const panning = await page.evaluate(frameTimes, { frames: FRAMES, button: 2 });
    const [late, longest] = [quantile(painting.dragging, 0.95), Math.max(...painting.after)].map(Math.round);
    rows.push({
      work: `Paint ${columns} x ${columns}, ${ruleset.toLowerCase()}, ${zooms ? 'close' : 'whole'}`,
      figure: median(painting.dragging),
      unit: 'ms a frame',
      baseline: median(panning.dragging),
      target: { atMost: 2 },
      note: `panning the same view; 95% within ${late} ms; the longest after release ${longest}`,
    });
  }
  report(rows);
});
