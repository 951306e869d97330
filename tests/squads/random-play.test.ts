import { itPlaysAtRandom } from '../support/random-play.ts';
import { battleOf, randomSketch } from '../support/squads.ts';
import { faultsOfSquads } from '../support/squads-sink.ts';

itPlaysAtRandom({
  battles: 20,
  scenarioFor: (seed) => battleOf(randomSketch(seed)),
  faultsOf: faultsOfSquads,
  met: ['roll.charge', 'roll.melee', 'roll.gun', 'roll.wagon', 'act.rout'],
});
