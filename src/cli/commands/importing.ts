import { parse, resolve } from 'node:path';
import { draftFrom, usagesIn } from '../../exchange/import/convert.ts';
import { doubtsAbout, fittedTo, spelled, tableOf } from '../../exchange/import/doubts.ts';
import { loadMapping, saveMapping } from '../../exchange/import/mapping.ts';
import type { Mapping } from '../../exchange/import/meaning.ts';
import { readSource } from '../../exchange/import/read.ts';
import { rulesetOf } from '../../rules/registry.ts';
import { checkTarget } from '../../scenario/files/target.ts';
import { hasForcesAt, saveScenario } from '../../scenario/writing.ts';
import { columns, Failure, inEnglish, type Report } from '../output.ts';

interface Options {
  out: string;
  ruleset: string;
  mapping?: string;
  saveMapping?: string;
  force?: boolean;
}

const ROWS_SHOWN = 200;

export async function importMap(file: string, options: Options): Promise<Report> {
  const { out } = options;
  const isAmong = (one: string, others: (string | undefined)[]) =>
    others.some((other) => other && resolve(other) === resolve(one));
  if (isAmong(file, [out, options.saveMapping]) || isAmong(out, [options.mapping, options.saveMapping]))
    throw new Failure('The map, the scenario and the mapping must be different files.');
  checkTarget(out, 'scenario');
  if (!options.force && hasForcesAt(out))
    throw new Failure(`${out} is a scenario with forces, which would be lost. Choose another name, or add --force.`);
  const written: Mapping = options.mapping === undefined ? new Map() : loadMapping(options.mapping);
  const source = await readSource(file);
  const usages = usagesIn(source);
  const mapping = fittedTo(usages, written);
  const made = draftFrom(source, mapping, rulesetOf(options.ruleset), parse(file).name);
  if (options.saveMapping !== undefined) saveMapping(options.saveMapping, tableOf(usages, mapping));
  saveScenario(made.draft, out);

  const warnings = [...doubtsAbout(usages, mapping), ...made.warnings].map((cause) => inEnglish(cause));
  const tiles = usages.map(({ key, name, hexes, guess, certainty }) => ({
    key,
    name,
    count: hexes.length,
    meaning: mapping.get(key) ?? guess,
    certainty: mapping.has(key) ? 'mapped' : certainty,
  }));
  const rows = tiles.map(({ key, name = '', count, meaning, certainty }) => [
    `${key} ${name}`,
    String(count),
    certainty === 'unknown' ? '?' : spelled(meaning),
    certainty === 'known' ? '' : certainty,
  ]);
  const { columns: across, rows: down } = source.grid.layout;
  return {
    json: { file: resolve(out), warnings, tiles },
    text: [
      ...columns([['Tile', 'Hexes', 'Becomes'], ...rows.slice(0, ROWS_SHOWN)]),
      `${out}: ${across} x ${down} hexes, for ${options.ruleset}`,
    ],
    warnings,
  };
}
