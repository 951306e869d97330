import { signal } from '@preact/signals';
import type { Input, Listing, OpenedFile, Past } from '../electron/api.ts';
import type { Playbill } from '../src/match/playbill.ts';
import type { Opening } from '../src/match/sitting.ts';
import { Table } from './battle/table.ts';
import { ask } from './host.ts';
import { notice, remark, reporting } from './notices.ts';
import { ui } from './texts/index.ts';

export type Screen =
  { name: 'start' } | { name: 'briefing'; listing: Listing } | { name: 'battle'; table: Table; coached: boolean };

/** Null until it is known whether a file is to be opened. */
export const screen = signal<Screen | null>(null);
export const listings = signal<Listing[]>([]);
export const past = signal<Past>({ results: [], unfinished: [] });

const currentTable = () => (screen.value?.name === 'battle' ? screen.value.table : null);

export function show(next: Screen): void {
  currentTable()?.close();
  screen.value = next;
}

/** A ruleset's first battle coaches the player until one of its battles has been finished. */
export function needsCoach({ title, ruleset }: Playbill): boolean {
  const first = listings.value.find(({ playbill }) => playbill.ruleset === ruleset);
  const isNew = !past.value.results.some(({ scenario }) => scenario.startsWith(`${ruleset}/`));
  return isNew && JSON.stringify(first?.playbill.title) === JSON.stringify(title);
}

const showBattle = (opening: Opening, coached = needsCoach(opening.playbill)) =>
  show({ name: 'battle', table: new Table(opening), coached: coached && opening.seats.includes('human') });

async function showStart(): Promise<void> {
  past.value = await ask('past');
  show({ name: 'start' });
}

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
  const release = table?.hold();
  await reporting(title, work);
  release?.();
}

export const startBattle = (input: Input<'start'>, coached: boolean) =>
  reporting('notice.failed', async () => showBattle(await ask('start', input), coached));
export const playAgain = (swap: boolean) =>
  reporting('notice.failed', async () => showBattle(await ask('again', { swap }), false));
export const openFile = () => pausing('notice.notOpened', async () => showOpened(await ask('open')));

export const resume = (battle: string) =>
  reporting('notice.notOpened', async () => showOpened(await ask('resume', battle)));
export const discard = (battle: string) =>
  reporting('notice.failed', async () => {
    past.value = await ask('discard', battle);
  });

export const leave = () =>
  pausing('notice.notSaved', async () => {
    if (await ask('leave')) await showStart();
  });

export const save = (rename: boolean) =>
  pausing('notice.notSaved', async () => {
    const name = await ask('save', { rename });
    if (name !== null) remark(ui('battle.saved', { name }));
  });

export async function begin(): Promise<void> {
  await reporting('notice.failed', async () => {
    listings.value = await ask('scenarios');
    past.value = await ask('past');
  });
  await reporting('notice.notOpened', async () => showOpened(await ask('launched')));
  screen.value ??= { name: 'start' };
}
