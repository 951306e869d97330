import { signal } from '@preact/signals';
import type { OpenedFile } from '../electron/desks/files.ts';
import type { Past } from '../electron/desks/home.ts';
import type { LessonListing } from '../electron/desks/replays.ts';
import type { Design } from '../electron/desks/workshop.ts';
import type { Input } from '../electron/host/api.ts';
import type { Listing } from '../electron/host/library.ts';
import { cached } from '../src/board/basics.ts';
import type { GameRecord } from '../src/lab/results.ts';
import type { Playbill } from '../src/match/playbill.ts';
import type { Opening } from '../src/match/sitting.ts';
import type { Draft } from '../src/scenario/edit/draft.ts';
import type { Outfit } from '../src/scenario/forms/outfit.ts';
import { Table } from './battle/table/table.ts';
import { Bench } from './editor/bench.ts';
import { ask } from './host.ts';
import { Lab } from './lab/lab.ts';
import { notice, remark, reporting } from './notices.ts';
import { markPlace } from './replay/place.ts';
import { ui } from './texts/index.ts';

export type Screen =
  | { name: 'start' }
  | { name: 'briefing'; listing: Listing; warnings?: string[] }
  | { name: 'battle'; table: Table; coached: boolean }
  | AtDraft;
type AtDraft = { name: 'editor'; bench: Bench } | { name: 'lab'; bench: Bench; lab: Lab };

/** Null until it is known whether a file is to be opened. */
export const screen = signal<Screen | null>(null);
export const listings = signal<Listing[]>([]);
export const lessons = signal<LessonListing[]>([]);
export const past = signal<Past>({ results: [], unfinished: [], own: [], drafts: [], houseRules: [] });
/** What the editor knows of each ruleset. */
export const outfits = signal<Outfit[]>([]);
/** Where the draft is that the battle on screen is trying out. */
export const onTrial = signal<AtDraft | null>(null);
/** A draft's lab lasts as long as the draft is in hand. */
const labs = new WeakMap<Bench, Lab>();

/** How the battle was left on screen for its replay. It lasts until any other screen is shown. */
let leftAs: { coached: boolean; restore(table: Table): void } | null = null;

const currentTable = () => (screen.value?.name === 'battle' ? screen.value.table : null);
const currentBench = () => (screen.value && 'bench' in screen.value ? screen.value.bench : null);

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

function benchFor(design: Design): Bench {
  const outfit = outfits.value.find(({ ruleset }) => ruleset === design.draft.ruleset);
  if (!outfit) throw new Error(`There is no ruleset "${design.draft.ruleset}".`);
  return new Bench(design, outfit);
}

export const showEditor = (bench: Bench): void => show({ name: 'editor', bench });

function showDesign(design: Design | null): void {
  if (!design) return;
  if (design.commented) notice.value = { title: ui('editor.copy'), lines: [ui('editor.comments')] };
  showEditor(benchFor(design));
}

function showTrial(bench: Bench, opening: Opening): void {
  showBattle(opening, false);
  onTrial.value = { name: 'editor', bench };
}

export function showLab(bench: Bench, from: Lab['from']): void {
  const lab = cached(labs, bench, () => new Lab(bench));
  lab.from = from;
  show({ name: 'lab', bench, lab });
}

export function showOpened(opened: OpenedFile | null): void {
  if (!opened) return;
  // A scenario's warnings are for its designer, and could give its secrets away to a player.
  if (opened.warnings.length > 0 && !('listing' in opened))
    notice.value = { title: ui('notice.warnings'), lines: opened.warnings };
  onTrial.value = null;
  if ('opening' in opened) showBattle(opened.opening);
  else if ('design' in opened && opened.trial) showTrial(benchFor(opened.design), opened.trial);
  else if ('design' in opened) showDesign(opened.design);
  else show({ name: 'briefing', listing: opened.listing, warnings: opened.warnings });
}

/** A battle stands still while a dialog decides what becomes of it, and a draft's last changes are handed in first. */
export async function pausing(title: string, work: () => Promise<void>): Promise<void> {
  const table = currentTable();
  const release = table?.hold();
  await currentBench()?.submit();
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
export const openLaunched = () => opening('launched');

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
    // One of the lab's battles was only ever a replay, so there is no table to go back to.
    if (onTrial.value?.name === 'lab' && !leftAs && !currentTable()?.opening.whatIf) return leave();
    const table = new Table(await ask('closeReplay'));
    leftAs?.restore(table);
    show({ name: 'battle', table, coached: leftAs?.coached ?? false });
  });

export const design = (from: Input<'design'>) =>
  pausing('notice.notOpened', async () => showDesign(await ask('design', from)));
export const tryOut = (bench: Bench, draft: Draft, seats: Input<'tryOut'>['seats']) =>
  pausing('notice.failed', async () => showTrial(bench, await ask('tryOut', { draft, seats })));
export const openInLab = (scenario: number) =>
  pausing('notice.notOpened', async () => {
    const design = await ask('design', { scenario });
    if (design) showLab(benchFor(design), 'start');
  });
export const watchFromLab = (lab: Lab, record: GameRecord) =>
  lab.replay(record, (opening) => {
    showBattle(opening, false);
    onTrial.value = { name: 'lab', bench: lab.bench, lab };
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
/** The names of the user's sets of house rules for a ruleset. */
export const setsFor = (ruleset: string): string[] =>
  past.value.houseRules.flatMap((set) => (set.ruleset === ruleset ? set.name : []));
export const forget = (scenario: number) => amending(ask('forget', scenario));

export const leave = () =>
  pausing(currentBench() ? 'editor.notSaved' : 'notice.notSaved', async () => {
    if (!(await ask('leave'))) return;
    if (onTrial.value) show(onTrial.value);
    else await showStart();
  });

export const save = (rename: boolean) =>
  pausing('notice.notSaved', async () => {
    const name = await ask('save', { rename });
    if (name !== null) remark(ui('battle.saved', { name }));
  });

export const stockShelves = () =>
  reporting('notice.failed', async () => {
    const [offered, taught, kept] = await Promise.all([ask('catalogue'), ask('lessons'), ask('past')]);
    [listings.value, outfits.value, lessons.value, past.value] = [offered.listings, offered.outfits, taught, kept];
  });

export async function begin(): Promise<void> {
  await openLaunched();
  screen.value ??= { name: 'start' };
}
