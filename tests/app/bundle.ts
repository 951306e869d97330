import { readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';

const ROOT = join(import.meta.dirname, '..', '..');

/** As deep in the checkout as the tests themselves, since they find it from where they are. */
export const BUNDLED = join(ROOT, '.cache', 'app');

/**
 * Playwright would put each module of `src` through Babel, and load them one by one in every worker. It is given bundles
 * instead, and follows their source maps to name files and lines.
 */
export async function bundleTests(): Promise<void> {
  const { build } = await import('vite');
  const specs = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.spec.ts'));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      ssr: true,
      outDir: BUNDLED,
      target: 'node20',
      sourcemap: true,
      rolldownOptions: {
        input: specs.map((name) => join(import.meta.dirname, name)),
        external: (id) => !id.startsWith('.') && !isAbsolute(id),
        output: { chunkFileNames: 'shared-[hash].js' },
      },
    },
  });
}
