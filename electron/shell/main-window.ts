import { app, type BrowserWindow, dialog, Menu, screen } from 'electron';
import { dispatch, type News, pressSchema } from '../host/api.ts';
import { Host } from '../host/host.ts';
import { Profile } from '../profile/profile.ts';
import { wordsIn } from '../texts.ts';
import { dialogsOf } from './dialogs.ts';
import { droppedFile } from './drops.ts';
import { menuOf } from './menu.ts';
import { placementOf } from './placement.ts';
import { ProjectorWindow } from './projector-window.ts';
import { sandboxedWindow } from './security.ts';

/** A window that is dragged or stretched has come to rest after this long. */
const RESTING_MS = 400;
/** A page that crashes again within this long is taken to have crashed for the same reason. */
const RELAPSE_MS = 30_000;

const STRANGER = { error: 'The request did not come from the window.' };

/** Electron itself crashes if a page is loaded before it has finished telling of the last one's end. */
const onCrash = (window: BrowserWindow, react: () => unknown) =>
  window.webContents.on('render-process-gone', () => setTimeout(() => window.isDestroyed() || react()));

/** Joins the presenter's window, its menu and the projector to the host. */
export class MainWindow {
  private readonly profile = new Profile(app.getPath('userData'), app.getPreferredSystemLanguages());
  private readonly window: BrowserWindow;
  private readonly host: Host;
  private readonly projector: ProjectorWindow;
  private menuFor = '';
  private crashes: number[] = [];

  constructor(file: string | null) {
    this.profile.sweep();
    this.window = this.placed();
    this.host = new Host(dialogsOf(this.window, this.profile), this.profile, file);
    this.projector = new ProjectorWindow(this.window, (options) =>
      this.listenToProjector(sandboxedWindow('projector', options)),
    );
    this.host.projector.lamp = this.projector;
    this.listen();
    this.dress();
    this.window.on('close', (event) => this.guardWork(event)).on('closed', () => this.host.dismiss());
    onCrash(this.window, () => this.revive());
  }

  /** Comes to the front, and opens a file if one is given. */
  summon(file: string | null): void {
    const { window } = this;
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    if (file !== null) this.host.launchFile = file;
    this.tell({ summons: file === null ? 'copy' : 'file' });
  }

  /** For an error that nothing else has caught. */
  showFault(error: Error): void {
    console.error(error);
    dialog.showErrorBox(this.word('dialog.fault'), this.host.explain(error));
  }

  private word(key: string): string {
    return wordsIn(this.profile.language).word(key);
  }

  private tell(news: News): void {
    this.window.webContents.send('news', news);
  }

  private placed(): BrowserWindow {
    const { profile } = this;
    const last = profile.settings.window;
    const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
    const window = sandboxedWindow('index', placementOf(last, screen.getPrimaryDisplay().workArea, screens));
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

  private listen(): void {
    const { host } = this;
    const { webContents } = this.window;
    webContents.ipc.handle('request', ({ senderFrame }, name, input) =>
      senderFrame === webContents.mainFrame ? dispatch(host, name, input).finally(() => this.dress()) : STRANGER,
    );
    webContents.ipc.handle('drop', ({ senderFrame }, said) => {
      if (senderFrame === webContents.mainFrame) host.exchange.dropped = droppedFile(said);
    });
  }

  /** The projector may ask for nothing but the settings. All else that it knows, it is sent. */
  private listenToProjector(window: BrowserWindow): BrowserWindow {
    const { webContents } = window;
    const { projector } = this.host;
    webContents.ipc.handle('request', ({ senderFrame }, name) =>
      senderFrame === webContents.mainFrame && name === 'preferences' ? { value: projector.preferences() } : STRANGER,
    );
    webContents.ipc.on('tell', ({ senderFrame }, said) => {
      if (senderFrame !== webContents.mainFrame) return;
      const press = pressSchema.safeParse(said).data;
      if (press) this.tell({ press });
      else projector.resend();
    });
    onCrash(window, () => {
      this.profile.troubles.push({ key: 'trouble.projector' });
      window.close();
    });
    return window;
  }

  /** Keeps the menu and the scale in step with the settings, the recent files and what the window shows. */
  private dress(): void {
    const { window, profile, host } = this;
    if (window.isDestroyed()) return;
    const { webContents } = window;
    const { language, recent, settings } = profile;
    if (Math.abs(webContents.getZoomFactor() - settings.scale / 100) > 0.001)
      webContents.setZoomFactor(settings.scale / 100);
    const place = host.current ? 'battle' : !host.workshop.current ? 'start' : host.lab.isShown ? 'lab' : 'editor';
    const menuFor = JSON.stringify([language, place, recent.all]);
    if (menuFor === this.menuFor) return;
    this.menuFor = menuFor;
    const forget = () => {
      recent.clear();
      app.clearRecentDocuments();
      this.dress();
    };
    const files = { all: recent.all, open: (file: string) => this.summon(file), forget };
    Menu.setApplicationMenu(menuOf(language, place, files, (command) => webContents.send('menu', command)));
    this.projector.window?.removeMenu();
    if (recent.all[0] !== undefined) app.addRecentDocument(recent.all[0]);
  }

  private guardWork(closing: Electron.Event): void {
    const { host } = this;
    const kind = host.current?.line.some(({ risk }) => risk) ? 'battle' : host.workshop.current?.unsaved && 'scenario';
    if (!kind) return;
    closing.preventDefault();
    host.leaveAll().then(
      (left) => left && this.window.close(),
      (error) => dialog.showErrorBox(this.word(`dialog.notSaved.${kind}`), host.explain(error)),
    );
  }

  /** The work is all in this process, so a new page takes it up. One that crashes on it again gets the start screen. */
  private async revive(): Promise<void> {
    const { host, window } = this;
    this.crashes = [...this.crashes.filter((time) => Date.now() - time < RELAPSE_MS), Date.now()];
    if (this.crashes.length > 2) {
      dialog.showErrorBox(this.word('dialog.fault'), this.word('dialog.crashes'));
      return window.close();
    }
    host.stopJobs();
    const hasLeft = this.crashes.length > 1 && (await host.leaveAll().catch(() => false));
    this.profile.troubles.push({ key: hasLeft ? 'trouble.relapse' : 'trouble.crash' });
    await host.inTurn(() => window.isDestroyed() || window.webContents.reload());
  }
}
