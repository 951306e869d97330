import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/app',
  testMatch: '*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
});
