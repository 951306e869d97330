import { LANGUAGES } from '../board/basics.ts';
import { Problems } from '../board/problems.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { blankOf } from '../scenario/forms/outfit.ts';
import { readScenario, type Scenario } from '../scenario/scenario.ts';
import type { ScenarioFile } from '../scenario/schema.ts';
import { MOST_TURNS } from '../scenario/script-schema.ts';
import { rulings } from '../texts/rulings.ts';

/** A free table's scenario, as a file would hold it. Traps are a side's secret, and stay behind with their scenario. */
export function freeTableOn(ruleset: Ruleset, { map, pictures }: Pick<ScenarioFile, 'map' | 'pictures'>): ScenarioFile {
  const title = Object.fromEntries(LANGUAGES.map((language) => [language, rulings[language]['freeTable.title']]));
  const obstacles = map.obstacles?.filter(({ kind }) => kind !== 'traps');
  return { ...blankOf(ruleset), title, turns: MOST_TURNS, map: { ...map, obstacles }, pictures };
}

/** Undefined after an error. What a designer would be warned of, such as a side with no units, is as it should be. */
export function readFreeTable(source: unknown, problems: Problems): Scenario | undefined {
  const scenario = readScenario(source, new Problems());
  if (!scenario) return readScenario(source, problems);
  const { setup } = scenario;
  return { ...scenario, setup: { ...setup, script: { ...setup.script, free: true } } };
}
