import { signal } from '@preact/signals';
import type { Input, OpenedFile, Past } from '../electron/api.ts';
import type { LessonListing } from '../electron/desks/replays.ts';
import type { Listing } from '../electron/library.ts';
import type { Design } from '../electron/workshop.ts';
import type { Playbill } from '../src/match/playbill.ts';
import type { Opening } from '../src/match/sitting.ts';
import type { Draft } from '../src/scenario/edit/draft.ts';
import type { Outfit } from '../src/scenario/outfit.ts';
import { Table } from './battle/table.ts';
import { Bench } from './editor/bench.ts';
import { ask } from './host.ts';
import { notice, remark, reporting } from './notices.ts';
import { markPlace } from './replay/place.ts';
import { ui } from './texts/index.ts';

export type Screen =
  | { name: 'start' }
  | { name: 'briefing'; listing: Listing; warnings?: string[] }
  | { name: 'battle'; table: Table; coached: boolean }
  | { name: 'editor'; bench: Bench };

/** Null until it is known whether a file is to be opened. */
export const screen = signal<Screen | null>(null);
export const listings = signal<Listing[]>([]);
export const lessons = signal<LessonListing[]>([]);
export const past = signal<Past>({ results: [], unfinished: [], own: [], drafts: [], houseRules: [] });
/** What the editor knows of each ruleset. */
export const outfits = signal<Outfit[]>([]);
/** The scenario that the battle on screen is trying out. */
export const onTrial = signal<Bench | null>(null);

/** How the battle was left on screen for its replay. It lasts until any other screen is shown. */
let leftAs: { coached: boolean; restore(table: Table): void } | null = null;

const currentTable = () => (screen.value?.name === 'battle' ? screen.value.table : null);

export function show(next: Screen): void {
  currentTable()?.close();
  leftAs = null;
  if (next.name !== 'battle') onTrial.value = null;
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

export async function showStart(): Promise<void> {
  past.value = await ask('past');
  lessons.value = await ask('lessons');
  show({ name: 'start' });
}

function showDesign(design: Design | null): void {
  const outfit = outfits.value.find(({ ruleset }) => ruleset === design?.draft.ruleset);
  if (!design || !outfit) return;
  if (design.commented) notice.value = { title: ui('editor.copy'), lines: [ui('editor.comments')] };
  show({ name: 'editor', bench: new Bench(design, outfit) });
}

function showOpened(opened: OpenedFile | null): void {
  if (!opened) return;
  // A scenario's warnings are for its designer, and could give its secrets away to a player.
  if (opened.warnings.length > 0 && !('listing' in opened))
    notice.value = { title: ui('notice.warnings'), lines: opened.warnings };
  onTrial.value = null;
  if ('opening' in opened) showBattle(opened.opening);
  else if ('design' in opened) showDesign(opened.design);
  else show({ name: 'briefing', listing: opened.listing, warnings: opened.warnings });
}

/** A battle stands still while a dialog decides what becomes of it, and a draft's last changes are handed in first. */
async function pausing(title: string, work: () => Promise<void>): Promise<void> {
  const table = currentTable();
  const release = table?.hold();
  if (screen.value?.name === 'editor') await screen.value.bench.submit();
  await reporting(title, work);
  release?.();
}

/** A scenario that is refused for its faults can be taken to the editor. */
async function opening(request: 'open' | 'launched'): Promise<void> {
  await pausing('notice.notOpened', async () => showOpened(await ask(request)));
  const scenario = notice.value && (await ask('mendable'));
  if (notice.value && typeof scenario === 'number')
    notice.value = { ...notice.value, remedy: { label: ui('editor.mend'), run: () => design({ scenario }) } };
}

export const startBattle = (input: Input<'start'>, coached: boolean) =>
  reporting('notice.failed', async () => showBattle(await ask('start', input), coached));
export const startFreeTable = (input: Input<'freeTable'>) =>
  reporting('notice.failed', async () => {
    const opening = await ask('freeTable', input);
    if (opening) showBattle(opening, false);
  });
export const playAgain = (swap: boolean) =>
  reporting('notice.failed', async () => {
    const opening = await ask('again', { swap });
    if (opening) showBattle(opening, false);
  });
export const openFile = () => opening('open');

/** Shows the battle that a request gives, unless the user has chosen to stay. */
const turningTo = (request: () => Promise<Opening | null>) =>
  pausing('notice.notOpened', async () => {
    const opening = await request();
    if (opening) showBattle(opening, false);
  });
export const startLesson = (id: string) => turningTo(() => ask('lesson', id));
export const branchOff = (input: Input<'branch'>) => turningTo(() => ask('branch', input));
export const backToReplay = () => turningTo(() => ask('backToReplay'));

export const openReplay = () =>
  pausing('notice.failed', async () => {
    const left = screen.value?.name === 'battle' ? screen.value : null;
    const place = left && { coached: left.coached, restore: markPlace(left.table) };
    showBattle(await ask('replay'), false);
    leftAs = place;
  });
export const closeReplay = () =>
  pausing('notice.failed', async () => {
    const table = new Table(await ask('closeReplay'));
    leftAs?.restore(table);
    show({ name: 'battle', table, coached: leftAs?.coached ?? false });
  });

export const design = (from: Input<'design'>) =>
  pausing('notice.notOpened', async () => showDesign(await ask('design', from)));
export const tryOut = (bench: Bench, draft: Draft, seats: Input<'tryOut'>['seats']) =>
  pausing('notice.failed', async () => {
    showBattle(await ask('tryOut', { draft, seats }), false);
    onTrial.value = bench;
  });
export const saveDraft = (bench: Bench, rename: boolean) =>
  pausing('editor.notSaved', async () => {
    const standing = await ask('saveDraft', { rename });
    if (!standing) return;
    bench.standing.value = standing;
    remark(ui('battle.saved', { name: standing.fileName ?? '' }));
  });

export const resume = (battle: string) =>
  reporting('notice.notOpened', async () => showOpened(await ask('resume', battle)));
const amending = (asked: Promise<Past>) =>
  reporting('notice.failed', async () => {
    past.value = await asked;
  });
export const discard = (battle: string) => amending(ask('discard', battle));
export const discardDraft = (draft: string) => amending(ask('discardDraft', draft));
export const keepRules = (set: Input<'keepRules'>) => amending(ask('keepRules', set));
export const forget = (scenario: number) => amending(ask('forget', scenario));

export const leave = () =>
  pausing(screen.value?.name === 'editor' ? 'editor.notSaved' : 'notice.notSaved', async () => {
    if (!(await ask('leave'))) return;
    if (onTrial.value) show({ name: 'editor', bench: onTrial.value });
    else await showStart();
  });

export const save = (rename: boolean) =>
  pausing('notice.notSaved', async () => {
    const name = await ask('save', { rename });
    if (name !== null) remark(ui('battle.saved', { name }));
  });

export async function begin(): Promise<void> {
  await reporting('notice.failed', async () => {
    listings.value = await ask('scenarios');
    outfits.value = await ask('outfits');
    lessons.value = await ask('lessons');
    past.value = await ask('past');
  });
  await opening('launched');
  screen.value ??= { name: 'start' };
}
