import { cached, type Side } from '../board/basics.ts';
import type { Fate } from '../engine/position.ts';
import type { Deeds } from './results.ts';

export type Topic =
  /** By the value that a game ended with. A draw is no winner's. */
  | 'winner'
  | 'winningPlayer'
  | 'turns'
  | 'lead'
  | `losses${Side}`
  /** Of `games` and `actions`. */
  | 'total'
  /** By space. */
  | `${'went' | 'fell'}${Side}`
  /** By the objective's index. */
  | `held${Side}`
  /** By the trigger's id. */
  | 'fired'
  /** By the unit's key. */
  | 'fielded'
  | Fate
  | keyof Deeds;

type Item = number | string;

/** All that is counted of some games. It holds only whole numbers and halves, so tallies add up alike in any order and grouping. */
export type Tally = Map<Topic, Map<Item, number>>;

export function count(tally: Tally, topic: Topic, item: Item, times = 1): void {
  const counts = cached(tally, topic, () => new Map<Item, number>());
  counts.set(item, (counts.get(item) ?? 0) + times);
}

export const countOf = (tally: Tally, topic: Topic, item: Item): number => tally.get(topic)?.get(item) ?? 0;

/** The counts of a topic whose items are numbers, the lowest item first. */
export const countsOf = (tally: Tally, topic: Topic): [item: number, times: number][] =>
  [...(tally.get(topic) ?? [])]
    .map(([item, times]): [number, number] => [Number(item), times])
    .sort(([a], [b]) => a - b);

export function addTo(tally: Tally, more: Tally): void {
  for (const [topic, counts] of more) for (const [item, times] of counts) count(tally, topic, item, times);
}
