import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import {
  app,
  BrowserWindow,
  type BrowserWindowConstructorOptions,
  type ProtocolResponse,
  protocol,
  session,
} from 'electron';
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

async function served(url: string): Promise<ProtocolResponse> {
  const { pathname } = new URL(url);
  const mimeType = PAGE_OR_ASSET.test(pathname) && TYPES[extname(pathname)];
  const data = mimeType && (await readFile(built('renderer', pathname)).catch(() => null));
  if (!mimeType || !data) return { statusCode: 404, data: Buffer.alloc(0) };
  return { data, mimeType, headers: { 'x-content-type-options': 'nosniff' } };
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
    // `handle` would load all of Node's fetch, and delay the first page by as long as that takes.
    protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => void served(url).then(answer));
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
