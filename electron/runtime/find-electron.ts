import { fork } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { version } from 'electron/package.json' with { type: 'json' };
import { packageFolder } from '../../src/scenario/library.ts';
import { copyFromCondaForge, STAND_IN_VERSION } from './conda-forge.ts';
import { say } from './system.ts';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

/** Electron's own download never gives up, so it is ended after this long with nothing arriving. */
const PATIENCE_MS = 10_000;

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === 'darwin' ? join(homedir(), 'Library', 'Caches') : join(homedir(), '.cache');
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'sandtable');
}

/** The path of Electron's executable: where the user says, or from the user's cache, which is filled if need be. */
export async function findElectron(): Promise<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (existsSync(join(override, EXECUTABLE))) return join(override, EXECUTABLE);
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no ${EXECUTABLE}.`);
  }
  const folderFor = (release: string) => join(cacheFolder(), `electron-${release}-${process.arch}`);
  const [official, standIn] = [folderFor(version), folderFor(STAND_IN_VERSION)];
  const ready = [official, standIn].find((folder) => existsSync(join(folder, EXECUTABLE)));
  if (ready) return join(ready, EXECUTABLE);

  say(`downloading Electron ${version}…`);
  const failure = await fill(official, download);
  if (!failure) return join(official, EXECUTABLE);
  say(`the download failed (${failure}). Trying the Electron ${STAND_IN_VERSION} that conda-forge ships…`);
  const secondFailure = await fill(standIn, copyFromCondaForge);
  if (!secondFailure) return join(standIn, EXECUTABLE);
  throw new Error(
    `Electron could not be fetched (${secondFailure}). Set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron 41 or later, or ELECTRON_MIRROR to a mirror.`,
  );
}

/** A folder appears whole or not at all. Gives the reason for a failure. */
async function fill(
  folder: string,
  fetch: (into: string, scratch: string) => Promise<void> | void,
): Promise<string | null> {
  mkdirSync(cacheFolder(), { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder(), 'partial-'));
  try {
    await fetch(join(scratch, 'electron'), scratch);
    if (!existsSync(join(folder, EXECUTABLE))) {
      rmSync(folder, { recursive: true, force: true });
      renameSync(join(scratch, 'electron'), folder);
    }
    return null;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function download(into: string, scratch: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = fork(join(packageFolder(), 'dist', 'download-electron.js'), [into, scratch], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    let reason = 'nothing arrived';
    const watchdog = setTimeout(() => child.kill(), PATIENCE_MS);
    child.on('message', (failure) => {
      watchdog.refresh();
      if (typeof failure === 'string') reason = failure;
    });
    child.on('error', reject).on('close', (code) => {
      clearTimeout(watchdog);
      if (code === 0) resolve();
      else reject(new Error(reason));
    });
  });
}
