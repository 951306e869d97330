import { cached, type Language } from '../board/basics.ts';
import { type Dictionary, joined } from '../board/dictionary.ts';
import { TERRAINS, type Terrain } from '../board/map.ts';
import type { Remark } from '../board/problems.ts';
import { common } from './common.ts';
import { doubts } from './doubts.ts';
import { exchangeProblems } from './exchange-problems.ts';
import { fileProblems } from './file-problems.ts';
import { lessonProblems } from './lesson-problems.ts';
import { scenarioProblems } from './scenario-problems.ts';
import { Wording } from './wording.ts';

const terrainsCalled = (name: (terrain: Terrain) => string | undefined) =>
  Object.fromEntries(TERRAINS.map((terrain) => [`problem.terrain.${terrain}`, name(terrain) ?? terrain]));

/** In English a problem calls a terrain what the file format calls it. */
export const problemTerrains: Dictionary = {
  en: terrainsCalled((terrain) => terrain),
  fr: terrainsCalled((terrain) => common.fr[`terrain.${terrain}`]),
  it: terrainsCalled((terrain) => common.it[`terrain.${terrain}`]),
};

const PROBLEMS = joined(doubts, exchangeProblems, fileProblems, lessonProblems, scenarioProblems, problemTerrains);
const wordings = new Map<Dictionary, Map<Language, Wording>>();

/** The words for problems, together with a ruleset's. */
export const problemWording = (language: Language, texts = PROBLEMS): Wording =>
  cached(
    cached(wordings, texts, () => new Map<Language, Wording>()),
    language,
    () => new Wording(language, [PROBLEMS, texts]),
  );

export function remarkInWords(remark: Remark, words: Wording): string {
  const values = Object.entries(remark.values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? remarkInWords(value, words) : value,
  ]);
  return words.say({ ...remark, values: Object.fromEntries(values) });
}
