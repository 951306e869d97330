import { defineConfig } from '@playwright/test';
import { BUNDLED, bundleTests } from './tests/app/bundle.ts';

// Each worker reads this file too.
if (process.env.TEST_WORKER_INDEX === undefined) await bundleTests();

export default defineConfig({
  testDir: BUNDLED,
  testMatch: '*.spec.js',
  build: { external: ['**/.cache/app/*'] },
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
});
