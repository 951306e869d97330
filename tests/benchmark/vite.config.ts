import { defineConfig } from 'vite';
import { quickSpreads } from '../../electron/quick-spreads.mjs';

/** The benchmark is bundled as the app is. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [quickSpreads()],
  build: {
    ssr: true,
    outDir: '.cache/bench',
    target: 'node20',
    rolldownOptions: { input: ['tests/benchmark/bench.ts', 'tests/benchmark/worker.ts'] },
  },
});
