import { createHash } from 'node:crypto';
import { z } from 'zod';
import { inLanguage } from '../../src/board/basics.ts';
import { pair, side } from '../../src/engine/fields.ts';
import { standingOf } from '../../src/engine/script/victory.ts';
import { type Match, SEATS } from '../../src/match/match.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import type { KeptFile } from './kept-file.ts';

const resultSchema = z.object({
  battle: z.string(),
  scenario: z.string(),
  ended: z.iso.datetime(),
  seats: pair(z.enum(SEATS)),
  seed: z.int(),
  winner: side.nullable(),
  grade: z.enum(['draw', 'marginal', 'clear', 'decisive']),
  points: pair(z.int()),
});
export type PastResult = z.output<typeof resultSchema>;

/** What a scenario goes by among the results. It outlasts a change of the file's name or contents; with no title, its map tells it apart. */
export const keyOf = ({ file: { ruleset, author, title, map } }: Scenario): string =>
  [
    ruleset,
    author,
    inLanguage(title, 'en') || createHash('sha256').update(map.terrain.join()).digest('hex').slice(0, 12),
  ].join('/');

/** How the user's battles have ended. */
export class Results {
  constructor(private readonly kept: KeptFile) {}

  /** The oldest first. */
  all(): PastResult[] {
    return this.kept.items('results', resultSchema);
  }

  /** Notes how a battle has ended; or, if its end was undone, that it has not. One with an umpire does not count. */
  note(battle: string, { position, answers, terms: { scenario, seats, seed } }: Match): void {
    const results = this.kept.without('results', resultSchema, (result) => result.battle === battle);
    if (position.result && !position.script.free && !answers.some((answer) => 'ruling' in answer)) {
      const { winner, grade } = position.result;
      const { points } = standingOf(position);
      const ended = new Date().toISOString();
      results.push({
        battle,
        scenario: keyOf(scenario),
        ended,
        seats,
        seed,
        winner,
        grade,
        points,
      } satisfies PastResult);
    }
    this.kept.change({ results });
  }
}
