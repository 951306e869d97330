import type { Side } from '../board/basics.ts';
import { type BattleEvent, eventsSeenBy, type Viewer } from '../engine/events.ts';
import type { Answer, Match } from './match.ts';

/** What undo would take back: a choice that has taught the player nothing, or one that has shown dice or a secret. */
export type Regret = 'innocent' | 'informed';

const sideOf = (given: Answer) => ('side' in given ? given.side : null);

interface Choice {
  answer: number;
  /** Null for what is no side's choice. */
  side: Side | null;
  /** It was made in a phase of unseen choices. */
  secret: boolean;
  /** What it took the place of, which undo brings back. */
  replaced?: { answers: Answer[]; choices: Choice[] };
}

/** Undo and redo. They step between the answers that people gave in person. */
export class Undoing {
  private readonly choices: Choice[] = [];
  private undone: { choice: Choice; answers: Answer[] }[] = [];

  constructor(private readonly match: Match) {
    // Going back past a new seed, or the handing over of the dice that came with it, would bring the old dice back.
    const seeded = match.answers.findLastIndex((given) => 'reseed' in given) + 1;
    const earliest = Math.max(
      match.earliest,
      seeded > 0 && 'dice' in (match.answers[seeded] ?? {}) ? seeded + 1 : seeded,
    );
    for (const [answer, given] of match.answers.entries()) {
      const inPerson = 'side' in given ? match.terms.seats[given.side] === 'human' : !('thrown' in given);
      if (answer >= earliest && inPerson) this.choices.push({ answer, side: sideOf(given), secret: false });
    }
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** The last answer given in person was some typed dice. */
  get wasThrow(): boolean {
    return 'faces' in (this.match.answers[this.choices.at(-1)?.answer ?? -1] ?? {});
  }

  /** Gives a person's own answer to the match, as `Match.give` does. */
  choose(given: Answer) {
    const choice = { answer: this.match.answers.length, side: sideOf(given), secret: this.isSecretPhase };
    const refusal = this.match.give(given);
    if (!refusal) this.choices.push(choice);
    if (!refusal) this.forgetUndone();
    return refusal;
  }

  /** Keeps so many answers and gives others in place of the rest, as one thing to undo. */
  rewrite(count: number, answers: readonly Answer[]): void {
    const choices = this.choices.splice(this.choices.filter(({ answer }) => answer < count).length);
    const replaced = { answers: this.match.rewind(count), choices };
    for (const given of answers) this.match.give(given);
    this.choices.push({ answer: count, side: null, secret: false, replaced });
    this.forgetUndone();
  }

  /** For when the battle goes on from here. */
  forgetUndone(): void {
    this.undone = [];
  }

  /** Null if there is nothing to undo. It rests only on what the viewer has seen, and so betrays nothing itself. */
  regretOf(viewer: Viewer): Regret | null {
    const { match } = this;
    const last = this.choices.at(-1);
    if (!last) return null;
    // Real dice can always be corrected, and whoever sees everything has nothing to learn.
    if (last.side === null || viewer === 'all') return 'innocent';
    const teaches = ({ type, key, side, unit = -1 }: BattleEvent) =>
      type === 'roll' ||
      (key === 'event.setUp' && side !== viewer) ||
      (type === 'message' && key !== 'event.objectiveTaken') ||
      (match.position.units[unit]?.side ?? viewer) !== viewer;
    const informed =
      last.side !== viewer ||
      (last.secret && !this.isSecretPhase) ||
      eventsSeenBy(match.eventsSince(last.answer), viewer).some(teaches);
    return informed ? 'informed' : 'innocent';
  }

  undo(): void {
    const choice = this.choices.pop();
    if (choice) this.undone.push({ choice, answers: this.match.rewind(choice.answer) });
    for (const given of choice?.replaced?.answers ?? []) this.match.give(given);
    this.choices.push(...(choice?.replaced?.choices ?? []));
  }

  redo(): void {
    const next = this.undone.pop();
    if (!next) return;
    const { answer, replaced } = next.choice;
    if (replaced) this.match.rewind(answer);
    this.choices.length -= replaced?.choices.length ?? 0;
    this.choices.push(next.choice);
    for (const given of next.answers) this.match.give(given);
  }

  private get isSecretPhase(): boolean {
    const { position } = this.match;
    return position.ruleset.isSecretPhase?.(position) ?? false;
  }
}
