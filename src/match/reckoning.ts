import { z } from 'zod';
import { cached, type Text } from '../board/basics.ts';
import type { Terrain } from '../board/map.ts';
import { Problems, type Remark, remark, unknownWord } from '../board/problems.ts';
import { termsOf } from '../engine/battle.ts';
import { type Exercise, Impossible, type Procedure, victimsOf, workOut } from '../engine/calculator/calculator.ts';
import type { Sequel, Traits, Value } from '../engine/calculator/layout.ts';
import { oddsByVictim } from '../engine/calculator/verdict-odds.ts';
import type { Chart } from '../engine/contracts/presenter.ts';
import { type Chance, Tally } from '../engine/dice/branches.ts';
import type { Luck } from '../engine/dice/chance.ts';
import { type Cast, type Dice, DiceWanted, NoSuchFace, type Roll, SeededDice, TypedDice } from '../engine/dice/dice.ts';
import type { BattleEvent } from '../engine/events.ts';
import { checkHouseRules, compileTables, type HouseRules, sum } from '../engine/figures.ts';
import { isPresent, type Position, unitOf } from '../engine/position.ts';
import { RULESETS, rulesetCalled } from '../rules/registry.ts';
import { readShape } from '../scenario/files/shape.ts';
import { type Throw, throwOf } from './shown/throws.ts';

// The window's calculator. Nothing is kept between two requests, and no battle is touched.

/** A procedure, with its form filled in. */
export interface Case {
  ruleset: string;
  procedure: string;
  houseRules: HouseRules;
  input: Readonly<Record<string, unknown>>;
}

/** The faces for one roll, which is known by its `name`. With none, it is to be thrown again. */
export interface Thrown {
  name: string;
  faces: readonly number[];
}

export type Refused = { refusal: Remark };

/** For each victim, the chances of each field of its verdict. */
export interface Forecast {
  victims: { unit: number; fields: Record<string, Chance<Value>[]> }[];
  exact: boolean;
}

export interface Conclusion {
  verdicts: { unit: number; fields: Readonly<Record<string, Value>> }[];
  /** What has changed in each unit of the position. */
  changes: { traits: Traits; gone: boolean }[];
  sequels: Sequel[];
}

export interface Reckoning {
  /** Of each unit, and the terrain of each place that an event names. */
  names: Text[];
  places: Record<number, Terrain>;
  charts: Chart[];
  events: BattleEvent[];
  /** One for each roll among the events. */
  thrown: Thrown[];
  /** Those that were given for later rolls, and may yet be wanted. */
  spare: Thrown[];
  due: (Throw & Pick<Thrown, 'name'>) | null;
  conclusion: Conclusion | null;
}

/** So many branches keep the answer within the time that the window may wait. */
const MOST_BRANCHES = 5_000;

const schemas = new WeakMap<Procedure, z.ZodType<object>>();

/** Unlike the command line, it also refuses a unit that could not stand where the form puts it. */
function stage({ ruleset: id, procedure: name, houseRules, input }: Case): [Procedure, Exercise] {
  const ruleset = rulesetCalled(id);
  if (!ruleset)
    throw new Impossible(
      unknownWord(
        'ruleset',
        id,
        RULESETS.map((one) => one.id),
      ),
    );
  const procedure = new Map(Object.entries(ruleset.calculator)).get(name);
  if (!procedure) throw new Impossible(unknownWord('procedure', name, Object.keys(ruleset.calculator)));
  const problems = new Problems();
  checkHouseRules(ruleset.tables, houseRules, problems);
  const read = readShape(
    cached(schemas, procedure, () => z.strictObject(procedure.fields)),
    input,
    problems,
  );
  const [problem] = problems.found;
  if (problem) throw new Impossible(remark('refusal.at', { where: problem.path.join('.'), cause: problem.cause }));
  const exercise = procedure.stage(read ?? {}, { ruleset, tables: compileTables(ruleset.tables, houseRules) });
  const { position } = exercise;
  const objection = position.units.map((unit) => ruleset.objectionTo(position, unit, unit.at)).find(Boolean);
  if (objection) throw new Impossible(objection);
  return [procedure, exercise];
}

function refusing<T>(situation: Case, work: (exercise: Exercise, procedure: Procedure) => T): T | Refused {
  try {
    const [procedure, exercise] = stage(situation);
    return work(exercise, procedure);
  } catch (error) {
    if (error instanceof NoSuchFace) return { refusal: remark('refusal.noSuchFace', { face: error.face }) };
    if (error instanceof Impossible) return { refusal: error.reason };
    throw error;
  }
}

export const forecast = (situation: Case): Forecast | Refused =>
  refusing(situation, (exercise) => {
    const passes = oddsByVictim(exercise, MOST_BRANCHES);
    const victims = passes.map(({ unit, odds }) => {
      const tallies = new Map<string, Tally<Value>>();
      for (const { result, p } of odds)
        for (const [field, value] of Object.entries(result)) cached(tallies, field, () => new Tally()).add(value, p);
      return { unit, fields: Object.fromEntries([...tallies].map(([field, tally]) => [field, tally.chances])) };
    });
    return { victims, exact: passes.every(({ exact }) => exact) };
  });

const nameOf = ({ key, unit, side, die, dice }: Roll) => [key, unit ?? side, sum(dice), die.id].join(' ');

/** Each roll takes the first faces that were given for it, so correcting one throw keeps the later ones that still fit. */
class GivenDice implements Dice {
  readonly thrown: Thrown[] = [];

  constructor(
    readonly spare: Thrown[],
    private computed: number,
    private readonly computer: SeededDice,
  ) {}

  cast(roll: Roll): Cast {
    const [name, count] = [nameOf(roll), sum(roll.dice)];
    const index = this.spare.findIndex((given) => given.name === name);
    let faces = index < 0 ? [] : (this.spare.splice(index, 1)[0]?.faces ?? []);
    if (faces.length !== count) faces = this.computed-- > 0 ? this.computer.faces(roll.die, count) : [];
    const cast = new TypedDice(faces).cast(roll);
    this.thrown.push({ name, faces });
    return cast;
  }
}

function changesTo(before: Position, after: Position, { traitsOf }: Procedure): Conclusion['changes'] {
  return before.units.map((unit) => {
    const [was, now] = [traitsOf(before, unit), unitOf(after, unit.id)];
    const changed = Object.entries(traitsOf(after, now)).filter(([trait, value]) => value !== was[trait]);
    return { traits: Object.fromEntries(changed), gone: !isPresent(now) };
  });
}

/** Plays as far as the dice go. The first `computed` rolls that have none are left to the computer's `luck`. */
export const reckon = (situation: Case, given: readonly Thrown[], computed: number, luck: Luck): Reckoning | Refused =>
  refusing(situation, (exercise, procedure) => {
    const { board, ruleset, tables, units } = exercise.position;
    const dice = new GivenDice([...given], computed, new SeededDice({ luck }));
    const events: BattleEvent[] = [];
    const soFar = (end: Pick<Reckoning, 'due' | 'conclusion'>): Reckoning => ({
      names: units.map(({ name }) => name),
      places: Object.fromEntries(events.flatMap(({ at }) => (at === undefined ? [] : [[at, board.terrain(at)]]))),
      charts: ruleset.presenter.charts(tables),
      events,
      thrown: dice.thrown,
      spare: dice.spare,
      ...end,
    });
    try {
      const { position, verdict, others } = workOut(exercise, dice, events);
      const verdicts = victimsOf(exercise).map((unit, index) => ({ unit, fields: others[index - 1] ?? verdict }));
      const changes = changesTo(exercise.position, position, procedure);
      return soFar({
        due: null,
        conclusion: { verdicts, changes, sequels: exercise.sequels?.(position, events) ?? [] },
      });
    } catch (error) {
      if (!(error instanceof DiceWanted)) throw error;
      // Whoever filled in the form knows the number that a blind roll needs.
      return soFar({ due: { ...throwOf(error), ...termsOf(error.roll), name: nameOf(error.roll) }, conclusion: null });
    }
  });
