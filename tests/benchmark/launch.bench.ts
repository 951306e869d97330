import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { commandOf } from '../app/electron.ts';
import { ROOT, test } from '../app/window.ts';
import { report } from './report.ts';
import { median } from './timing.ts';

const LAUNCHES = 5;
/** Nothing attaches to an app for this long, since a debugger would slow it. */
const LEFT_ALONE_MS = 1500;

/** One window, as large as the app's. Its page has a single letter, since the browser does not time the painting of nothing. */
const EMPTY_APP = {
  'package.json': '{ "name": "empty", "main": "main.cjs" }',
  'index.html': '<!doctype html><main>.</main>',
  'main.cjs': `const { app, BrowserWindow } = require('electron');
    app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'));`,
};

/** Runs in the page. When its first content reached the screen, by the wall clock. */
const firstPainted = () =>
  new Promise((done) =>
    new PerformanceObserver((entries) => {
      const [paint] = entries.getEntriesByName('first-contentful-paint');
      if (paint) done(performance.timeOrigin + paint.startTime);
    }).observe({ type: 'paint', buffered: true }),
  );

/** Milliseconds from starting the process. The app's page is empty until it has the whole start screen. */
async function timeLaunch(folder, profile, content) {
  const { executablePath, args, env } = commandOf(profile, null, { folder, flags: ['--remote-debugging-port=0'] });
  const start = Date.now();
  const app = spawn(executablePath, args, { env });
  const ended = once(app, 'exit');
  try {
    let said = '';
    app.stderr.on('data', (text) => (said += text));
    await setTimeout(LEFT_ALONE_MS);
    await expect.poll(() => said).toMatch(/ws:\S+\s/);
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(said)[0])).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.locator(content).first().waitFor();
    return (await page.evaluate(firstPainted)) - start;
  } finally {
    app.kill();
    await ended;
  }
}

test('launching, against an empty window', async ({ folder }) => {
  const empty = join(folder, 'empty');
  mkdirSync(empty);
  for (const [name, text] of Object.entries(EMPTY_APP)) writeFileSync(join(empty, name), text);
  const [ours, baseline] = [[], []];
  for (let launch = 0; launch <= LAUNCHES; launch++) {
    baseline.push(await timeLaunch(empty, join(folder, 'empty-profile'), 'main'));
    ours.push(await timeLaunch(ROOT, join(folder, 'profile'), '.start .scenario'));
  }
  const [first, firstBaseline] = [ours.shift(), baseline.shift()].map(Math.round);
  report([
    {
      work: 'Launch to the start screen',
      figure: median(ours),
      unit: 'ms',
      baseline: median(baseline),
      target: { atMost: 2 },
      note: `an empty window; medians of ${LAUNCHES}; with a new profile ${first} and ${firstBaseline} ms`,
    },
  ]);
});
