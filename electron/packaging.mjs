// electron-builder's configuration. `npm run package` runs it with SANDTABLE_ELECTRON naming this machine's Electron.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const executable = process.env.SANDTABLE_ELECTRON;
if (!executable) throw new Error('Make packages with "npm run package", which finds Electron.');
// On a Mac it lies in Electron.app/Contents/MacOS.
const electronDist = join(dirname(executable), process.platform === 'darwin' ? '../../..' : '.');

const association = (ext, name) => ({ ext, name, description: name, mimeType: `application/x-sandtable-${ext}` });

export default {
  appId: 'org.sandtable.app',
  electronDist,
  electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(),
  directories: { output: 'release' },
  icon: 'electron/build/icon.png',
  files: ['dist', 'maps', 'LICENSE', '!**/*.{map,ts,cts,mts}', '!node_modules/canvaskit-wasm/bin/{full,profiling}'],
  // `sandtable list` gives the paths of the shipped scenarios, which other programs must be able to open.
  asar: false,
  npmRebuild: false,
  publish: null,
  electronLanguages: ['en', 'en-US', 'fr', 'it'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },
  fileAssociations: [association('sandtable', 'Sandtable scenario'), association('battle', 'Sandtable battle')],
  linux: { target: ['deb', 'AppImage', 'tar.gz'], category: 'Game', maintainer: 'Sandtable', syncDesktopName: true },
  win: { target: 'nsis' },
  // Windows gives a file type to a program only if that is installed for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.board-games' },
};
