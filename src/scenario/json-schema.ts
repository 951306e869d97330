import { z } from 'zod';
import { type Cell, figuresOf } from '../engine/figures.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { RULESETS } from '../rules/registry.ts';
import { scenarioSchema } from './schema.ts';
import { FORMATS } from './shape.ts';

const valuesOf = ({ allowed }: Cell) =>
  'from' in allowed ? z.int().min(allowed.from).max(allowed.to) : z.enum(allowed);

const exactly = (ruleset: Ruleset) =>
  scenarioSchema(ruleset).extend({
    format: z.literal(FORMATS.scenario.format),
    version: z.int().min(1).max(FORMATS.scenario.version),
    ruleset: z.literal(ruleset.id),
    houseRules: z
      .strictObject(Object.fromEntries(figuresOf(ruleset.tables).map((cell) => [cell.id, valuesOf(cell).optional()])))
      .optional(),
  });

/** A scenario file's shape, as the editor writes it. The reader forgives more, such as capitals and numbers in quotes. */
export const scenarioJsonSchema = (): object =>
  z.toJSONSchema(z.union(RULESETS.map(exactly)).meta({ title: 'A Sandtable scenario' }), {
    io: 'input',
    reused: 'ref',
  });
