import { z } from 'zod';
import { actionSchema } from '../../src/engine/actions.ts';
import type { Fact } from '../../src/engine/contracts/presenter.ts';
import { pair } from '../../src/engine/fields.ts';
import { HABITS, SPANS } from '../../src/match/habits.ts';
import { SEATS } from '../../src/match/match.ts';
import { reportOf } from '../../src/match/report/report.ts';
import { inquirySchema } from '../../src/match/shown/survey.ts';
import type { Opening, Update } from '../../src/match/sitting.ts';
import { asOne } from '../../src/texts/story.ts';
import type { Host } from '../host/host.ts';
import { draft, type InputOf, index, nothing, question } from './desk.ts';

/** When nothing is acted out, the window is not drawn for each of the computer's actions. */
const FRAMES_AT_ONCE = 32;

const seats = pair(z.enum(SEATS));
const answer = z.strictObject({ question, action: actionSchema });

export const PLAY_REQUESTS = {
  start: z.strictObject({ scenario: index, seats, seed: index.optional(), houseRules: z.string().optional() }),
  again: z.strictObject({ swap: z.boolean() }),
  tryOut: z.strictObject({ draft, seats }),
  choose: answer,
  waive: z.strictObject({ question, span: z.enum(SPANS) }),
  habit: z.strictObject({ kind: z.string().max(80), habit: z.enum(HABITS) }),
  undo: nothing,
  redo: nothing,
  /** True if the window will draw only the last scene. */
  proceed: z.boolean().optional(),
  odds: answer,
  unit: z.strictObject({ unit: index, moment: index }),
  ground: index,
  survey: z.strictObject({ inquiry: inquirySchema, moment: index }),
  report: nothing,
};
type Input<Name extends keyof typeof PLAY_REQUESTS> = InputOf<typeof PLAY_REQUESTS, Name>;

/** Starts a battle, takes the player's answers, and says what the player may know of it. */
export class PlayDesk {
  constructor(private readonly host: Host) {}

  start({ scenario, seats, seed = this.host.freshSeed(), houseRules }: Input<'start'>): Opening {
    const asWritten = this.host.library().scenario(scenario);
    const played = houseRules === undefined ? asWritten : this.host.profile.houseRules.applied(asWritten, houseRules);
    return this.host.begin({ scenario: played, seats, seed, dice: 'seeded' });
  }

  async again({ swap }: Input<'again'>): Promise<Opening | null> {
    const { terms } = this.host.sitting().match;
    const [first, second] = terms.seats;
    if (!(await this.host.leave())) return null;
    return this.host.begin({ ...terms, seats: swap ? [second, first] : terms.seats, seed: this.host.freshSeed() });
  }

  tryOut({ draft, seats }: Input<'tryOut'>): Opening {
    return this.host.begin({
      scenario: this.host.workshop.scenario(draft),
      seats,
      seed: this.host.freshSeed(),
      dice: 'seeded',
    });
  }

  choose({ question, action }: Input<'choose'>) {
    return this.host.kept(this.host.sitting().choose(question, action));
  }

  waive({ question, span }: Input<'waive'>) {
    return this.host.kept(this.host.sitting().waive(question, span));
  }

  undo() {
    return this.host.kept(this.host.sitting().undo(this.host.profile.settings.undo === 'strict'));
  }

  redo() {
    return this.host.kept(this.host.sitting().redo());
  }

  /** It waits only if the computer is thinking, and then gives null if another request has overtaken it. */
  proceed(atOnce?: boolean): Update | Promise<Update | null> {
    const { thinking } = this.host;
    const sitting = this.host.sitting();
    const goOn = () => {
      const frames = this.host.profile.settings.speed === 'instant' ? FRAMES_AT_ONCE : 1;
      const update = sitting.proceed(frames, () => thinking.play(sitting));
      // The computer would make the same choices again, so they are kept only once it has finished.
      if (update.cue.do !== 'proceed') this.host.current?.keep(false);
      return atOnce ? { ...update, frames: asOne(update.frames) } : update;
    };
    return thinking.isThinking() ? thinking.awaitFrame(sitting).then((stands) => (stands ? goOn() : null)) : goOn();
  }

  habit({ kind, habit }: Input<'habit'>) {
    const habits = this.host.sitting().setHabit(kind, habit);
    const { id } = this.host.sitting().match.position.ruleset;
    if (this.host.current?.isSolo())
      this.host.profile.change({ habits: { ...this.host.profile.settings.habits, [id]: habits } });
    return habits;
  }

  odds({ question, action }: Input<'odds'>) {
    return this.host.current?.sitting.odds(question, action) ?? null;
  }

  unit({ unit, moment }: Input<'unit'>) {
    return this.host.current?.sitting.unit(unit, moment) ?? null;
  }

  ground(space: number): Fact[] {
    return this.host.current?.sitting.ground(space) ?? [];
  }

  survey({ inquiry, moment }: Input<'survey'>) {
    return this.host.current?.sitting.survey(inquiry, moment) ?? null;
  }

  /** Null until the battle is over. */
  report() {
    return this.host.current && reportOf(this.host.current.sitting.match);
  }
}
