// Runs a Node script with SANDTABLE_ELECTRON naming a working Electron, on a virtual display if there is no real one.
// After --as-node, the script runs on Electron's own Node instead, with no display unless --display follows.
// SANDTABLE_NODE names the user's Node.
import { findElectron } from './find-electron.ts';
import { ensureSystemPackages, hasDisplay, runAttached, say } from './system.ts';

/** Left to itself, the server starts afresh when its last window closes, and meanwhile refuses the next. */
const VIRTUAL_SCREEN = '--server-args=-screen 0 1920x1200x24 -noreset';

try {
  const electron = await findElectron();
  ensureSystemPackages(electron, !hasDisplay());
  const script = process.argv.slice(2);
  const takes = (option: string) => script[0] === option && script.shift() === option;
  const asNode = takes('--as-node');
  const needsDisplay = !asNode || takes('--display');
  const node = asNode ? electron : process.execPath;
  const env = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: asNode ? '1' : undefined,
    SANDTABLE_ELECTRON: electron,
    SANDTABLE_NODE: process.execPath,
  };
  process.exitCode = await (needsDisplay && !hasDisplay()
    ? runAttached('xvfb-run', ['--auto-servernum', VIRTUAL_SCREEN, node, ...script], env)
    : runAttached(node, script, env));
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
