import type { Side } from '../../board/basics.ts';
import type { Parts } from '../position.ts';
import type { Choice } from '../ruleset.ts';

export const FREE_TABLE = 'freeTable';

export interface FreeTableStep {
  readonly kind: typeof FREE_TABLE;
  readonly side: Side;
}

/** A free table waits at the start of each turn, or else it would run through them while it is bare. */
export const freeTable: Choice<Parts, FreeTableStep> = {
  outsideOdds: true,
  insists: true,
  actions: () => [{ verb: 'play-turn' }],
  prompt: () => ({ key: 'prompt.freeTable' }),
  caption: ({ turn }) => ({ label: { key: 'freeTable.play', values: { turn } }, tone: 'finish', cost: 0, usual: true }),
  answer() {},
};
