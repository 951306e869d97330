import { readdirSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';
import { quickSpreads } from '../../electron/quick-spreads.mjs';

const ROOT = join(import.meta.dirname, '..', '..');
const SOURCE = join(ROOT, 'src');
const COMPILED = join(ROOT, '.cache', 'src');

/** Once for all the projects of a run. */
let compiling: Promise<unknown> | undefined;

const compile = (files: string[]) =>
  build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [quickSpreads()],
    build: {
      ssr: true,
      outDir: COMPILED,
      target: 'node20',
      sourcemap: true,
      rolldownOptions: {
        input: files,
        external: (id) => !id.startsWith('.') && !isAbsolute(id),
        output: { preserveModules: true, preserveModulesRoot: SOURCE },
      },
    },
  });

/**
 * Vitest reads every imported name through a getter, which makes a battle take nearly twice as long. So `src` is
 * compiled afresh for each run, and Node loads it as it is. Watching and coverage need Vitest's own way, and keep it.
 */
export function compiledSource(): Plugin {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(SOURCE, name));
  let wanted = false;
  return {
    name: 'compiled-source',
    enforce: 'pre',
    config: () => ({ test: { server: { deps: { external: [/\/\.cache\/src\/.*\.js$/] } } } }),
    configureVitest({ vitest: { config } }) {
      wanted = !config.watch && !config.coverage.enabled;
    },
    async resolveId(id, importer) {
      const file = importer && resolve(importer, '..', id);
      if (!wanted || !files.includes(file)) return null;
      compiling ??= compile(files);
      await compiling;
      return normalizePath(join(COMPILED, relative(SOURCE, file)).replace(/\.ts$/, '.js'));
    },
  };
}
