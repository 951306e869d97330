// Runs a Node script with SANDTABLE_ELECTRON naming a working Electron, on a virtual display if there is no real one.
// After --as-node, the script runs on Electron's own Node instead, with no display.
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
  if (script[0] === '--as-node')
    process.exitCode = await runAttached(electron, script.slice(1), { ...env, ELECTRON_RUN_AS_NODE: '1' });
  else if (hasDisplay()) process.exitCode = await runAttached(process.execPath, script, env);
  else
    process.exitCode = await runAttached(
      'xvfb-run',
      ['--auto-servernum', VIRTUAL_SCREEN, process.execPath, ...script],
      env,
    );
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
