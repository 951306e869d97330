import type { Pair, Side } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { choiceOf } from '../engine/course.ts';
import type { Position } from '../engine/position.ts';
import type { Ruleset } from '../engine/ruleset.ts';

/** A standing answer to a question that keeps coming back. */
export const HABITS = ['ask', 'always', 'never'] as const;
export type Habit = (typeof HABITS)[number];

/** By the kind of the question's step. */
export type StandingAnswers = Readonly<Record<string, Habit>>;

/** For how long chances to interrupt are let go: until the enemy unit has finished its go, or until the next turn. */
export const SPANS = ['go', 'turn'] as const;
export type Span = (typeof SPANS)[number];

export const habitualKinds = ({ steps }: Ruleset): string[] =>
  Object.entries(steps).flatMap(([kind, rule]) => ('habit' in rule ? kind : []));

const unitInAction = (view: Position) => view.units[view.ruleset.presenter.allowance(view)?.unit ?? -1];

/** Whether a question that keeps coming back is a chance to interrupt an enemy unit. */
export function interrupts({ side, view, actions }: Decision): boolean {
  const enemy = unitInAction(view);
  const isPick = (action: Action) => view.ruleset.presenter.caption(view, action).tone === 'pick';
  return enemy !== undefined && enemy.side !== side && actions.some(isPick);
}

/** What each player has said that they need not be asked. */
export class Habits {
  readonly standing: Pair<StandingAnswers>;
  private waived: Partial<Record<Side, { kind: string; turn: number; unit: number | 'any' | undefined }>> = {};

  constructor(usual: StandingAnswers) {
    this.standing = [usual, usual];
  }

  set(side: Side, kind: string, habit: Habit): void {
    this.standing[side] = { ...this.standing[side], [kind]: habit };
  }

  waive({ side, step, view }: Decision, span: Span): void {
    this.waived[side] = { kind: step.kind, turn: view.turn, unit: span === 'go' ? unitInAction(view)?.id : 'any' };
  }

  dropWaivers(): void {
    this.waived = {};
  }

  /** Undefined if the player is to be asked. */
  answerTo(decision: Decision): Action | undefined {
    const { side, step, view, actions } = decision;
    const habit = this.isWaived(decision) ? 'never' : (this.standing[side][step.kind] ?? 'ask');
    return habit === 'ask' ? undefined : choiceOf(decision).habit?.(actions, view)[habit === 'always' ? 0 : 1];
  }

  private isWaived({ side, step, view }: Decision): boolean {
    const { kind, turn, unit } = this.waived[side] ?? {};
    return kind === step.kind && turn === view.turn && (unit === 'any' || unit === unitInAction(view)?.id);
  }
}
