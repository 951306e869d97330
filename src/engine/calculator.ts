import type { z } from 'zod';
import type { Remark } from '../board/problems.ts';
import { Battle } from './battle.ts';
import { chancesOf } from './branches.ts';
import { type Dice, TypedDice } from './dice.ts';
import { type BattleEvent, Log } from './events.ts';
import { runWithinOdds } from './odds.ts';
import { clone, type Parts, type Position, type Setting } from './position.ts';

export type Verdict = Readonly<Record<string, number | string | boolean>>;

/** A small position on which the game's own steps are run. */
export interface Exercise<P extends Parts = Parts> {
  readonly position: Position<P>;
  /** Puts the steps on the agenda. */
  begin(battle: Battle<P>): void;
  verdict(position: Position<P>, events: readonly BattleEvent[]): Verdict;
}

export type Rules<P extends Parts> = Pick<Setting<P>, 'ruleset' | 'tables'>;

/** One entry of a ruleset's calculator. */
export interface Procedure<P extends Parts = Parts> {
  readonly fields: z.ZodRawShape;
  /** `input` has been read by `fields`. Throws `Impossible` for a situation that the rules do not allow. */
  stage(input: object, rules: Rules<P>): Exercise<P>;
}

/** Gives a ruleset its maker of procedures, which types each one's input by its fields. */
export const proceduresOf =
  <P extends Parts>() =>
  <Fields extends z.ZodRawShape>(
    fields: Fields,
    stage: (input: z.output<z.ZodObject<Fields>>, rules: Rules<P>) => Exercise<P>,
  ): Procedure<P> => ({ fields, stage });

/** One of the values of the first event with this key, or 0 if there was none. */
export const told = (events: readonly BattleEvent[], key: string, value = 'result'): number =>
  Number(events.find((event) => event.key === key)?.values?.[value] ?? 0);

export class Impossible extends Error {
  constructor(readonly reason: string | Remark) {
    super(typeof reason === 'string' ? reason : reason.key);
  }
}

function work(exercise: Exercise, dice: Dice): { verdict: Verdict; events: BattleEvent[] } {
  const position = clone(exercise.position);
  const log = new Log(position);
  const battle = new Battle(position, dice, log);
  exercise.begin(battle);
  runWithinOdds(battle);
  return { verdict: exercise.verdict(position, log.events), events: log.events };
}

/** Throws `DiceWanted` or `NoSuchFace` if the faces do not fit; `unused` counts those left over. */
export function resolveWith(exercise: Exercise, faces: readonly number[]) {
  const dice = new TypedDice(faces);
  return { ...work(exercise, dice), unused: dice.unused };
}

/** The exact chance of each verdict, likeliest first. */
export function verdictOdds(exercise: Exercise): { result: Verdict; p: number }[] {
  const { chances } = chancesOf((dice) => JSON.stringify(work(exercise, dice).verdict), Infinity);
  return chances.map(({ outcome, p }) => ({ result: JSON.parse(outcome), p })).sort((a, b) => b.p - a.p);
}
