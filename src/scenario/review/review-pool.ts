import type { Language } from '../../board/basics.ts';
import { words } from '../../board/places.ts';
import type { Draft } from '../edit/draft.ts';
import { rosterIn } from '../edit/roster.ts';
import { Threads } from '../threads.ts';
import { type Review, reviewOf } from './review.ts';

/** Up to this size a review is over before a thread could start. */
const SMALL = { hexes: 1500, units: 100 };

const pool = new Threads('review-worker');

/** For sending to a thread. The checks ask only which pictures there are. */
export const lightened = (draft: Draft): Draft => ({
  ...draft,
  pictures: Object.fromEntries(Object.keys(draft.pictures).map((key) => [key, '-'])),
});

/** `reviewOf`, on another thread if it would hold this one up. */
export async function reviewAside(draft: Draft, language: Language): Promise<Review> {
  const { terrain } = draft.map;
  if (terrain.length * words(terrain[0] ?? '').length <= SMALL.hexes && rosterIn(draft).length <= SMALL.units)
    return reviewOf(draft, language);
  return pool.run({ draft: lightened(draft), language });
}
