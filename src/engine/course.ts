import type { Pair } from '../board/basics.ts';
import type { Obstacle } from '../board/pieces.ts';
import { type Action, type Decision, sameAim } from './actions.ts';
import { Battle, type EngineStep } from './battle.ts';
import type { Caption } from './contracts/presenter.ts';
import { luckFrom, stir } from './dice/chance.ts';
import { checkFaces, DiceWanted, TypedDice } from './dice/dice.ts';
import type { Log, Phrase } from './events.ts';
import type { Parts, Position, Setting, Step } from './position.ts';
import type { Choice, StepRule } from './ruleset.ts';
import { hasDeployment, sidesToSetUp } from './script/deployment.ts';
import type { Recruit } from './script/script.ts';
import { setUp, setUpBy } from './script/set-up.ts';
import { carryOut, settle } from './script/triggers.ts';
import { endOnPoints } from './script/victory.ts';
import { FREE_TABLE, freeTable } from './umpire/free-table.ts';
import { dropLapsed } from './umpire/overrulings.ts';
import { enlist } from './units.ts';
import { viewOf } from './view.ts';

/** A checked scenario: all that it takes, with a seed, to start a battle. */
export interface Setup<P extends Parts = Parts> extends Setting<P> {
  /** Each side's fields for its ruleset. */
  readonly sides: Pair<object>;
  readonly recruits: readonly Recruit[];
  readonly obstacles: readonly Obstacle[];
}

export function startPosition<P extends Parts>(setup: Setup<P>, seed: number): Position<P> {
  const { sides, recruits, obstacles, ruleset, tables, board, script } = setup;
  const position: Position<P> = {
    ruleset,
    tables,
    board,
    script,
    turn: 0,
    units: [],
    obstacles,
    veils: [],
    upheavals: [],
    overruled: undefined,
    state: ruleset.initialState(sides),
    agenda: [],
    holders: script.victory.objectives.map(({ firstHolder }) => firstHolder),
    awards: [],
    fired: [],
    luck: luckFrom(seed),
    lot: stir(seed),
    result: null,
  };
  enlist(position, recruits);
  return position;
}

const ENGINE_STEPS: Record<string, StepRule> = {
  setUp,
  freeTable,
  beginTurn: { outsideOdds: true, run: beginTurn },
  settle: { outsideOdds: true, run: settle },
  effect: { outsideOdds: true, run: carryOut },
  endTurn: { outsideOdds: true, run: endTurn },
} satisfies Record<EngineStep['kind'], StepRule>;

function beginTurn(battle: Battle): void {
  const { position, log } = battle;
  const { lastTurn, free, first } = position.script;
  position.turn++;
  log?.add({ type: 'turn', key: 'event.turn', values: { turn: position.turn, last: free ? 0 : lastTurn } });
  battle.next({ kind: 'endTurn' });
  position.ruleset.beginTurn(battle);
  if (free) battle.next({ kind: FREE_TABLE, side: first });
  battle.next({ kind: 'settle' });
}

function endTurn(battle: Battle, step: Step): void {
  const { position } = battle;
  const { lastTurn, free } = position.script;
  position.overruled = undefined;
  if (settle(battle, step) && position.turn >= lastTurn && !free) endOnPoints(battle, null);
}

export function ruleOf({ ruleset }: Position, { kind }: Step): StepRule {
  const rule = ruleset.steps[kind] ?? ENGINE_STEPS[kind];
  if (!rule) throw new Error(`The ruleset ${ruleset.id} has no step "${kind}"`);
  return rule;
}

export function choiceOf({ view, step }: Pick<Decision, 'view' | 'step'>): Choice<Parts, Step> {
  const rule = ruleOf(view, step);
  if ('run' in rule) throw new Error(`The step "${step.kind}" is not a choice`);
  return rule;
}

export function captionOf(decision: Decision, action: Action): Caption {
  const { view, step } = decision;
  return choiceOf(decision).caption?.(view, step, action) ?? view.ruleset.presenter.caption(view, action);
}

/** What a choice on top of the agenda comes to, though it may have one action or none. */
export function decisionAt(position: Position, step: Step): Decision {
  const { side } = step;
  if (side === undefined) throw new Error(`The choice "${step.kind}" names no side`);
  const view = viewOf(position, side);
  return { side, step, view, actions: choiceOf({ view, step }).actions(view, step) };
}

/** Does the next step of a battle that is not over, unless that is a real choice, which it returns. */
export function takeStep(battle: Battle): Decision | null {
  const { position } = battle;
  if (position.overruled) dropLapsed(position);
  const step = position.agenda.at(-1);
  if (!step) {
    // The set-up runs on into turn 1, so the agenda is never empty with it done and the turn still 0.
    if (position.turn === 0 && hasDeployment(position.script))
      battle.next(...sidesToSetUp(position.script).map(setUpBy), { kind: 'beginTurn' });
    else beginTurn(battle);
    return null;
  }
  const rule = ruleOf(position, step);
  if ('run' in rule) {
    position.agenda.pop();
    rule.run(battle, step);
    return null;
  }
  const decision = decisionAt(position, step);
  const { actions } = decision;
  if (actions.length > 1 || rule.insists) return decision;
  position.agenda.pop();
  if (actions[0]) rule.answer(battle, step, actions[0]);
  return null;
}

/** Like `takeStep`, with dice that people throw: a step that lacks some is left as it was, to be run again. */
export function takeStepWithTypedDice(position: Position, log: Log): Decision | DiceWanted | null {
  const step = position.agenda.at(-1);
  const logged = log.events.length;
  // The rule is not shown the faces, so that it cannot pass them on to the steps that it makes from this one.
  const { faces = [], named, ...bare } = step ?? { kind: '' };
  if (step?.faces) position.agenda.splice(-1, 1, bare);
  try {
    return takeStep(new Battle(position, new TypedDice(faces, named), log));
  } catch (error) {
    if (!(error instanceof DiceWanted) || !step) throw error;
    position.agenda.push(step);
    error.soFar = log.events.splice(logged);
    return error;
  }
}

/** Hands the waiting step some or all of the dice that it wants. */
export function supplyFaces({ agenda }: Position, wanted: DiceWanted, faces: readonly number[]): void {
  checkFaces(wanted.roll.die, faces);
  const step = agenda.pop();
  if (step) agenda.push({ ...step, faces: [...(step.faces ?? []), ...faces] });
}

/** Plays on to the next real choice; null when the battle is over. */
export function advance(battle: Battle): Decision | null {
  while (!battle.position.result) {
    battle.watchdog.count(battle.position);
    const decision = takeStep(battle);
    if (decision) return decision;
  }
  return null;
}

/** Why an action does not answer a decision, or null if it does. It rests on the side's view alone. */
export function refusalOf(decision: Decision, action: Action): Phrase | null {
  if (decision.actions.includes(action)) return null;
  const listed = decision.actions.find((other) => sameAim(other, action));
  if (listed && listed.path?.join() === action.path?.join()) return null;
  const choice = choiceOf(decision);
  const reason = choice.refusal?.(decision.view, decision.step, action);
  return reason ?? (listed?.path && action.path && choice.refusal ? null : { key: 'refusal.notNow' });
}

/** Takes an action that `refusalOf` has passed. */
export function answer(battle: Battle, decision: Decision, action: Action): void {
  battle.position.agenda.pop();
  choiceOf(decision).answer(battle, decision.step, action);
}
