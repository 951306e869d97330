import { z } from 'zod';
import { resolveWith } from '../../src/engine/calculator/calculator.ts';
import { oddsByVictim } from '../../src/engine/calculator/verdict-odds.ts';
import { compileTables } from '../../src/engine/figures.ts';
import type { Ruleset } from '../../src/engine/ruleset.ts';
import { zones } from '../../src/rules/zones/index.ts';
import { asMeant } from '../../src/scenario/files/lenience.ts';

/** A `line` is a procedure and its settings, as on the command line: "fire weapon=heavy ground=wood". */
export function calculatorOf(ruleset: Ruleset) {
  const rules = { ruleset, tables: compileTables(ruleset.tables) };

  function exerciseFor(line: string) {
    const [name = '', ...settings] = line.split(' ');
    const procedure = ruleset.calculator[name];
    if (!procedure) throw new Error(`There is no procedure "${name}"`);
    const schema = z.strictObject(procedure.fields);
    const input = schema.parse(asMeant(schema, Object.fromEntries(settings.map((one) => one.split('=')))));
    return procedure.stage(input, rules);
  }

  /** The verdict with these faces, all of which must be used. */
  function calculate(line: string, faces: readonly number[] = []) {
    const { verdict, unused } = resolveWith(exerciseFor(line), faces);
    if (unused > 0) throw new Error(`${unused} dice were left over`);
    return verdict;
  }

  const calculateOdds = (line: string) => oddsByVictim(exerciseFor(line))[0].odds;

  const chanceOf = (line: string, field: string, value: unknown): number =>
    calculateOdds(line).reduce((total, { result, p }) => total + (result[field] === value ? p : 0), 0);

  return { exerciseFor, calculate, calculateOdds, chanceOf };
}

export const { calculate, calculateOdds, chanceOf } = calculatorOf(zones);
