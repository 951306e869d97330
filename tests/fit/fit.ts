// `npm run fit -- RULESET` fits a ruleset's networks to battles that the scripted tactics play, and writes them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isJudge } from '../../src/engine/contracts/tactics.ts';
import { packageFolder, shippedScenarios } from '../../src/scenario/library.ts';
import { fitForecaster } from './forecaster/fit.ts';
import { fitJudge } from './judge/fit.ts';

const [id] = process.argv.slice(2);
const scenarios = shippedScenarios().filter(({ scenario }) => scenario.setup.ruleset.id === id);
if (scenarios.length === 0) throw new Error(`No shipped scenario has the ruleset "${id}". Try: npm run fit -- zones`);

const { ruleset } = scenarios[0].scenario.setup;
const fit = isJudge(ruleset.tactics.foresight) ? fitJudge : fitForecaster;
writeFileSync(join(packageFolder(), 'src', 'rules', id, 'tactics', 'networks.json'), fit(ruleset, scenarios));
