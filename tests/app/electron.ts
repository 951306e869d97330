import http from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron } from '@playwright/test';

export const ROOT = process.env.SANDTABLE_APP ?? join(import.meta.dirname, '..', '..');

/** Device pixels to a CSS pixel. With fewer there is less to paint, and code that mistakes one for the other fails. */
const DENSITY = process.env.SANDTABLE_DENSITY ?? 0.5;

/** The tests share few cores, so garbage is best collected seldom, and by one thread. */
const HEAP = '--js-flags=--single-threaded-gc --min-semi-space-size=32 --max-semi-space-size=32';

const FLAGS = [HEAP, '--process-per-site', `--force-device-scale-factor=${DENSITY}`];

/** For a benchmark: the app's own heap, and one device pixel to a CSS pixel on any display. */
export const AS_SHIPPED = ['--force-device-scale-factor=1'];

/** Playwright offers to compress its talk with the app, which only costs time on one machine, and has no setting for it. */
const { request } = http;
http.request = (options, ...rest) => {
  delete options.headers?.['Sec-WebSocket-Extensions'];
  return request(options, ...rest);
};

/** Does something in the main process. If that was busy, the debugger can lose the reply to what it has done. */
export async function inMain(app, work, argument?) {
  await app.evaluate(work, argument).catch((error) => {
    if (!error.message.includes('garbage collected')) throw error;
  });
}

/** The display's own pointer would enter these windows whenever another test's window closed above them. */
function ignorePointer({ app, BrowserWindow }) {
  BrowserWindow.getAllWindows()[0].setIgnoreMouseEvents(true);
  app.on('browser-window-created', (_, window) => window.setIgnoreMouseEvents(true));
}

/** Battles that are given no seed have 101, 102 and so on. */
function countSeeds() {
  let seed = 100;
  process.getBuiltinModule('node:crypto').randomInt = () => ++seed;
  process.getBuiltinModule('node:module').syncBuiltinESMExports();
}

/** What starts the app in a folder as `npm start` would, with `env` added to its environment. */
export function commandOf(profile, file, { env = {}, flags = FLAGS, folder = ROOT } = {}) {
  const executablePath = process.env.SANDTABLE_ELECTRON;
  if (!executablePath) throw new Error('Run these tests with "npm run test:app", which finds Electron and a display.');
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [...sandbox, ...flags, `--user-data-dir=${profile}`, folder, ...(file ? [file] : [])];
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env;
  return { executablePath, args, env: { ...inherited, ...env } };
}

export async function startApp(profile, file, options?) {
  const app = await _electron.launch(commandOf(profile, file, options));
  const page = await app.firstWindow();
  await inMain(app, ignorePointer);
  await inMain(app, countSeeds);
  return { app, page };
}

/** Closes the window as a user would, but keeps the process. */
function closeWindow({ app, BrowserWindow }) {
  [globalThis.onLastWindow] = app.listeners('window-all-closed');
  app.removeAllListeners('window-all-closed');
  const [window] = BrowserWindow.getAllWindows();
  // The session would remember it.
  window.webContents.setZoomFactor(1);
  window.close();
}

/** A page with no window. The app's pages share its process, so what one has compiled outlasts it. */
function holdRenderer({ WebContentsView }) {
  globalThis.holder = new WebContentsView();
  void globalThis.holder.webContents.loadURL('sandtable://app/none').catch(() => {});
}

function openAgain({ app }, { main, file, profile }) {
  app.on('window-all-closed', globalThis.onLastWindow);
  app.setPath('userData', profile);
  const { runInThisContext, constants } = process.getBuiltinModule('node:vm');
  const importModuleDynamically = constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
  const loaded = runInThisContext(`import(${JSON.stringify(main)})`, { importModuleDynamically });
  void loaded.then(({ openWindow }) => openWindow(file ?? null));
}

/**
 * Electron takes longer to start than many tests to run, so a worker keeps one process from test to test. The app opens
 * another window in it, with a new profile, host, menu and page.
 */
export class KeptProcess {
  idle = null;
  held = new WeakSet();

  async open(profile, file) {
    const app = this.idle;
    if (!app) return startApp(profile, file);
    this.idle = null;
    const main = pathToFileURL(join(ROOT, 'dist', 'main.js')).href;
    await inMain(app, countSeeds);
    const [page] = await Promise.all([app.waitForEvent('window'), inMain(app, openAgain, { main, profile, file })]);
    return { app, page };
  }

  /** Takes back an app with one window, whose dialogs have been answered. */
  async keep({ app, page }) {
    if (!this.held.has(app)) await Promise.all([app.waitForEvent('window'), inMain(app, holdRenderer)]);
    this.held.add(app);
    await Promise.all([page.waitForEvent('close'), inMain(app, closeWindow)]);
    this.idle = app;
  }

  async end() {
    await this.idle?.close();
  }
}
