import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { inLanguage, item } from '../src/board/basics.ts';
import { readAnyFile } from '../src/match/loading.ts';
import { Match, type Terms } from '../src/match/match.ts';
import { playbillOf } from '../src/match/playbill.ts';
import { reportOf } from '../src/match/report.ts';
import { saveBattle } from '../src/match/saving.ts';
import type { Opening, Sitting } from '../src/match/sitting.ts';
import { readDocument } from '../src/scenario/files.ts';
import { linesOf } from '../src/scenario/findings.ts';
import { shippedExamples, shippedScenarios } from '../src/scenario/library.ts';
import { readChecked, type Scenario } from '../src/scenario/scenario.ts';
import type { Api, Input, Listing, OpenedFile, Reply } from './api.ts';
import { BattleInHand } from './battle-in-hand.ts';
import type { Profile } from './profile.ts';
import { keyOf } from './results.ts';
import { errorInWords, troubleInWords } from './texts.ts';

/** The questions that the system puts to the user. Null is a cancelled dialog. */
export interface Dialogs {
  fileToOpen(): Promise<string | null>;
  fileToSave(suggestion: string): Promise<string | null>;
  aboutUnsavedBattle(): Promise<'save' | 'discard' | 'cancel'>;
}

const freshSeed = () => randomInt(1_000_000_000);

/** Holds the battle that the window shows, and answers the window's requests. It knows nothing of Electron. */
export class Host implements Api {
  private offered: { scenario: Scenario; example: boolean }[] | undefined;
  current: BattleInHand | null = null;

  constructor(
    private readonly dialogs: Dialogs,
    private readonly profile: Profile,
    private launchFile: string | null,
  ) {}

  preferences() {
    const { settings, language } = this.profile;
    return { settings, language };
  }

  prefer(some: Input<'prefer'>) {
    this.profile.change(some);
    return this.preferences();
  }

  scenarios(): Listing[] {
    return this.library().map((_, index) => this.listing(index));
  }

  past() {
    return { results: this.profile.results.all(), unfinished: this.profile.autosaves.all() };
  }

  /** A window that was reloaded takes up its battle again. */
  async launched(): Promise<OpenedFile | null> {
    const file = this.launchFile;
    this.launchFile = null;
    if (file) return this.load(file);
    return this.current && { opening: this.current.sitting.open(), warnings: [] };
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

  start({ scenario, seats, seed = freshSeed() }: Input<'start'>): Opening {
    return this.begin({ scenario: item(this.library(), scenario).scenario, seats, seed, dice: 'seeded' });
  }

  again({ swap }: Input<'again'>): Opening {
    const { terms } = this.sitting().match;
    const [first, second] = terms.seats;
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

  proceed() {
    const update = this.sitting().proceed();
    // The computer would make the same choices again, so they are kept only once it has finished.
    if (update.cue.do !== 'proceed') this.current?.keep(false);
    return update;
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

  async save({ rename }: Input<'save'>): Promise<string | null> {
    const { current } = this;
    if (!current) return null;
    const { match } = current.sitting;
    const title = inLanguage(match.terms.scenario.file.title, this.profile.language)
      .replace(/[\p{Cc}<>:"/\\|?*]/gu, ' ')
      .slice(0, 60)
      .trim();
    const file =
      (!rename && current.file) || (await this.dialogs.fileToSave(current.file ?? `${title || 'Sandtable'}.battle`));
    if (file === null) return null;
    // Until it has worked the name is forgotten, so that after a failure the next try asks for another.
    current.file = null;
    saveBattle(match, file);
    current.file = file;
    current.atRisk = false;
    return basename(file);
  }

  /** Puts the battle away, after offering to save it if its autosave has failed. */
  async leave(): Promise<boolean> {
    if (this.current?.atRisk) {
      const wish = await this.dialogs.aboutUnsavedBattle();
      if (wish === 'cancel' || (wish === 'save' && (await this.save({ rename: false })) === null)) return false;
    }
    this.current = null;
    return true;
  }

  troubles(): string[] {
    return this.profile.troubles.splice(0).map((trouble) => troubleInWords(trouble, this.profile.language));
  }

  explain(error: unknown): string {
    return errorInWords(error, this.profile.language);
  }

  private kept(reply: Reply<'choose'>) {
    if (!('refusal' in reply)) this.current?.keep(true);
    return reply;
  }

  private library() {
    this.offered ??= [
      ...shippedScenarios().map(({ scenario }) => ({ scenario, example: false })),
      ...shippedExamples().map(({ scenario }) => ({ scenario, example: true })),
    ];
    return this.offered;
  }

  private listing(index: number): Listing {
    const { scenario, example } = item(this.library(), index);
    return { scenario: index, key: keyOf(scenario), playbill: playbillOf(scenario), example };
  }

  private sitting(): Sitting {
    if (!this.current) throw new Error('No battle is being played.');
    return this.current.sitting;
  }

  private begin(terms: Terms): Opening {
    this.current = new BattleInHand(new Match(terms), this.profile);
    return this.current.sitting.open();
  }

  /** The file is read first, so that a broken one costs the player nothing. `autosave` is its name, if it is one. */
  private async load(file: string, autosave?: string): Promise<OpenedFile | null> {
    const { read, warnings: findings } = readChecked(readDocument(file), readAnyFile);
    if (!(await this.leave())) return null;
    const warnings = linesOf(file, findings, this.profile.language);
    if (read.kind === 'scenario')
      return { warnings, listing: this.listing(this.library().push({ scenario: read.scenario, example: false }) - 1) };
    this.current = new BattleInHand(read.match, this.profile, autosave);
    // A battle that did not open cleanly is never saved over without asking.
    if (autosave === undefined && warnings.length === 0) this.current.file = file;
    return { warnings, opening: this.current.sitting.open() };
  }
}
