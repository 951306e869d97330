import { z } from 'zod';
import { THROWINGS } from '../../src/match/match.ts';
import type { Host } from '../host.ts';
import type { InputOf, Outcome } from './desk.ts';

export const CLUB_REQUESTS = {
  handDice: z.enum(THROWINGS),
  /** Null leaves the throw to the computer. */
  throw: z.strictObject({ id: z.string().max(40), faces: z.array(z.int()).min(1).max(100).nullable() }),
  showAll: z.boolean(),
};
type Input<Name extends keyof typeof CLUB_REQUESTS> = InputOf<typeof CLUB_REQUESTS, Name>;

/** Real dice, and the presenter's own view. */
export class ClubDesk {
  constructor(private readonly host: Host) {}

  handDice(dice: Input<'handDice'>): Outcome {
    return this.host.kept(this.host.sitting().intervene({ dice }));
  }

  throw({ id, faces }: Input<'throw'>): Outcome {
    return this.host.kept(this.host.sitting().throw(id, faces));
  }

  showAll(on: Input<'showAll'>): Outcome {
    return this.host.sitting().showAll(on);
  }
}
