import type { Action, Decision } from '../actions.ts';
import type { Phrase } from '../events.ts';
import type { Parts, Position } from '../position.ts';

/** The chief point of a move, something else in its favour, and what is worth saying only for want of those. */
export type Rank = 'chief' | 'further' | 'last';

/** One true thing that speaks for a move. Its words are a short clause, which goes into a list of others. */
export interface Motive extends Phrase {
  rank: Rank;
}

/** A move that a player has been advised to make, with all that its side knows about it. */
export interface Advice<P extends Parts = Parts> extends Decision {
  readonly view: Position<P>;
  readonly action: Action;
  /** The view once it has been answered and its units have arrived, before any dice. */
  readonly after: Position<P>;
  /** The chance, by the action's odds, that a unit comes out of it in one of these ways. */
  chance(unit: P['unit'], ...outcomes: string[]): number;
  /** Where a unit's plan, or else the victory conditions, would have it go; null if it is there. */
  errand(unit: P['unit']): Phrase | null;
}

/** A motive, or none, so that a list of them can be written with conditions. */
export type Maybe = Motive | false | null | undefined;

export const motive = (rank: Rank, key: string, rest: Omit<Phrase, 'key'> = {}): Motive => ({ rank, key, ...rest });

/** A chance in per cent. It is never 0 or 100 for what is neither impossible nor certain. */
export const percent = (p: number): number =>
  p <= 0 ? 0 : p > 1 - 1e-9 ? 100 : Math.min(99, Math.max(1, Math.round(100 * p)));
