import type { Side } from '../../../board/basics.ts';
import type { Counter } from '../../../board/pieces.ts';
import type { Position, Unit } from '../../../engine/position.ts';
import type { Condition } from '../../../engine/script/script.ts';
import { viewOf } from '../../../engine/view.ts';
import { counterOf } from '../../../match/shown/scene.ts';
import { batchesOf, musterOf } from '../../../scenario/compile/forces.ts';
import { emblemsOf } from '../../../scenario/pictures.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { setUpOf } from '../subject.ts';

export interface Listed {
  unit: Unit;
  counter: Counter;
  /** What brings it; null if it starts on the map. */
  arrival: Condition | null;
}

/** A counter as it is printed: pointing up, fresh, and with no marker on it. */
export const upright = ({ chit, token, facing, ...face }: Counter): Counter => ({
  ...face,
  ...(facing !== undefined && { facing: 0 }),
  badges: [],
  spent: false,
  carrier: null,
});

/** Every unit that a side can have, and a view that holds them all and none of the enemy's secrets. */
export function forceOf(scenario: Scenario, side: Side): { view: Position; force: Listed[] } {
  const { setup } = scenario;
  const arrivals = new Map(
    setup.script.triggers.flatMap(({ when, effects }) =>
      effects.flatMap((effect) =>
        effect.do === 'reinforce' ? effect.recruits.map(({ key }) => [key, when] as const) : [],
      ),
    ),
  );
  const starting = new Map(setUpOf(scenario).units.map(({ key, at }) => [key, at]));
  const muster = musterOf(setup, batchesOf(setup).flat());
  for (const unit of muster.units) unit.at = starting.get(unit.key) ?? unit.at;
  const view = viewOf(muster, side);
  const force = view.units
    .filter((unit) => unit.side === side)
    .map((unit) => ({
      unit,
      counter: upright(counterOf(view, unit, emblemsOf(scenario))),
      arrival: arrivals.get(unit.key) ?? null,
    }));
  return { view, force };
}
