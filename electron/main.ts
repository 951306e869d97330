import { join, resolve } from 'node:path';
import {
  app,
  BrowserWindow,
  type BrowserWindowConstructorOptions,
  dialog,
  ipcMain,
  Menu,
  screen,
  session,
} from 'electron';
import { packageFolder } from '../src/scenario/library.ts';
import { dispatch, type News, pressSchema } from './api.ts';
import { dialogsOf } from './dialogs.ts';
import { Host } from './host.ts';
import { menuOf } from './menu.ts';
import { placementOf } from './placement.ts';
import { Profile } from './profile.ts';
import { ProjectorWindow } from './projector-window.ts';
import { wordsIn } from './texts.ts';

const built = (...path: string[]) => join(packageFolder(), 'dist', ...path);

/** Unless the app is packaged, the first word that is not an option is its own folder. */
function fileToLaunch(): string | null {
  const file = process.argv.slice(1).filter((word) => !word.startsWith('-'))[app.isPackaged ? 0 : 1];
  return file === undefined ? null : resolve(file);
}

/** A window that is dragged or stretched has come to rest after this long. */
const RESTING_MS = 400;

/** Its page can open no other, and go nowhere. */
function sandboxed(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    backgroundColor: '#2b302c',
    title: 'Sandtable',
    webPreferences: { preload: built('preload.cjs'), sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  return window;
}

/** The projector may ask for nothing but the settings. All else that it knows, it is sent. */
function connectProjector(presenter: BrowserWindow, host: Host): ProjectorWindow {
  const projector = new ProjectorWindow(presenter, (options) => {
    const window = sandboxed(options);
    void window.loadFile(built('renderer', 'projector.html'));
    return window;
  });
  host.projector.lamp = projector;
  ipcMain.on('tell', ({ senderFrame }, said) => {
    if (senderFrame !== projector.window?.webContents.mainFrame) return;
    const press = pressSchema.safeParse(said).data;
    if (press) presenter.webContents.send('news', { press } satisfies News);
    else host.projector.resend();
  });
  return projector;
}

function openWindow(profile: Profile): BrowserWindow {
  const last = profile.settings.window;
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = sandboxed(placementOf(last, screen.getPrimaryDisplay().workArea, screens));
  if (last?.maximized) window.maximize();

  let resting: NodeJS.Timeout | undefined;
  const remember = () => {
    clearTimeout(resting);
    profile.change({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } });
  };
  const stirred = () => {
    clearTimeout(resting);
    resting = setTimeout(() => window.isDestroyed() || remember(), RESTING_MS);
  };
  return window.on('resize', stirred).on('move', stirred).on('close', remember);
}

function start(): void {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  const profile = new Profile(app.getPath('userData'), app.getPreferredSystemLanguages());
  const window = openWindow(profile);
  const { webContents } = window;
  const host = new Host(dialogsOf(window, profile), profile, fileToLaunch());
  const projector = connectProjector(window, host);

  let menuFor = '';
  /** Keeps the menu and the scale in step with the settings, and with what the window shows. */
  const dress = () => {
    if (window.isDestroyed()) return;
    const zoom = profile.settings.scale / 100;
    const place = host.current ? 'battle' : !host.workshop.current ? 'start' : host.lab.isShown ? 'lab' : 'editor';
    if (Math.abs(webContents.getZoomFactor() - zoom) > 0.001) webContents.setZoomFactor(zoom);
    if (menuFor === `${profile.language} ${place}`) return;
    menuFor = `${profile.language} ${place}`;
    Menu.setApplicationMenu(menuOf(profile.language, place, (command) => webContents.send('menu', command)));
    projector.window?.removeMenu();
  };
  dress();
  ipcMain.handle('request', ({ senderFrame }, name, input) => {
    if (senderFrame === webContents.mainFrame) return dispatch(host, name, input).finally(dress);
    const isAllowed = name === 'preferences' && senderFrame === projector.window?.webContents.mainFrame;
    return isAllowed ? { value: host.projector.preferences() } : { error: 'The request did not come from the window.' };
  });
  ipcMain.handle('drop', ({ senderFrame }, file) => {
    if (senderFrame === webContents.mainFrame && typeof file === 'string') host.exchange.dropped = file;
  });

  window.on('close', (event) => {
    const kind = host.current?.line.some(({ risk }) => risk) ? 'battle' : host.workshop.current?.unsaved && 'scenario';
    if (!kind) return;
    event.preventDefault();
    host.leaveAll().then(
      (left) => left && window.close(),
      (error) => dialog.showErrorBox(wordsIn(profile.language).word(`dialog.notSaved.${kind}`), host.explain(error)),
    );
  });
  window.on('closed', () => {
    host.current = null;
    host.thinking.dismiss();
    host.lab.labCancel();
    host.exchange.stopExport();
  });
  void window.loadFile(built('renderer', 'index.html'));
}

app.on('window-all-closed', () => app.quit());
void app.whenReady().then(start);
