import { z } from 'zod';
import type { Hint } from '../../src/match/hints/hint.ts';
import type { Match } from '../../src/match/match.ts';
import type { Sitting } from '../../src/match/sitting.ts';
import { type Means, Staff, usualMeans } from '../../src/match/thinking/staff.ts';
import type { Host } from '../host/host.ts';
import { type InputOf, type Outcome, question } from './desk.ts';

export const THINKING_REQUESTS = {
  moveNow: z.undefined(),
  hint: question,
  playHint: question,
};
type Input<Name extends keyof typeof THINKING_REQUESTS> = InputOf<typeof THINKING_REQUESTS, Name>;

/** The computer's searches, for its own moves and for the player's hints. None is made on this thread. */
export class ThinkingDesk {
  means: Means = usualMeans();
  private staff: Staff | null = null;
  private waits = 0;

  constructor(private readonly host: Host) {}

  /** For after every request, so that the computer thinks while the window is still showing what came before. */
  attend(): void {
    const { current } = this.host;
    if (current) this.staffFor(current.match).attend(current.showing ? null : current.match);
    else this.dismiss();
  }

  /** Lets the computer play, if it has made up its mind. */
  play({ match }: Sitting): boolean {
    return this.staffFor(match).play(match);
  }

  isThinking(): boolean {
    const { current } = this.host;
    return current?.showing === null && this.staffFor(current.match).pending(current.match) !== null;
  }

  /** Plays on until there is something to show. False if the window has meanwhile been given something else. */
  async awaitFrame(sitting: Sitting): Promise<boolean> {
    const { match, film } = sitting;
    const [wait, cuts] = [++this.waits, film.cuts];
    while (film.length === 0) {
      const thought = this.staffFor(match).pending(match);
      if (!thought) break;
      await thought;
      if (wait !== this.waits || cuts !== film.cuts || sitting !== this.host.current?.sitting) return false;
      sitting.runOn(1, () => this.play(sitting));
    }
    return true;
  }

  moveNow(): void {
    const { current } = this.host;
    if (current) this.staffFor(current.match).hurry(current.match);
  }

  /** Null if that is no longer the question. */
  async hint(question: Input<'hint'>): Promise<Hint | null> {
    const sitting = this.host.current?.sitting;
    return sitting?.mayHint(question) ? this.staffFor(sitting.match).hint(sitting.match) : null;
  }

  async playHint(question: Input<'playHint'>): Promise<Outcome> {
    const hint = await this.hint(question);
    return this.host.kept(
      hint ? this.host.sitting().choose(question, ...hint.actions) : { refusal: { key: 'refusal.stale' } },
    );
  }

  dismiss(): void {
    this.staff?.dismiss();
    this.staff = null;
  }

  private staffFor({ terms: { scenario } }: Match): Staff {
    if (this.staff?.scenario !== scenario) this.dismiss();
    const { file } = this.means;
    this.staff ??= new Staff(scenario, this.means, (cause) =>
      this.host.profile.report({ key: 'trouble.thinking', file, cause }),
    );
    return this.staff;
  }
}
