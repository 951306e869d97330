// Installs the tools if they are missing, then builds if anything has changed. It runs before any package is
// installed, so it imports only Node's own modules, and it needs no Unix shell. It logs to standard error.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

function run(purpose, command, words, options = {}) {
  console.error(`sandtable: ${purpose}…`);
  const { status, error } = spawnSync(command, words, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  console.error(`sandtable: ${purpose} failed${error ? `: ${error.message}` : '.'}`);
  process.exit(1);
}

function toolsAreInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = existsSync(join(root, 'package-lock.json')) ? readJson('package-lock.json').packages : {};
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    if (!existsSync(join(root, 'node_modules', name, 'package.json'))) return false;
    const wanted = locked[`node_modules/${name}`]?.version;
    return wanted === undefined || wanted === readJson('node_modules', name, 'package.json').version;
  });
}

function installTools() {
  const words = ['ci', '--global=false', '--include=dev', '--ignore-scripts', '--dry-run=false', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) run('installing the tools', process.execPath, [npm, ...words]);
  else run('installing the tools', 'npm', words, { shell: process.platform === 'win32' });
}

function fingerprint() {
  const inFolder = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
  const hash = createHash('sha256');
  for (const name of [
    'package.json',
    'package-lock.json',
    ...['electron', 'maps', 'renderer', 'src'].flatMap(inFolder).sort(),
  ]) {
    const file = join(root, name);
    if (existsSync(file) && statSync(file).isFile()) hash.update(name).update(readFileSync(file));
  }
  return hash.digest('hex');
}

// The bundler needs a Node that can `require` an ES module.
if (!process.features.require_module) {
  console.error(`sandtable: building needs Node 20.19, 22.12 or later; this is ${process.versions.node}.`);
  process.exit(1);
}
if (!toolsAreInstalled()) installTools();
const stamp = join(root, 'dist', 'sources.sha256');
const sources = fingerprint();
if (process.argv.includes('--force') || !existsSync(stamp) || readFileSync(stamp, 'utf8') !== sources) {
  run('building', process.execPath, [join(root, 'electron', 'build', 'build.mjs')]);
  writeFileSync(stamp, sources);
}
