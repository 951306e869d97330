import { join, resolve } from 'node:path';
import { app, BrowserWindow, dialog, ipcMain, Menu, screen, session } from 'electron';
import { packageFolder } from '../src/scenario/library.ts';
import { dispatch } from './api.ts';
import { dialogsOf } from './dialogs.ts';
import { Host } from './host.ts';
import { menuOf } from './menu.ts';
import { Profile } from './profile.ts';

const built = (...path: string[]) => join(packageFolder(), 'dist', ...path);

/** Unless the app is packaged, the first word that is not an option is its own folder. */
function fileToLaunch(): string | null {
  const file = process.argv.slice(1).filter((word) => !word.startsWith('-'))[app.isPackaged ? 0 : 1];
  return file === undefined ? null : resolve(file);
}

function openWindow(): BrowserWindow {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(1440, width),
    height: Math.min(900, height),
    minWidth: Math.min(960, width),
    minHeight: Math.min(600, height),
    backgroundColor: '#2b302c',
    title: 'Sandtable',
    webPreferences: { preload: built('preload.cjs'), sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  return window;
}

function start(): void {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  const window = openWindow();
  const host = new Host(
    dialogsOf(window),
    new Profile(app.getPath('userData'), app.getPreferredSystemLanguages()),
    fileToLaunch(),
  );
  ipcMain.handle('request', ({ senderFrame }, name, input) =>
    senderFrame === window.webContents.mainFrame
      ? dispatch(host, name, input)
      : { error: 'The request did not come from the window.' },
  );
  Menu.setApplicationMenu(menuOf((command) => window.webContents.send('menu', command)));

  window.on('close', (event) => {
    if (!host.hasUnsavedPlay) return;
    event.preventDefault();
    host.leave().then(
      (left) => left && window.close(),
      (error: Error) => dialog.showErrorBox('The battle was not saved', error.message),
    );
  });
  void window.loadFile(built('renderer', 'index.html'));
}

app.on('window-all-closed', () => app.quit());
void app.whenReady().then(start);
