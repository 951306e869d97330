import { expect } from '@playwright/test';
import { AS_SHIPPED } from '../app/electron.ts';
import { test } from '../app/window.ts';
import { drawnFrames, settle } from './frames.ts';
import { report } from './report.ts';
import { quantile } from './timing.ts';
import { vastBattle } from './vast-battle.ts';

/** Presses of the zoom key that take the whole map to a view in which a counter can be read. */
const CLOSE_UP = 6;
const SECONDS = { pan: 2, zoom: 2, animate: 4, idle: 1.5 };

const watch = ({ page }, gesture) => page.evaluate(drawnFrames, { gesture, ms: SECONDS[gesture] * 1000 });

async function rateOf(window, gesture, view) {
  const frames = await watch(window, gesture);
  expect(frames.length).toBeGreaterThan(0);
  const [late, longest] = [0.95, 1].map((share) => Math.round(quantile(frames, share)));
  return {
    work: `${gesture[0].toUpperCase()}${gesture.slice(1)} ${view}`,
    figure: (1000 * frames.length) / frames.reduce((sum, ms) => sum + ms),
    unit: 'frames/s',
    target: { atLeast: 30 },
    note: `200 units; ${frames.length} frames, 95% within ${late} ms, all within ${longest}`,
  };
}

// One ruleset of single hexes, and one of zones.
for (const ruleset of ['cohesion', 'zones'])
  test(`a map of 100 x 100 with 200 units, under ${ruleset}`, async ({ launch, folder }) => {
    const window = await launch(vastBattle(folder, ruleset), { flags: AS_SHIPPED });
    await window.resize(1440, 860);
    await window.begin({ seed: 1, seats: ['Computer', 'Computer'], speed: null });
    await window.button('Pause').click();
    await expect(window.page.locator('.map-legend [data-counter]')).toHaveCount(200);
    const rows = [];
    for (const [zooms, name] of [
      [0, 'whole'],
      [CLOSE_UP, 'close'],
    ]) {
      const view = `100 x 100, ${ruleset}, ${name}`;
      for (let zoom = 0; zoom < zooms; zoom++) await window.menu('zoomIn');
      for (const gesture of ['zoom', 'pan']) {
        await settle(window);
        rows.push(await rateOf(window, gesture, view));
      }
      await settle(window);
      await window.button('Go on').click();
      rows.push(await rateOf(window, 'animate', view));
      await window.button('Pause').click();
    }
    await window.page.waitForTimeout(1000);
    await settle(window);
    const draws = (await watch(window, 'idle')).length;
    const note = `in ${SECONDS.idle} s`;
    report([...rows, { work: `Idle, ${ruleset}`, figure: draws, unit: 'draws', target: { atMost: 0 }, note }]);
  });
