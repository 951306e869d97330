import { randomUUID } from 'node:crypto';
import type { Match } from '../src/match/match.ts';
import { Sitting } from '../src/match/sitting.ts';
import type { Profile } from './profile.ts';

/** The battle that the window shows, and where it is kept. */
export class BattleInHand {
  readonly sitting: Sitting;
  /** The user's own file for it. */
  file: string | null = null;
  /** A player has made a choice that is in no file. */
  atRisk = false;
  /** It tries out a draft, and so leaves no autosave and no result. */
  isTrial = false;
  /** How many answers its autosave or its result holds; null while it has neither. */
  private kept: number | null = null;
  private wasOver = false;

  /** `name` is that of its autosave, if it comes from one. */
  constructor(
    match: Match,
    private readonly profile: Profile,
    private name?: string,
  ) {
    this.sitting = new Sitting(match, this.isSolo(match) ? profile.settings.habits[match.position.ruleset.id] : {});
    if (name !== undefined) this.kept = match.answers.length;
  }

  /** One person plays it, whose standing answers are kept for the next battle. */
  isSolo({ terms } = this.sitting.match): boolean {
    return terms.seats.filter((seat) => seat === 'human').length === 1;
  }

  /**
   * Brings the autosave up to date, or trades it for a result. It is for after a player's choice, and for when the
   * computer has played. A battle that nobody has made a choice in is not kept.
   */
  keep(byPlayer: boolean): void {
    const { match } = this.sitting;
    const { autosaves, results } = this.profile;
    if (this.isTrial) return;
    if (!byPlayer && (this.kept === null || this.kept === match.answers.length)) return;
    this.name ??= randomUUID();
    const isOver = match.position.result !== null;
    if (isOver || this.wasOver) results.note(this.name, match);
    this.wasOver = isOver;
    this.kept = match.answers.length;
    try {
      if (isOver) autosaves.discard(this.name);
      else autosaves.keep(this.name, match);
      this.atRisk = false;
    } catch (cause) {
      this.atRisk = !isOver;
      this.profile.report({ key: 'trouble.autosave', file: autosaves.fileOf(this.name), cause });
    }
  }
}
