import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import { MainWindow } from './main-window.ts';
import { confineApp } from './security.ts';
import { spareMemory } from './thrift.ts';

function canWriteIn(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    const probe = mkdtempSync(join(folder, 'probe-'));
    try {
      writeFileSync(join(probe, 'probe'), 'probe');
    } finally {
      rmSync(probe, { recursive: true });
    }
    return true;
  } catch {
    return false;
  }
}

/** Two copies would play the same autosave. The lock also fails where it cannot be written, and the app must still open then. */
const handsOver = (file: string | null): boolean =>
  !app.requestSingleInstanceLock({ file }) && [app.getPath('userData'), tmpdir()].every(canWriteIn);

let window: MainWindow | undefined;

export function openWindow(file: string | null): void {
  window = new MainWindow(file);
}

/** It must be called before Electron is ready. */
export function startApp(words: readonly string[]): void {
  const named = words.find((word) => !word.startsWith('-'));
  let file = named === undefined ? null : existsSync(named) ? resolve(named) : named;
  if (handsOver(file)) {
    console.error(`sandtable: it is open already${file === null ? '' : ', and that window has been given the file'}.`);
    app.exit(0);
    return;
  }
  const summon = (other: string | null) => {
    if (window) window.summon(other);
    else file = other ?? file;
  };
  confineApp();
  spareMemory();
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  process.on('uncaughtException', (error) => (window ? window.showFault(error) : console.error(error)));
  app.on('second-instance', (_event, _words, _folder, data) => summon((data as { file: string | null }).file));
  // This is how a Mac hands over a file.
  app.on('open-file', (event, other) => {
    event.preventDefault();
    summon(other);
  });
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => openWindow(file));
}
