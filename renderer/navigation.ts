import { signal } from '@preact/signals';
import type { Input, Listing, MenuCommand, OpenedFile } from '../electron/api.ts';
import type { Opening } from '../src/match/sitting.ts';
import { Table } from './battle/table.ts';
import { ask } from './host.ts';
import { notice, remark, reporting } from './notices.ts';
import { ui } from './texts/index.ts';

export type Screen = { name: 'start' } | { name: 'briefing'; listing: Listing } | { name: 'battle'; table: Table };

/** Null until it is known whether a file is to be opened. */
export const screen = signal<Screen | null>(null);
export const listings = signal<Listing[]>([]);

const currentTable = () => (screen.value?.name === 'battle' ? screen.value.table : null);

export function show(next: Screen): void {
  currentTable()?.close();
  screen.value = next;
}

const showBattle = (opening: Opening) => show({ name: 'battle', table: new Table(opening) });

function showOpened(opened: OpenedFile | null): void {
  if (!opened) return;
  if (opened.warnings.length > 0) notice.value = { title: ui('notice.warnings'), lines: opened.warnings };
  if ('opening' in opened) showBattle(opened.opening);
  else {
    listings.value = [...listings.value, opened.listing];
    show({ name: 'briefing', listing: opened.listing });
  }
}

/** A battle stands still while a dialog decides what becomes of it. */
async function pausing(title: string, work: () => Promise<void>): Promise<void> {
  const table = currentTable();
  const resume = table?.hold();
  await reporting(title, work);
  resume?.();
}

export const startBattle = (input: Input<'start'>) =>
  reporting('notice.failed', async () => showBattle(await ask('start', input)));
export const playAgain = (swap: boolean) =>
  reporting('notice.failed', async () => showBattle(await ask('again', { swap })));
export const openFile = () => pausing('notice.notOpened', async () => showOpened(await ask('open')));

export const leave = () =>
  pausing('notice.notSaved', async () => {
    if (await ask('leave')) show({ name: 'start' });
  });

export const save = (rename: boolean) =>
  pausing('notice.notSaved', async () => {
    const name = await ask('save', { rename });
    if (name !== null) remark(ui('battle.saved', { name }));
  });

const MENU: Record<MenuCommand, () => unknown> = {
  open: openFile,
  save: () => save(false),
  saveAs: () => save(true),
  leave,
  zoomIn: () => currentTable()?.map?.zoomBy(1.3),
  zoomOut: () => currentTable()?.map?.zoomBy(1 / 1.3),
  fit: () => currentTable()?.map?.fit(),
};

export async function begin(): Promise<void> {
  window.sandtable.onMenu((command) => MENU[command]());
  await reporting('notice.failed', async () => {
    listings.value = await ask('scenarios');
  });
  await reporting('notice.notOpened', async () => showOpened(await ask('launched')));
  screen.value ??= { name: 'start' };
}
