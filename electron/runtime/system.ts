import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const say = (message: string): void => console.error(`sandtable: ${message}`);

export const isRoot = (): boolean => process.getuid?.() === 0;

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Where a program would be, in each folder of the path. */
export const alongPath = (program: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));

export const isOnPath = (program: string): boolean => alongPath(program).some(existsSync);

/** With no locale at all, as in a bare container, Chromium cannot open a path that has an accent in it. */
const withLocale = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  process.platform !== 'linux' || env.LC_ALL || env.LC_CTYPE || env.LANG ? env : { ...env, LANG: 'C.UTF-8' };

/** Runs a program on this terminal, and gives its exit code. */
export function runAttached(program: string, words: readonly string[], env: NodeJS.ProcessEnv): Promise<number> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, words, { stdio: 'inherit', env: withLocale(env) });
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
    child.on('error', reject).on('close', (code) => resolve(code ?? 1));
  });
}

/** Debian's names. Where a release has renamed one, the new name is this with "t64" added. */
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];
const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];

function missingLibraries(executable: string): string[] {
  const { stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
  return [...(stdout ?? '').matchAll(/^\s*(\S+) => not found/gm)].map(([, name]) => name ?? '');
}

function currentName(name: string): string {
  const { stdout } = spawnSync('apt-cache', ['show', `${name}t64`], { encoding: 'utf8' });
  return stdout?.includes('Package:') ? `${name}t64` : name;
}

/** On Linux, sees to what Electron lacks. */
export function ensureSystemPackages(executable: string, virtualDisplay: boolean): void {
  if (process.platform !== 'linux') return;
  const libraries = missingLibraries(executable);
  const programs = virtualDisplay ? ['xvfb-run', 'xauth'].filter((program) => !isOnPath(program)) : [];
  const lacking = [...new Set([...libraries, ...programs])].join(', ');
  if (lacking)
    install(lacking, [...(libraries.length > 0 ? LIBRARIES : []), ...(programs.length > 0 ? VIRTUAL_DISPLAY : [])]);
}

/** The system's own updates may be using the package manager. */
const WAIT_FOR_LOCK = ['-o', 'DPkg::Lock::Timeout=300'];

/** Installs Debian's packages for what is lacking if this is root. Anyone else is told the one command to run. */
export function install(lacking: string, names: readonly string[], options: readonly string[] = []): void {
  if (!isOnPath('apt-get')) throw new Error(`This system lacks ${lacking}. Use its package manager, then try again.`);
  const packages = () => names.map(currentName);
  if (!isRoot())
    throw new Error(
      `This system lacks ${lacking}. Run this, then try again:\n  sudo apt-get install -y ${packages().join(' ')}`,
    );
  say(`installing ${names.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...words: string[]) =>
    spawnSync('apt-get', ['-qq', ...words], { env, stdio: ['ignore', 'ignore', 2] }).status === 0;
  apt('update');
  if (!apt('install', '-y', ...WAIT_FOR_LOCK, ...options, ...packages()))
    throw new Error(`apt-get could not install ${packages().join(' ')}.`);
}
