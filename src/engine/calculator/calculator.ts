import type { z } from 'zod';
import type { Remark } from '../../board/problems.ts';
import { Battle } from '../battle.ts';
import { type Dice, TypedDice } from '../dice/dice.ts';
import { runWithinOdds } from '../dice/odds.ts';
import { type BattleEvent, Log } from '../events.ts';
import { clone, type Parts, type Position, type Setting } from '../position.ts';
import type { KeyNote, Layout, Sequel, Traits, Value } from './layout.ts';

export type Verdict = Readonly<Record<string, Value>>;

/** A small position on which the game's own steps are run. */
export interface Exercise<P extends Parts = Parts> {
  readonly position: Position<P>;
  /** Puts the steps on the agenda. */
  begin(battle: Battle<P>): void;
  /** The units that each have a verdict, and odds, of their own. The first is the target. Such a verdict reads no roll. */
  readonly victims?: readonly number[];
  /** `victim` is one of the `victims`, if there are any. */
  verdict(position: Position<P>, events: readonly BattleEvent[], victim: number): Verdict;
  /** The rolls of which the verdict needs no more than their `roughly` keeps. */
  readonly rough?: readonly string[];
  sequels?(position: Position<P>, events: readonly BattleEvent[]): Sequel[];
}

export type Rules<P extends Parts> = Pick<Setting<P>, 'ruleset' | 'tables'>;

/** One entry of a ruleset's calculator. Its words are `procedure.NAME` and `procedure.NAME.about`. */
export interface Procedure<P extends Parts = Parts> {
  readonly fields: z.ZodRawShape;
  readonly layout: Layout;
  /** `input` has been read by `fields`. Throws `Impossible` for a situation that the rules do not allow. */
  stage(input: object, rules: Rules<P>): Exercise<P>;
  /** All that a procedure could change in a unit. Those that it does change are carried forward. */
  traitsOf(position: Position<P>, unit: P['unit']): Traits;
}

/** Gives a ruleset its maker of procedures, which types each one's input by its fields. `notes` serve them all. */
export const proceduresOf =
  <P extends Parts>(traitsOf: Procedure<P>['traitsOf'], notes: Readonly<Record<string, KeyNote>>) =>
  <Fields extends z.ZodRawShape>(
    fields: Fields,
    layout: Layout,
    stage: (input: z.output<z.ZodObject<Fields>>, rules: Rules<P>) => Exercise<P>,
  ): Procedure<P> => ({ fields, layout: { ...layout, notes: { ...notes, ...layout.notes } }, stage, traitsOf });

/** One of the values of the first event with this key, and of this unit if one is given; or 0 if there was none. */
export const told = (events: readonly BattleEvent[], key: string, value = 'result', unit?: number): number =>
  Number(events.find((event) => event.key === key && (unit ?? event.unit) === event.unit)?.values?.[value] ?? 0);

export class Impossible extends Error {
  constructor(readonly reason: Remark) {
    super(reason.key);
  }
}

export const victimsOf = ({ victims = [0] }: Exercise): readonly number[] => victims;

/** Plays an exercise out on a copy of its position. If the dice throw an error, `events` has all that came before. */
export function workOut(exercise: Exercise, dice: Dice, events: BattleEvent[] = []) {
  const position = clone(exercise.position);
  const battle = new Battle(position, dice, new Log(position, events));
  exercise.begin(battle);
  runWithinOdds(battle);
  const [verdict = {}, ...others] = victimsOf(exercise).map((victim) => exercise.verdict(position, events, victim));
  return { position, events, verdict, others };
}

/** Throws `DiceWanted` or `NoSuchFace` if the faces do not fit; `unused` counts those left over. */
export function resolveWith(exercise: Exercise, faces: readonly number[]) {
  const dice = new TypedDice(faces);
  return { ...workOut(exercise, dice), unused: dice.unused };
}
