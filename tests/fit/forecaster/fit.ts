import { encounterOf } from '../encounters.ts';
import { samplesOf } from './samples.ts';
import { lossOf, train } from './training.ts';

/** For each scenario. */
const DECISIONS = 300_000;
const ENCOUNTERS = 2000;
/** Far from the seeds on which strength and balance are measured. */
const FIRST_SEED = 9_000_000;
/** One battle in so many is kept back, to judge the networks by. */
const KEPT_BACK = 8;
const CELLS = { holding: 12, falling: 8 };
const STEPS = 40_000;

/** The text of its networks' file. */
export function fitForecaster(ruleset, scenarios): string {
  const battles = [];
  for (const { id: name, scenario } of scenarios) {
    for (let decisions = 0; decisions < DECISIONS; decisions += battles.at(-1).decisions)
      battles.push(samplesOf(scenario.setup, FIRST_SEED + battles.length));
    console.log(`${name}: ${battles.length} battles so far`);
  }

  for (let count = 0; count < ENCOUNTERS; count++) {
    const seed = FIRST_SEED + battles.length;
    battles.push(samplesOf(encounterOf(ruleset, seed).setup, seed));
  }

  const networks = Object.entries(CELLS).map(([name, cells]) => {
    const samples = (back) =>
      battles.flatMap((battle, index) => ((index % KEPT_BACK === 0) === back ? battle[name] : []));
    const [seen, unseen] = [samples(false), samples(true)];
    const network = train(seen, cells, STEPS);
    const former = ruleset.tactics.foresight.networks[name];
    const [fitted, fresh, before] = [lossOf(network, seen), lossOf(network, unseen), lossOf(former, unseen)];
    console.log(
      `${name}: log loss ${fitted.toFixed(3)}; kept back ${fresh.toFixed(3)}, and before ${before.toFixed(3)}`,
    );
    return `  "${name}": [\n${network.map((cell) => `    ${JSON.stringify(cell)}`).join(',\n')}\n  ]`;
  });
  return `{\n${networks.join(',\n')}\n}\n`;
}
