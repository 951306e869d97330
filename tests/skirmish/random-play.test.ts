import { itPlaysAtRandom } from '../support/random-play.ts';
import { battleOf, randomSketch } from '../support/skirmish.ts';
import { faultsOfSkirmish } from '../support/skirmish-sink.ts';

itPlaysAtRandom({
  battles: 20,
  scenarioFor: (seed) => battleOf(randomSketch(seed)),
  faultsOf: faultsOfSkirmish,
  met: ['roll.wreck', 'roll.building', 'roll.scatter', 'roll.fumble', 'effect.mine'],
});
