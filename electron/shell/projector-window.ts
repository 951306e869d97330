import { type BrowserWindow, type BrowserWindowConstructorOptions, powerSaveBlocker, screen } from 'electron';
import type { Lamp, Projection } from '../desks/projector.ts';
import type { News } from '../host/api.ts';

/** The projector's window: full screen, on another screen than the presenter's if there is one. */
export class ProjectorWindow implements Lamp {
  window: BrowserWindow | null = null;
  private wakefulness: number | null = null;

  /** `open` makes a window with the projector's page in it. */
  constructor(
    private readonly presenter: BrowserWindow,
    private readonly open: (options: BrowserWindowConstructorOptions) => BrowserWindow,
  ) {
    const replace = () => this.wakefulness !== null && this.light(true);
    screen.on('display-added', replace).on('display-removed', replace);
    presenter.on('closed', () => this.window?.destroy());
  }

  light(on: boolean): boolean {
    if (this.wakefulness !== null) powerSaveBlocker.stop(this.wakefulness);
    this.wakefulness = on ? powerSaveBlocker.start('prevent-display-sleep') : null;
    // The presenter's window sets the pace, even while it is covered.
    this.presenter.webContents.setBackgroundThrottling(!on);
    if (on) return this.show();
    if (this.window) {
      // A Mac would leave a black screen where a full-screen window was hidden.
      this.window.setSimpleFullScreen(false);
      this.window.hide();
      this.presenter.focus();
    }
    return false;
  }

  send(projection: Partial<Projection>): void {
    this.window?.webContents.send('news', { projection } satisfies News);
  }

  private show(): boolean {
    const own = screen.getDisplayMatching(this.presenter.getBounds());
    const { id, bounds } = screen.getAllDisplays().find((display) => display.id !== own.id) ?? own;
    this.window ??= this.made();
    const { window } = this;
    window.setSimpleFullScreen(false);
    window.setBounds(bounds);
    if (id === own.id) window.show();
    else window.showInactive();
    window.setSimpleFullScreen(true);
    return id === own.id;
  }

  private made(): BrowserWindow {
    const window = this.open({ show: false, frame: false });
    window.removeMenu();
    return window.on('close', () => {
      this.window = null;
      if (!this.presenter.isDestroyed())
        this.presenter.webContents.send('news', { projectorClosed: true } satisfies News);
    });
  }
}
