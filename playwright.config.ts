import { defineConfig } from '@playwright/test';
import { BUNDLED, bundleTests } from './tests/app/bundle.ts';

// Each worker reads this file too.
if (process.env.TEST_WORKER_INDEX === undefined) await bundleTests();

export default defineConfig({
  testDir: BUNDLED,
  // The tests under WebGL follow one another in one worker, so they start first.
  projects: [{ testMatch: 'webgl.spec.js' }, { testMatch: '*.spec.js', testIgnore: 'webgl.spec.js' }],
  build: { external: ['**/.cache/app/*'] },
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // One more than the cores, since a window often waits for a frame.
  workers: 3,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
});
