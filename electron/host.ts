import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { inLanguage, item } from '../src/board/basics.ts';
import { readAnyFile } from '../src/match/loading.ts';
import { Match, type Terms } from '../src/match/match.ts';
import { playbillOf } from '../src/match/playbill.ts';
import { reportOf } from '../src/match/report.ts';
import { saveBattle } from '../src/match/saving.ts';
import { type Opening, Sitting } from '../src/match/sitting.ts';
import { readDocument } from '../src/scenario/files.ts';
import { shippedExamples, shippedScenarios } from '../src/scenario/library.ts';
import { readChecked, type Scenario } from '../src/scenario/scenario.ts';
import type { Api, Input, Listing, OpenedFile } from './api.ts';
import type { Profile } from './profile.ts';

/** The questions that the system puts to the user. Null is a cancelled dialog. */
export interface Dialogs {
  fileToOpen(): Promise<string | null>;
  fileToSave(suggestion: string): Promise<string | null>;
  aboutUnsavedBattle(): Promise<'save' | 'discard' | 'cancel'>;
}

interface Current {
  sitting: Sitting;
  file: string | null;
  /** How many answers had been given when it was last saved. */
  saved: number;
}

const freshSeed = () => randomInt(1_000_000_000);

/** Holds the battle that the window shows, and answers the window's requests. It knows nothing of Electron. */
export class Host implements Api {
  private offered: { scenario: Scenario; example: boolean }[] | undefined;
  private current: Current | null = null;

  constructor(
    private readonly dialogs: Dialogs,
    private readonly profile: Profile,
    private launchFile: string | null,
  ) {}

  preferences() {
    const { settings, language } = this.profile;
    return { settings, language };
  }

  prefer(settings: Input<'prefer'>) {
    this.profile.change(settings);
    return this.preferences();
  }

  scenarios(): Listing[] {
    return this.library().map((_, index) => this.listing(index));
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

  start({ scenario, seats, seed = freshSeed() }: Input<'start'>): Opening {
    return this.begin({ scenario: item(this.library(), scenario).scenario, seats, seed, dice: 'seeded' });
  }

  again({ swap }: Input<'again'>): Opening {
    const { terms } = this.sitting().match;
    const [first, second] = terms.seats;
    return this.begin({ ...terms, seats: swap ? [second, first] : terms.seats, seed: freshSeed() });
  }

  choose({ question, action }: Input<'choose'>) {
    return this.sitting().choose(question, action);
  }

  proceed() {
    return this.sitting().proceed();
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
    const title = inLanguage(match.terms.scenario.file.title, 'en')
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
    current.saved = match.answers.length;
    return basename(file);
  }

  /** Puts the battle away, after offering to save it if a player would lose something. */
  async leave(): Promise<boolean> {
    if (this.hasUnsavedPlay) {
      const wish = await this.dialogs.aboutUnsavedBattle();
      if (wish === 'cancel' || (wish === 'save' && (await this.save({ rename: false })) === null)) return false;
    }
    this.current = null;
    return true;
  }

  get hasUnsavedPlay(): boolean {
    if (!this.current) return false;
    const { terms, answers, position } = this.current.sitting.match;
    const byHuman = answers
      .slice(this.current.saved)
      .some((given) => 'faces' in given || terms.seats[given.side] === 'human');
    return byHuman && !position.result;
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
    return { scenario: index, playbill: playbillOf(scenario), example };
  }

  private sitting(): Sitting {
    if (!this.current) throw new Error('No battle is being played.');
    return this.current.sitting;
  }

  private begin(terms: Terms): Opening {
    return this.seat(new Match(terms), null);
  }

  private seat(match: Match, file: string | null): Opening {
    this.current = { sitting: new Sitting(match), file, saved: match.answers.length };
    return this.current.sitting.open();
  }

  /** The file is read first, so that a broken one costs the player nothing. */
  private async load(file: string): Promise<OpenedFile | null> {
    const { read, warnings: findings } = readChecked(readDocument(file), readAnyFile);
    if (!(await this.leave())) return null;
    const warnings = findings.map(({ where, message }) => `${file}: ${where}: ${message}`);
    // A battle that did not open cleanly is never saved over without asking.
    if (read.kind === 'battle') return { warnings, opening: this.seat(read.match, warnings.length > 0 ? null : file) };
    return { warnings, listing: this.listing(this.library().push({ scenario: read.scenario, example: false }) - 1) };
  }
}
