import type { Battle } from '../battle.ts';
import type { Phrase } from '../events.ts';
import type { Parts, Position } from '../position.ts';
import { FREE_TABLE } from './free-table.ts';

/** What the umpire needs of a ruleset. */
export interface Umpiring<P extends Parts = Parts> {
  /**
   * What may be overruled between two units, and how; `sight` is `clear` or `blocked`. The rules ask `verdictOn`.
   * The words are `matter.MATTER` and `matter.MATTER.VERDICT`.
   */
  readonly matters: Readonly<Record<string, readonly string[]>>;
  /**
   * The keys of the objections to a unit's place that play can bear; `objectionTo` must give any other first. Every
   * objection has the words `umpire.KEY`.
   */
  readonly bears: readonly string[];
  /** The fields that play changes most, which come first in the form. `umpire.field.NAME` may give one another label. */
  readonly foremost: readonly string[];
  /** The flags among `schemas.unitInPlay` that the umpire may set. Their words are `field.NAME`. */
  readonly marks: readonly string[];
  /** What a unit has left to spend. Its words are `umpire.allowance`. */
  readonly allowance: {
    readonly most: number;
    /** Null if it has none just now. */
    of(position: Position<P>, unit: P['unit']): number | null;
    set(position: Position<P>, unit: P['unit'], left: number): void;
  };
  /** The ways to act out of sequence, and whether each is aimed at an enemy. Their words are `way.WAY`. */
  readonly ways: Readonly<Record<string, { readonly aimed: boolean }>>;
  /** Puts such an act on the agenda, with `interpose`, or says why not. */
  interject(position: Position<P>, unit: P['unit'], way: string, target?: P['unit']): Phrase | null;
  /** Makes a unit that had left the map fit to stand on it again. */
  restore(position: Position<P>, unit: P['unit']): void;
  /**
   * Follows every ruling. It takes out of the agenda and the state whatever no longer makes sense, and turns a question
   * that was worked out beforehand back into the step that works it out.
   */
  mend(battle: Battle<P>, before: Position<P>): void;
}

/** Puts a step just ahead of the next that can wait for it. False if there is none. */
export function interpose<P extends Parts>(
  { agenda }: Position<P>,
  step: P['step'],
  canWait: (waiting: P['step'], index: number) => boolean,
): boolean {
  const index = agenda.findLastIndex((waiting, at) => waiting.kind === FREE_TABLE || canWait(waiting, at));
  if (index >= 0) agenda.splice(index + 1, 0, step);
  return index >= 0;
}
