import type { Launcher } from '../../src/cli/commands/open.ts';
import { packageFolder } from '../../src/scenario/library.ts';
import { findElectron } from './find-electron.ts';
import { ensureSystemPackages, hasDisplay, isRoot, runAttached } from './system.ts';

export const launch: Launcher = async (file) => {
  if (!hasDisplay()) return null;
  const electron = await findElectron();
  ensureSystemPackages(electron, false);
  // An editor's terminal may set this, and Electron would then run as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  // Chromium's sandbox refuses to start as root.
  return runAttached(electron, [...(isRoot() ? ['--no-sandbox'] : []), packageFolder(), ...(file ? [file] : [])], env);
};
