import { z } from 'zod';
import { THROWINGS } from '../../src/match/match.ts';
import { reopening } from '../../src/match/reopening.ts';
import { nextUnshown } from '../../src/match/shown/film.ts';
import type { Host } from '../host/host.ts';
import type { InputOf, Outcome } from './desk.ts';

export const CLUB_REQUESTS = {
  /** `told` is the place in the window's log of a roll that it has yet to show. */
  handDice: z.strictObject({ dice: z.enum(THROWINGS), told: z.int().min(0).optional() }),
  /** Null leaves the throw to the computer. */
  throw: z.strictObject({ id: z.string().max(40), faces: z.array(z.int()).min(1).max(100).nullable() }),
  showAll: z.boolean(),
};
type Input<Name extends keyof typeof CLUB_REQUESTS> = InputOf<typeof CLUB_REQUESTS, Name>;

/** Real dice, and the presenter's own view. */
export class ClubDesk {
  constructor(private readonly host: Host) {}

  /** The match runs ahead of the window, so a roll that is about to be shown is taken back for the room to throw. */
  handDice({ dice, told }: Input<'handDice'>): Outcome {
    const sitting = this.host.sitting();
    const { match, viewer } = sitting;
    const wayBack = dice === 'typed' && told !== undefined && reopening(match, nextUnshown(match.story, viewer, told));
    return this.host.kept(wayBack ? sitting.rewrite(wayBack.count, wayBack.answers) : sitting.intervene({ dice }));
  }

  throw({ id, faces }: Input<'throw'>): Outcome {
    return this.host.kept(this.host.sitting().throw(id, faces));
  }

  showAll(on: Input<'showAll'>): Outcome {
    return this.host.sitting().showAll(on);
  }
}
