// Bundles everything into dist/: the command and the main process for Node, the preload script, and the renderer.
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { quickSpreads } from '../quick-spreads.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const outDir = join(root, 'dist');
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const common = { root, configFile: false, logLevel: 'warn', publicDir: false };

/** The notices of the libraries that are bundled. */
const licences = (part) => ({ fileName: `licences-${part}.md` });

const forNode = (input, output, license) =>
  build({
    ...common,
    plugins: [quickSpreads()],
    ssr: {
      noExternal: true,
      external: ['electron', ...Object.keys(dependencies)],
      resolve: { mainFields: ['module', 'main'] },
    },
    build: { ssr: true, outDir, emptyOutDir: false, target: 'node20', license, rolldownOptions: { input, output } },
  });

rmSync(outDir, { recursive: true, force: true });
await forNode(
  {
    sandtable: 'electron/sandtable.ts',
    main: 'electron/main.ts',
    'download-electron': 'electron/runtime/download-electron.ts',
    'with-electron': 'electron/runtime/with-electron.ts',
    'thinking-worker': 'src/match/thinking/worker.ts',
    'rerun-worker': 'src/match/saving/rerun-worker.ts',
    'review-worker': 'src/scenario/review/review-worker.ts',
    'store-catalogue': 'electron/build/store-catalogue.ts',
    'lab-worker': 'src/lab/worker.ts',
    'exchange-worker': 'src/exchange/worker.ts',
  },
  { chunkFileNames: 'shared-[name].js' },
  licences('main'),
);
// A sandboxed preload script cannot be an ES module.
await forNode({ preload: 'electron/shell/preload.ts' }, { format: 'cjs', entryFileNames: '[name].cjs' });
await build({
  ...common,
  root: join(root, 'renderer'),
  base: './',
  build: {
    outDir: join(outDir, 'renderer'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: licences('renderer'),
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: ['index.html', 'projector.html'].map((page) => join(root, 'renderer', page)) },
  },
});
// The faces that src/exchange/export/fonts.ts names, with their licences.
const FACES = { alegreya: /(files|(500-italic|700-normal)\.woff)$/, 'source-sans-3': /(files|[467]00-normal\.woff)$/ };
for (const [family, wanted] of Object.entries(FACES)) {
  const from = join(root, 'node_modules', '@fontsource', family);
  cpSync(join(from, 'files'), join(outDir, 'fonts'), { recursive: true, filter: (file) => wanted.test(file) });
  cpSync(join(from, 'LICENSE'), join(outDir, 'fonts', `${family}-licence.txt`));
}
cpSync(join(root, 'electron', 'build', 'window-icon.png'), join(outDir, 'icon.png'));
chmodSync(join(outDir, 'sandtable.js'), 0o755);
await import('../../dist/store-catalogue.js');
