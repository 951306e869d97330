import { cached } from '../../../src/board/basics.ts';
import { outlookOf } from '../../../src/opponent/forecast/forecast.ts';
import { Judgement } from '../../../src/opponent/forecast/judgement.ts';
import { range } from '../../support/battles.ts';
import { encounterOf } from '../encounters.ts';
import { hamletOf } from './hamlets.ts';
import { spar } from './sparring.ts';
import { errorOf, teach } from './teaching.ts';

/** Each source has its own run of so many seeds, far from those on which strength and balance are measured. */
const SEEDS = 10_000_000;
/** Of each source's battles, to judge the weights by. */
const KEPT_BACK = 500;
/** On each scenario that is drawn by lot. */
const REMATCHES = 10;
const DRAWS = 340_000;

/** The battles that a ruleset's judge learns from. Short ones teach most for their time. */
const SOURCES = {
  skirmish: (ruleset, shipped, drawn) => [
    { name: 'patrol', battles: 130_000, setupOf: shipped('skirmish/patrol') },
    { name: 'hamlets', battles: 35_000, setupOf: drawn((seed) => hamletOf(seed)) },
    { name: 'brecourt', battles: 5000, setupOf: shipped('skirmish/brecourt') },
    { name: 'barce', battles: 5000, setupOf: shipped('skirmish/barce') },
    { name: 'hamlets without flags', battles: 5000, setupOf: drawn((seed) => hamletOf(seed, false)) },
    { name: 'open ground', battles: 2000, setupOf: drawn((seed) => encounterOf(ruleset, seed)) },
  ],
};

function drawn(scenarioOf) {
  const known = new Map();
  return (seed) => {
    const number = Math.floor(seed / REMATCHES);
    return cached(known, number, () => scenarioOf(number).setup);
  };
}

/** The text of its weights' file. */
export function fitJudge(ruleset, scenarios): string {
  const shipped = (name) => () => scenarios.find(({ id }) => id === name).scenario.setup;
  const sources = SOURCES[ruleset.id](ruleset, shipped, drawn).map(({ name, battles, setupOf }, index) => {
    const all = range(battles).map((battle) => {
      const [seed, tape] = [(index + 1) * SEEDS + battle, []];
      return (look) => spar(setupOf(seed), seed, look, tape);
    });
    return { name, unseen: all.slice(0, KEPT_BACK), seen: all.slice(KEPT_BACK) };
  });
  const { portray } = ruleset.tactics.foresight;
  console.log(`Learning from ${DRAWS} battles, which takes an hour or two.`);
  const weights = teach(
    portray,
    sources.flatMap(({ seen }) => seen),
    DRAWS,
  );
  const judgement = new Judgement(weights.map((rows) => Float64Array.from(rows)));
  for (const { name, unseen } of sources) {
    const fresh = errorOf((position) => judgement.of(portray(position)), unseen);
    console.log(`${name}: squared error ${fresh.toFixed(3)}, and before ${errorOf(outlookOf, unseen).toFixed(3)}`);
  }
  return `[\n${weights.map((rows) => `  ${JSON.stringify(rows)}`).join(',\n')}\n]\n`;
}
