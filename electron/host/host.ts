import { randomInt } from 'node:crypto';
import type { Format } from '../../src/board/exports.ts';
import { Match, type Terms } from '../../src/match/match.ts';
import type { Opening, Sitting } from '../../src/match/sitting.ts';
import { AidsDesk } from '../desks/aids.ts';
import { ClubDesk } from '../desks/club.ts';
import type { Outcome } from '../desks/desk.ts';
import { ExchangeDesk } from '../desks/exchange.ts';
import { FilesDesk } from '../desks/files.ts';
import { HomeDesk } from '../desks/home.ts';
import { LabDesk } from '../desks/lab.ts';
import { PlayDesk } from '../desks/play.ts';
import { ProjectorDesk } from '../desks/projector.ts';
import { ReplayDesk } from '../desks/replays.ts';
import { ThinkingDesk } from '../desks/thinking.ts';
import { UmpireDesk } from '../desks/umpire.ts';
import { Workshop } from '../desks/workshop.ts';
import type { Profile } from '../profile/profile.ts';
import { errorInWords, troubleInWords } from '../texts.ts';
import { BattleInHand } from './battle-in-hand.ts';
import { Library } from './library.ts';

/** The questions that the system puts to the user. Null is a cancelled dialog. */
export interface Dialogs {
  fileToOpen(kind?: 'map' | 'mapping'): Promise<string | null>;
  fileToSave(suggestion: string, kind: 'scenario' | 'battle' | 'table' | 'mapping' | Format): Promise<string | null>;
  aboutUnsaved(kind: 'scenario' | 'battle' | 'notes'): Promise<'save' | 'discard' | 'cancel'>;
}

/** Holds the battle or the draft that the window shows, and the desks that answer its requests. It knows nothing of Electron. */
export class Host {
  current: BattleInHand | null = null;
  readonly workshop: Workshop;
  readonly home = new HomeDesk(this);
  readonly files = new FilesDesk(this);
  readonly play = new PlayDesk(this);
  readonly aids = new AidsDesk();
  readonly club = new ClubDesk(this);
  readonly umpire = new UmpireDesk(this);
  readonly projector = new ProjectorDesk(this);
  readonly replays = new ReplayDesk(this);
  readonly thinking = new ThinkingDesk(this);
  readonly lab = new LabDesk(this);
  readonly exchange = new ExchangeDesk(this);
  readonly freshSeed = () => randomInt(1_000_000_000);
  private shelves: Library | undefined;
  private asking: Promise<unknown> = Promise.resolve();

  constructor(
    readonly dialogs: Dialogs,
    readonly profile: Profile,
    /** A path, or a shipped scenario's id, for the window to ask for. */
    public launchFile: string | null,
  ) {
    this.workshop = new Workshop(dialogs, profile, () => this.library());
  }

  /** Offers to save each of these battles that has something to lose. False if the user would rather stay. */
  async mayLeave(battles: readonly BattleInHand[]): Promise<boolean> {
    for (const battle of battles) {
      const wish = battle.risk && (await this.dialogs.aboutUnsaved(battle.risk));
      if (wish === 'cancel' || (wish === 'save' && (await this.files.save({ rename: false }, battle)) === null))
        return false;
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
  kept(reply: Outcome): Outcome {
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
}
