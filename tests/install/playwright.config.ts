import { defineConfig } from '@playwright/test';

// These need the package registry, and so are no part of `npm test`.
export default defineConfig({ testDir: '.', timeout: 600_000, workers: 1, reporter: 'list' });
