import { z } from 'zod';
import { item, type Pair, type Side } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import type { Position, Step } from './position.ts';

/** One answer to a choice. It is an attempt: a secret may cut it short, but never refuses it. */
export interface Action {
  readonly verb: string;
  readonly unit?: number;
  readonly target?: number;
  readonly to?: Space;
  /** The spaces to enter, in order. */
  readonly path?: readonly Space[];
  readonly options?: Readonly<Record<string, number | string>>;
}

const index = z.int().min(0);
export const actionSchema: z.ZodType<Action> = z.strictObject({
  verb: z.string().max(40),
  unit: index.optional(),
  target: index.optional(),
  to: index.optional(),
  path: z.array(index).max(200).optional(),
  options: z.record(z.string().max(40), z.union([z.int(), z.string().max(40)])).optional(),
});

/** An action, less its verb and its unit. */
export type Aim = Omit<Action, 'verb' | 'unit'>;

/** It names each field, which is many times quicker than a spread. */
export const actionOf = (verb: string, unit: number, { target, to, path, options }: Aim): Action => ({
  verb,
  unit,
  target,
  to,
  path,
  options,
});

/** A choice that a side must make, with all that it may know. */
export interface Decision {
  readonly side: Side;
  readonly step: Step;
  readonly view: Position;
  /** With one path a destination. There are at least two, unless the choice insists. */
  readonly actions: readonly Action[];
}

/** Whether two actions differ by no more than their paths. */
export function sameAim(a: Action, b: Action): boolean {
  if (a.verb !== b.verb || a.unit !== b.unit || a.target !== b.target || a.to !== b.to) return false;
  return Object.keys({ ...a.options, ...b.options }).every((name) => a.options?.[name] === b.options?.[name]);
}

/** The habit of a choice that lists its bolder action first. */
export const firstOrLast = (actions: readonly Action[]): Pair<Action> => [
  item(actions, 0),
  item(actions, actions.length - 1),
];

/** It answers any choice of any ruleset, though none lists it. */
export const CONCEDE: Action = { verb: 'concede' };
