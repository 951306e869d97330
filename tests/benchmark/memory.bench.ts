import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect } from '@playwright/test';
import { AS_SHIPPED } from '../app/electron.ts';
import { listed, test } from '../app/window.ts';
import { report } from './report.ts';
import { median } from './timing.ts';

const BATTLES = 20;
const SECONDS_OF_SEARCH = 8;

const treeOf = (pid) => [
  pid,
  ...readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [])
    .flatMap(treeOf),
];

/**
 * Megabytes, over a process and all that it has started. The proportional set counts a page that several share once; the
 * resident set counts it for each.
 */
function memoryOf(pid) {
  const rollups = treeOf(pid).map((one) => readFileSync(`/proc/${one}/smaps_rollup`, 'utf8'));
  const total = (field) => rollups.reduce((sum, text) => sum + Number(field.exec(text)[1]), 0) / 1024;
  return { proportional: total(/^Pss: +(\d+)/m), resident: total(/^Rss: +(\d+)/m) };
}

/** The shipped scenario with the largest file, played by two computers at a level. */
async function watchLargest(launch, level) {
  const [{ id, file }] = listed().toSorted((a, b) => statSync(b.file).size - statSync(a.file).size);
  const window = await launch(file, { flags: AS_SHIPPED, settings: { speed: 'instant' } });
  await window.resize(1440, 860);
  await window.begin({ seed: 1, seats: ['Computer', 'Computer'], level, speed: null });
  const samples = [];
  const sample = () => samples.push(memoryOf(window.app.process().pid));
  return { id, window, samples, sample };
}

function peakOf(work, samples) {
  const [figure, resident] = ['proportional', 'resident'].map((set) => Math.max(...samples.map((one) => one[set])));
  const note = `the greatest proportional set; resident sets add up to ${Math.round(resident)} MB`;
  return { work, figure, unit: 'MB', target: { atMost: 500 }, note };
}

test.skip(process.platform !== 'linux', 'Only Linux tells the proportional set.');

test('memory, over twenty battles', async ({ launch }) => {
  const { id, window, samples, sample } = await watchLargest(launch, 'scripted');
  const result = window.page.locator('dialog.result');
  for (let battle = 1; battle <= BATTLES; battle++) {
    if (battle > 1) await result.getByRole('button', { name: 'Play again' }).click();
    await expect(result).toHaveCount(0);
    await window.ready();
    await expect(result).toBeVisible();
    sample();
  }
  const usual = (some) => median(some.map(({ proportional }) => proportional));
  report([
    peakOf(`Memory, ${id}, ${BATTLES} battles`, samples),
    {
      work: 'Memory, after the last five',
      figure: usual(samples.slice(-5)),
      unit: 'MB',
      baseline: usual(samples.slice(0, 5)),
      target: { atMost: 1.1 },
      note: `after the first five; medians of ${samples.map(({ proportional }) => Math.round(proportional)).join(' ')}`,
    },
  ]);
});

test('memory, while the computer searches', async ({ launch }) => {
  const { id, window, samples, sample } = await watchLargest(launch, 'search');
  for (let second = 0; second < SECONDS_OF_SEARCH; second++) await window.page.waitForTimeout(1000).then(sample);
  report([peakOf(`Memory, ${id}, searching`, samples)]);
});
