import { randomUUID } from 'node:crypto';
import { hasSecrets } from '../../src/engine/view.ts';
import type { Answer, Match } from '../../src/match/match.ts';
import { countOf, NO_NOTES, type Notes, within } from '../../src/match/replay/notes.ts';
import { Replay } from '../../src/match/replay/replay.ts';
import { Showing } from '../../src/match/replay/showing.ts';
import { saveBattle } from '../../src/match/saving/saving.ts';
import { type Opening, Sitting } from '../../src/match/sitting.ts';
import { WHAT_IF } from '../profile/autosaves.ts';
import type { Profile } from '../profile/profile.ts';

/** The battle that the window shows, and where it is kept. */
export class BattleInHand {
  /** The user's own file for it. */
  file: string | null = null;
  /** It tries out a draft, or is a lesson's own, and so leaves no autosave and no result. */
  isTrial = false;
  lesson: Opening['lesson'];
  /** Its replay, while that is open. The battle itself then stands still. */
  showing: Showing | null = null;
  /** The battle from whose replay it has branched off. */
  origin: BattleInHand | null = null;
  private readonly playing: Sitting;
  /** The notes, and the answers that they were written beside. */
  private margins: { notes: Notes; answers: readonly Answer[] };
  /** They have changed since the user last saved them. */
  private hasNewNotes: boolean;
  private autosaveFailed = false;
  /** How many answers its autosave or its result holds; null while it has neither. */
  private kept: number | null = null;
  private wasOver = false;

  /** `name` is that of its autosave, if it comes from one. */
  constructor(
    readonly match: Match,
    private readonly profile: Profile,
    private name?: string,
    notes = NO_NOTES,
  ) {
    this.playing = new Sitting(match, this.isSolo() ? profile.settings.habits[match.position.ruleset.id] : {});
    this.margins = { notes, answers: [...match.answers] };
    this.hasNewNotes = name !== undefined && countOf(notes) > 0;
    if (name === undefined) return;
    this.kept = match.answers.length;
    this.wasOver = this.isOver;
  }

  get sitting(): Sitting {
    return this.showing ?? this.playing;
  }

  /** Those on moves that have been undone come back to where the battle parted from them. */
  get notes(): Notes {
    const { notes, answers } = this.margins;
    const parting = answers.findIndex((given, index) => given !== this.match.answers[index]);
    return parting < 0 ? notes : within(notes, parting);
  }

  /** What leaving it would lose: a player's choices, or notes that belong in a file of the user's. */
  get risk(): 'battle' | 'notes' | null {
    if (this.autosaveFailed) return 'battle';
    const hasNoHome = countOf(this.notes) > 0 && (this.isOver || this.isTrial);
    return this.hasNewNotes && (this.file !== null || hasNoHome) ? 'notes' : null;
  }

  /** Itself, and those that it has branched off from. */
  get line(): BattleInHand[] {
    return [this, ...(this.origin?.line ?? [])];
  }

  /** One person plays it, whose standing answers are kept for the next battle. */
  isSolo(): boolean {
    return this.match.terms.seats.filter((seat) => seat === 'human').length === 1;
  }

  open(): Opening {
    const { origin, lesson } = this;
    return { ...this.sitting.open(), ...(origin && { whatIf: true }), ...(lesson && { lesson }) };
  }

  /** It starts with the view that the people at the screen already have. */
  replay(): Showing {
    const { match } = this;
    const { viewer, cue } = this.playing.open().update;
    const isOpen = match.terms.seats.every((seat) => seat === 'human') && !hasSecrets(match.position, match.events);
    this.showing = new Showing(new Replay(match), this.notes, {
      viewer: cue.do === 'curtain' ? cue.side : viewer,
      curtain: cue.do === 'curtain',
      open: isOpen || this.lesson !== undefined,
    });
    return this.showing;
  }

  /** A what-if has an autosave of its own, and no file until it is given one. */
  branch(match: Match): BattleInHand {
    const branch = new BattleInHand(match, this.profile);
    branch.name = WHAT_IF + randomUUID();
    branch.origin = this;
    branch.isTrial = this.isTrial && !this.lesson;
    return branch;
  }

  annotate(notes: Notes): void {
    this.margins = { notes, answers: [...this.match.answers] };
    this.hasNewNotes = true;
    this.autosave();
  }

  /**
   * Brings the autosave up to date, or trades it for a result. It is for after a player's choice, and for when the
   * computer has played. A battle that nobody has made a choice in is not kept, and a what-if has no result.
   */
  keep(byPlayer: boolean): void {
    const { match, isOver } = this;
    if (this.isTrial || this.showing) return;
    if (!byPlayer && (this.kept === null || this.kept === match.answers.length)) return;
    this.name ??= randomUUID();
    if ((isOver || this.wasOver) && !this.name.startsWith(WHAT_IF)) this.profile.results.note(this.name, match);
    this.wasOver = isOver;
    this.kept = match.answers.length;
    this.autosave();
  }

  saveAs(file: string): void {
    // Until it has worked the name is forgotten, so that after a failure the next try asks for another.
    this.file = null;
    saveBattle(this.match, file, this.notes);
    this.file = file;
    this.autosaveFailed = false;
    this.releaseNotes();
  }

  /** They have been saved, or given up. An autosave that was kept for their sake alone goes. */
  releaseNotes(): void {
    const wasForNotes = this.hasNewNotes && (this.isOver || (this.kept === null && this.file !== null));
    this.hasNewNotes = false;
    if (wasForNotes) this.autosave(false);
  }

  private get isOver(): boolean {
    return this.match.position.result !== null;
  }

  /** A finished battle needs none, unless it has notes that are in no other file. */
  private autosave(isNeeded = !this.isOver || (this.hasNewNotes && countOf(this.notes) > 0)): void {
    const { autosaves } = this.profile;
    if (this.isTrial) return;
    this.name ??= randomUUID();
    try {
      if (isNeeded) autosaves.keep(this.name, this.match, this.notes);
      else autosaves.discard(this.name);
      this.autosaveFailed = false;
    } catch (cause) {
      this.autosaveFailed = isNeeded && !this.isOver;
      this.profile.report({ key: 'trouble.autosave', file: autosaves.fileOf(this.name), cause });
    }
  }
}
