import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions, protocol, session } from 'electron';
import { packageFolder } from '../../src/scenario/library.ts';

/** The pages have an origin of their own, because one from `file:` could read other files. */
const SCHEME = 'sandtable';
const ORIGIN = `${SCHEME}://app`;
const PAGE_OR_ASSET = /^(\/assets)?\/\w[\w.-]*$/;
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

const built = (...path: string[]) => join(packageFolder(), 'dist', ...path);

async function serve({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url);
  const type = PAGE_OR_ASSET.test(pathname) && TYPES[extname(pathname)];
  const bytes = type && (await readFile(built('renderer', pathname)).catch(() => null));
  if (!type || !bytes) return new Response(null, { status: 404 });
  return new Response(bytes, { headers: { 'content-type': type, 'x-content-type-options': 'nosniff' } });
}

/** No page may reach the network or a device, open another page, or leave its own. It is called before the app is ready. */
export function confineApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('web-contents-created', (_, contents) => {
    const refuse = (event: { preventDefault(): void }) => event.preventDefault();
    contents.on('will-frame-navigate', refuse).on('will-redirect', refuse).on('will-attach-webview', refuse);
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
  void app.whenReady().then(() => {
    const { defaultSession } = session;
    protocol.handle(SCHEME, serve);
    defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !url.startsWith(`${ORIGIN}/`) }));
    defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
    defaultSession.setPermissionCheckHandler(() => false);
    defaultSession.on('will-download', (event) => event.preventDefault());
    // It would fetch a dictionary.
    defaultSession.setSpellCheckerLanguages([]);
  });
}

export function sandboxedWindow(page: 'index' | 'projector', options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    backgroundColor: '#2b302c',
    title: 'Sandtable',
    icon: built('icon.png'),
    webPreferences: { preload: built('preload.cjs'), sandbox: true, contextIsolation: true, spellcheck: false },
  });
  void window.loadURL(`${ORIGIN}/${page}.html`);
  return window;
}
