import type { Aim } from '../../engine/actions.ts';
import type { Field, Fight, Go } from './state.ts';
import type { Model } from './unit.ts';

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
