import type { Action } from '../../engine/actions.ts';
import type { Field, Fight, Go } from './state.ts';
import type { Model } from './unit.ts';

/** An action, less its verb and its unit. */
export type Aim = Omit<Action, 'verb' | 'unit'>;

/** One kind of thing that a unit may do with its points. */
export interface Deed {
  /** Those that it cannot pay for are dropped, unless it `budgets` for itself. */
  offers(view: Field, unit: Model, go: Go): Aim[];
  readonly budgets?: true;
  cost(view: Field, unit: Model, go: Go, action: Aim): number;
  /** It gives a hidden unit away. */
  readonly reveals?: true;
  /** The points are taken afterwards. */
  perform(battle: Fight, unit: Model, go: Go, action: Aim): void;
}
