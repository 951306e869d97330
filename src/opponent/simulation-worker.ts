import { Problems } from '../board/problems.ts';
import { readScenario, type Scenario } from '../scenario/scenario.ts';
import { playSeries, type Series, type Tally } from './simulation.ts';

/** A pool serves one scenario, which each worker reads once. */
let scenario: Scenario | undefined;

export default function play({ source, series }: { source: unknown; series: Series }): Tally {
  scenario ??= readScenario(source, new Problems());
  if (!scenario) throw new Error('The worker was given a scenario that it cannot read');
  return playSeries(scenario.setup, series);
}
