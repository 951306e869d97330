import { battleOf, randomSketch } from '../support/cohesion.ts';
import { faultsOfCohesion } from '../support/cohesion-sink.ts';
import { itPlaysAtRandom } from '../support/random-play.ts';

itPlaysAtRandom({
  battles: 12,
  scenarioFor: (seed) => battleOf(randomSketch(seed)),
  faultsOf: faultsOfCohesion,
  met: ['act.advance', 'roll.assault', 'roll.personal', 'effect.retreats'],
});
