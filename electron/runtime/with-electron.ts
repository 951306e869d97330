// Runs a Node script with SANDTABLE_ELECTRON naming a working Electron, on a virtual display if there is no real one.
import { findElectron } from './find-electron.ts';
import { ensureSystemPackages, hasDisplay, runAttached, say } from './system.ts';

/** Left to itself, the server starts afresh when its last window closes, and meanwhile refuses the next. */
const VIRTUAL_SCREEN = '--server-args=-screen 0 1920x1200x24 -noreset';

try {
  const electron = await findElectron();
  ensureSystemPackages(electron, !hasDisplay());
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env;
  const env = { ...inherited, SANDTABLE_ELECTRON: electron };
  const script = process.argv.slice(2);
  process.exitCode = hasDisplay()
    ? await runAttached(process.execPath, script, env)
    : await runAttached('xvfb-run', ['--auto-servernum', VIRTUAL_SCREEN, process.execPath, ...script], env);
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
