import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import type { Format } from '../src/board/exports.ts';
import { Problems } from '../src/board/problems.ts';
import { readAnyFile } from '../src/match/loading.ts';
import { Match, type Terms } from '../src/match/match.ts';
import { reportOf } from '../src/match/report.ts';
import type { Opening, Sitting, Update } from '../src/match/sitting.ts';
import { readBytes, readDocument } from '../src/scenario/files.ts';
import { FileError, linesOf } from '../src/scenario/findings.ts';
import { findFile } from '../src/scenario/library.ts';
import { locate } from '../src/scenario/locate.ts';
import { readDraft } from '../src/scenario/scenario.ts';
import { asOne } from '../src/texts/story.ts';
import type { Api, Input, OpenedFile, Reply } from './api.ts';
import { BattleInHand } from './battle-in-hand.ts';
import { AidsDesk } from './desks/aids.ts';
import { ClubDesk } from './desks/club.ts';
import { ExchangeDesk } from './desks/exchange.ts';
import { LabDesk } from './desks/lab.ts';
import { ProjectorDesk } from './desks/projector.ts';
import { ReplayDesk } from './desks/replays.ts';
import { ThinkingDesk } from './desks/thinking.ts';
import { UmpireDesk } from './desks/umpire.ts';
import { Library } from './library.ts';
import type { Profile } from './profile.ts';
import { errorInWords, fileNameFor, troubleInWords } from './texts.ts';
import { Workshop } from './workshop.ts';

/** The questions that the system puts to the user. Null is a cancelled dialog. */
export interface Dialogs {
  fileToOpen(kind?: 'map' | 'mapping'): Promise<string | null>;
  fileToSave(suggestion: string, kind: 'scenario' | 'battle' | 'table' | 'mapping' | Format): Promise<string | null>;
  aboutUnsaved(kind: 'scenario' | 'battle' | 'notes'): Promise<'save' | 'discard' | 'cancel'>;
}

/** When nothing is acted out, the window is not drawn for each of the computer's actions. */
const FRAMES_AT_ONCE = 16;

const freshSeed = () => randomInt(1_000_000_000);

/** Holds the battle or the draft that the window shows, and answers the window's requests. It knows nothing of Electron. */
export class Host implements Api {
  current: BattleInHand | null = null;
  readonly workshop: Workshop;
  readonly aids = new AidsDesk();
  readonly club = new ClubDesk(this);
  readonly umpire = new UmpireDesk(this);
  readonly projector = new ProjectorDesk(this);
  readonly replays = new ReplayDesk(this);
  readonly thinking = new ThinkingDesk(this);
  readonly lab = new LabDesk(this);
  readonly exchange = new ExchangeDesk(this);
  readonly freshSeed = freshSeed;
  private shelves: Library | undefined;
  private faulty: string | null = null;
  private asking: Promise<unknown> = Promise.resolve();

  constructor(
    readonly dialogs: Dialogs,
    readonly profile: Profile,
    /** A path, or a shipped scenario's id, for the window to ask for. */
    public launchFile: string | null,
  ) {
    this.workshop = new Workshop(dialogs, profile, () => this.library());
  }

  preferences() {
    const { settings, language } = this.profile;
    return { settings, language };
  }

  prefer(some: Input<'prefer'>) {
    this.profile.change(some);
    return this.preferences();
  }

  scenarios() {
    return this.library().shipped();
  }

  past() {
    const { results, autosaves, recovery, houseRules } = this.profile;
    return {
      results: results.all(),
      unfinished: autosaves.all(),
      own: this.library().own(),
      drafts: recovery.all(),
      houseRules: houseRules.all(),
    };
  }

  /** A window that was reloaded takes up its draft or its battle again. */
  async launched(): Promise<OpenedFile | null> {
    const file = this.launchFile;
    this.launchFile = null;
    if (file) return this.load(isAbsolute(file) ? file : findFile(file));
    this.lab.labShown(false);
    const [design, opening] = [this.workshop.resumed(), this.current?.open()];
    return design ? { design, trial: opening, warnings: [] } : opening ? { opening, warnings: [] } : null;
  }

  async open(): Promise<OpenedFile | null> {
    const file = await this.dialogs.fileToOpen();
    return file === null ? null : this.load(file);
  }

  resume(battle: string): Promise<OpenedFile | null> {
    return this.load(this.profile.autosaves.fileOf(battle), battle);
  }

  discard(battle: string) {
    this.profile.autosaves.discard(battle);
    return this.past();
  }

  start({ scenario, seats, seed = freshSeed(), houseRules }: Input<'start'>): Opening {
    const asWritten = this.library().scenario(scenario);
    const played = houseRules === undefined ? asWritten : this.profile.houseRules.applied(asWritten, houseRules);
    return this.begin({ scenario: played, seats, seed, dice: 'seeded' });
  }

  async again({ swap }: Input<'again'>): Promise<Opening | null> {
    const { terms } = this.sitting().match;
    const [first, second] = terms.seats;
    if (!(await this.leave())) return null;
    return this.begin({ ...terms, seats: swap ? [second, first] : terms.seats, seed: freshSeed() });
  }

  choose({ question, action }: Input<'choose'>) {
    return this.kept(this.sitting().choose(question, action));
  }

  waive({ question, span }: Input<'waive'>) {
    return this.kept(this.sitting().waive(question, span));
  }

  undo() {
    return this.kept(this.sitting().undo(this.profile.settings.undo === 'strict'));
  }

  redo() {
    return this.kept(this.sitting().redo());
  }

  /** It waits only if the computer is thinking, and then gives null if another request has overtaken it. */
  proceed(atOnce?: boolean): Update | Promise<Update | null> {
    const { thinking } = this;
    const sitting = this.sitting();
    const goOn = () => {
      const frames = this.profile.settings.speed === 'instant' ? FRAMES_AT_ONCE : 1;
      const update = sitting.proceed(frames, () => thinking.play(sitting));
      // The computer would make the same choices again, so they are kept only once it has finished.
      if (update.cue.do !== 'proceed') this.current?.keep(false);
      return atOnce ? { ...update, frames: asOne(update.frames) } : update;
    };
    return thinking.isThinking() ? thinking.awaitFrame(sitting).then((stands) => (stands ? goOn() : null)) : goOn();
  }

  habit({ kind, habit }: Input<'habit'>) {
    const habits = this.sitting().setHabit(kind, habit);
    const { id } = this.sitting().match.position.ruleset;
    if (this.current?.isSolo()) this.profile.change({ habits: { ...this.profile.settings.habits, [id]: habits } });
    return habits;
  }

  odds({ question, action }: Input<'odds'>) {
    return this.current?.sitting.odds(question, action) ?? null;
  }

  unit({ unit, moment }: Input<'unit'>) {
    return this.current?.sitting.unit(unit, moment) ?? null;
  }

  ground(space: number) {
    return this.current?.sitting.ground(space) ?? [];
  }

  survey({ inquiry, moment }: Input<'survey'>) {
    return this.current?.sitting.survey(inquiry, moment) ?? null;
  }

  report() {
    return this.current && reportOf(this.current.sitting.match);
  }

  async save({ rename }: Input<'save'>, current = this.current): Promise<string | null> {
    if (!current) return null;
    const { match } = current;
    const suggestion = current.file ?? `${fileNameFor(match.terms.scenario.file.title, this.profile.language)}.battle`;
    const file = (!rename && current.file) || (await this.dialogs.fileToSave(suggestion, 'battle'));
    if (file === null) return null;
    current.saveAs(file);
    this.profile.recent.note(file);
    return basename(file);
  }

  /** Offers to save each of these battles that has something to lose. False if the user would rather stay. */
  async mayLeave(battles: readonly BattleInHand[]): Promise<boolean> {
    for (const battle of battles) {
      const wish = battle.risk && (await this.dialogs.aboutUnsaved(battle.risk));
      if (wish === 'cancel' || (wish === 'save' && (await this.save({ rename: false }, battle)) === null)) return false;
    }
    for (const battle of battles) battle.releaseNotes();
    return true;
  }

  /** Puts the battle away, with any that it has branched off from; or else the draft. */
  leave(): Promise<boolean> {
    return this.inTurn(() => (this.current ? this.leaveBattle() : this.workshop.leave()));
  }

  leaveAll(): Promise<boolean> {
    return this.inTurn(async () => (await this.workshop.leave()) && this.leaveBattle());
  }

  /** Questions about unsaved work are put one at a time, since a second copy or a crash does not wait for an answer. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.asking.then(work);
    this.asking = done.catch(() => {});
    return done;
  }

  private async leaveBattle(): Promise<boolean> {
    if (!(await this.mayLeave(this.current?.line ?? []))) return false;
    this.current = null;
    return true;
  }

  async design(from: Input<'design'>) {
    if (!(await this.leaveAll())) return null;
    if ('draft' in from) return this.workshop.begin(from.draft);
    return 'recover' in from
      ? this.workshop.recover(from.recover)
      : this.workshop.open(this.library().fileOf(from.scenario));
  }

  mendable() {
    const { faulty } = this;
    this.faulty = null;
    return faulty === null ? null : this.library().add(faulty);
  }

  tryOut({ draft, seats }: Input<'tryOut'>): Opening {
    return this.begin({ scenario: this.workshop.scenario(draft), seats, seed: freshSeed(), dice: 'seeded' });
  }

  discardDraft(name: string) {
    this.profile.recovery.discard(name);
    return this.past();
  }

  forget(scenario: number) {
    this.library().forget(scenario);
    return this.past();
  }

  keepRules(set: Input<'keepRules'>) {
    this.profile.houseRules.keep(set);
    return this.past();
  }

  troubles(): string[] {
    return this.profile.troubles.splice(0).map((trouble) => troubleInWords(trouble, this.profile.language));
  }

  explain(error: unknown): string {
    return errorInWords(error, this.profile.language);
  }

  /** Ends whatever other threads are doing for a page that has gone. */
  stopJobs(): void {
    this.lab.labCancel();
    this.exchange.stopExport();
  }

  dismiss(): void {
    this.current = null;
    this.thinking.dismiss();
    this.stopJobs();
  }

  /** After an answer that a person gave. */
  kept(reply: Reply<'choose'>) {
    if (!('refusal' in reply)) this.current?.keep(true);
    return reply;
  }

  library(): Library {
    this.shelves ??= new Library(this.profile.shelf);
    return this.shelves;
  }

  sitting(): Sitting {
    if (!this.current) throw new Error('No battle is being played.');
    return this.current.sitting;
  }

  begin(terms: Terms): Opening {
    this.current = new BattleInHand(new Match(terms), this.profile);
    this.current.isTrial = this.workshop.current !== null;
    return this.current.sitting.open();
  }

  /** The file is read first, so that a broken one costs the player nothing. `autosave` is its name, if it is one. */
  async load(file: string, autosave?: string): Promise<OpenedFile | null> {
    this.faulty = null;
    if (!existsSync(file)) this.profile.recent.forget(file);
    const [bytes, document] = [readBytes(file), readDocument(file)];
    const problems = new Problems();
    const read = readAnyFile(document.value, problems);
    const findings = locate(document, problems.found);
    if (!read || problems.hasErrors) {
      const isMendable = readDraft(document.value, new Problems()) !== undefined;
      // The user's own unfinished work goes straight back to the editor.
      if (isMendable && this.library().wasMade(file))
        return (await this.leaveAll()) ? { warnings: [], design: this.workshop.open(file) } : null;
      if (isMendable) this.faulty = file;
      throw new FileError(file, findings);
    }
    if (!(await this.leaveAll())) return null;
    // What was in hand may just have been saved in this very file.
    if (!readBytes(file).equals(bytes)) return this.load(file, autosave);
    if (autosave === undefined) this.profile.recent.note(file);
    const warnings = linesOf(file, findings, this.profile.language);
    if (read.kind === 'scenario')
      return { warnings, listing: this.library().listing(this.library().add(file, read.scenario)) };
    if (read.kind === 'lesson') return { warnings, opening: this.replays.give(read.lesson, file) };
    this.current = new BattleInHand(read.match, this.profile, autosave, read.notes);
    // A file with captions is a lesson. An autosave is a battle to go on with.
    if (autosave === undefined && read.notes.captions.length > 0) this.current.replay().teach(true);
    // A battle that did not open cleanly is never saved over without asking.
    if (autosave === undefined && warnings.length === 0) this.current.file = file;
    return { warnings, opening: this.current.open() };
  }
}
