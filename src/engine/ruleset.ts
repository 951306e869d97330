import type { z } from 'zod';
import type { Pair, Side } from '../board/basics.ts';
import type { Scale, Space } from '../board/board.ts';
import type { Dictionary } from '../board/dictionary.ts';
import type { Feature } from '../board/map.ts';
import type { Remark } from '../board/problems.ts';
import type { Action } from './actions.ts';
import type { Battle } from './battle.ts';
import type { Procedure } from './calculator/calculator.ts';
import type { Kit } from './contracts/kit.ts';
import type { Caption, Presenter } from './contracts/presenter.ts';
import type { Chapter } from './contracts/reference.ts';
import type { Surveyor } from './contracts/surveyor.ts';
import type { Tactics } from './contracts/tactics.ts';
import type { Phrase } from './events.ts';
import type { Parts, Position, Step, Unit } from './position.ts';
import type { Deployer } from './script/deployment.ts';
import type { Strength } from './script/script.ts';
import type { Umpiring } from './umpire/umpiring.ts';

interface AnyStepRule {
  /** Odds and the calculator skip it. A text is the key of the words that say what they therefore assume. */
  readonly outsideOdds?: true | string;
  /** What it does to one unit depends on what has befallen another, so odds skip no `victim` before it. */
  readonly mutual?: true;
}

/** A step that runs. It throws all its dice before it changes anything, so that it can be run again. */
export interface Routine<P extends Parts, S> extends AnyStepRule {
  run(battle: Battle<P>, step: S): void;
}

/** A step that waits for the side that it names. With one action it is not asked; with none it is dropped. */
export interface Choice<P extends Parts, S> extends AnyStepRule {
  actions(view: Position<P>, step: S): Action[];
  /** It is asked even with one action. */
  readonly insists?: true;
  /** Why an action is not allowed. Null accepts a listed action by another path. */
  refusal?(view: Position<P>, step: S, action: Action): Phrase | null;
  /** Throws no dice: it leaves them to the steps that it adds. */
  answer(battle: Battle<P>, step: S, action: Action): void;
  /** Once the player has a unit in hand, its words are given that `unit`, and `held`: `aiming` if it has targets, or `unit`. */
  prompt(view: Position<P>, step: S): Phrase;
  /** For the engine's own choices, of which a ruleset's presenter knows nothing. */
  caption?(view: Position<P>, step: S, action: Action): Caption;
  /** Odds go on through this choice by taking its first action. This is the key of the words that say so. */
  readonly presumes?: string;
  /** For a question that keeps coming back: the actions that "always" and "never" take. Its words are `habit.KIND`. */
  habit?(actions: readonly Action[], view: Position<P>): Pair<Action>;
  /** For an answer that takes effect only later: puts the steps that it will bring on the agenda, for its odds. */
  rehearse?(battle: Battle<P>, step: S, action: Action): void;
}

export type StepRule<P extends Parts = Parts, S = Step> = Routine<P, S> | Choice<P, S>;
export type StepRules<P extends Parts> = { [S in P['step'] as S['kind']]: StepRule<P, S> };

/** The fields that a ruleset adds to a unit. */
export type Traits<P extends Parts> = Omit<P['unit'], keyof Unit>;

/** Something wrong in a scenario, in a designer's terms. A `doubt` is allowed, but is likely to be a slip. */
export interface Flaw {
  field: string;
  cause: Remark;
  doubt?: boolean;
}

type Causes = Record<string, Remark | false>;

/** From a cause, or none, for each field. */
export function flawsListed(errors: Causes, doubts: Causes): Flaw[] {
  const flaws: Flaw[] = [];
  for (const causes of [errors, doubts]) {
    for (const field in causes) {
      const cause = causes[field];
      if (cause) flaws.push({ field, cause, doubt: causes === doubts });
    }
  }
  return flaws;
}

/** All that the rest of the program knows of a game. */
export interface Ruleset<P extends Parts = Parts> {
  readonly id: string;
  /** Raised whenever a correction could make saved answers play out differently. */
  readonly version: number;
  readonly scale: Scale;
  readonly tables: P['tables'];
  readonly texts: Dictionary;

  readonly schemas: {
    /** What a scenario says of a side, and of a unit. */
    readonly side: z.ZodRawShape;
    readonly unit: z.ZodRawShape;
    /** What play adds to a unit; every field has a default. */
    readonly unitInPlay: z.ZodRawShape;
    /** The ruleset's state between two turns. */
    readonly state: z.ZodType<P['state']>;
  };
  /** From both sides' fields, as `schemas.side` has read them. */
  initialState(sides: Pair<object>): P['state'];

  readonly steps: StepRules<P>;
  /** Puts a turn's steps on the agenda. */
  beginTurn(battle: Battle<P>): void;

  /** Why a unit cannot be set down in a space, in a designer's terms; null if it can. */
  objectionTo(position: Position<P>, unit: P['unit'], space: Space): Remark | null;
  /** What is wrong with a unit wherever it stands. The units of `muster` are all that the battle can have. */
  flawsOf(unit: P['unit'], muster: Position<P>): Flaw[];
  /** The same for a side's own fields, in the position that the battle starts from. */
  flawsOfSide?(side: Side, start: Position<P>): Flaw[];
  /** What has no effect on its battles. A designer who puts it on a map is warned. */
  readonly ignores: readonly Feature[];
  /** No unit like this can get more spaces in one turn by its own moves, whatever the dice and the ground. */
  farthestInATurn(tables: P['tables'], unit: P['unit']): number;
  holdsGround(position: Position<P>, unit: P['unit']): boolean;
  isShaken(unit: P['unit']): boolean;
  /** Takes a unit off the map, with no loss to its side. */
  withdraw(battle: Battle<P>, unit: P['unit']): void;
  /** Puts on the agenda the steps of fire from off the map. They may come just before a turn is saved. */
  bombard(battle: Battle<P>, spaces: readonly Space[], strength: Strength): void;
  /** Whether such fire can harm a space with nobody in it. */
  isTarget?(position: Position<P>, space: Space): boolean;

  /** The traits that the enemy is shown in place of a hidden unit's. Left out if no unit may be hidden. */
  faceDown?(unit: P['unit']): Traits<P>;
  /** Takes the other side's secrets out of a view's state and agenda. */
  conceal(view: Position<P>, side: Side): void;
  /** Whether the sides are making choices unseen by each other. That must itself be no secret. */
  isSecretPhase?(position: Position<P>): boolean;

  readonly kit: Kit<P>;
  readonly presenter: Presenter<P>;
  readonly surveyor: Surveyor<P>;
  readonly deployer: Deployer<P>;
  readonly tactics: Tactics<P>;
  readonly umpire: Umpiring<P>;
  readonly calculator: Readonly<Record<string, Procedure<P>>>;
  readonly reference: readonly Chapter[];
}

/** Forgets a ruleset's own types. That is safe, because the engine hands a ruleset only positions that it made. */
export const defineRuleset = <P extends Parts>(ruleset: Ruleset<P>): Ruleset => ruleset as unknown as Ruleset;
