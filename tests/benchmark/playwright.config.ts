import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.bench.ts',
  timeout: 600_000,
  workers: 1,
  reporter: 'dot',
  outputDir: '../../test-results',
});
