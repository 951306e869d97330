import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { alongPath, install } from './system.ts';

const PROGRAMS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

function installed(): string | undefined {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': older, LOCALAPPDATA } = process.env;
  return [
    ...PROGRAMS.flatMap(alongPath),
    ...['/', homedir()].flatMap((root) =>
      MAC_APPS.map((app) => join(root, 'Applications', `${app}.app`, 'Contents', 'MacOS', app)),
    ),
    ...[PROGRAMFILES, older, LOCALAPPDATA].flatMap((root) => (root ? WINDOWS_APPS.map((app) => join(root, app)) : [])),
  ].find(existsSync);
}

/** The path of a Chromium, for testing the map under WebGL: where the user says, where one usually is, or Debian's. */
export function findChromium(): string {
  const named = process.env.SANDTABLE_CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`SANDTABLE_CHROMIUM is ${named}, and there is no such file.`);
  const ready = named || installed();
  if (ready) return ready;

  const lacking = 'Chromium or Chrome (SANDTABLE_CHROMIUM may name one)';
  const command = COMMANDS[process.platform];
  if (command) throw new Error(`This system lacks ${lacking}. Run this, then try again:\n  ${command}`);
  install(lacking, ['chromium'], ['--no-install-recommends']);
  const fresh = installed();
  if (!fresh) throw new Error(`This system still lacks ${lacking}.`);
  return fresh;
}
