import { z } from 'zod';
import type { Ruleset } from '../engine/ruleset.ts';
import { RULESETS } from '../rules/registry.ts';
import { headerFor, VERSIONS } from './files/formats.ts';
import { scenarioSchema, soundHouseRules } from './schema.ts';

const exactly = (ruleset: Ruleset) =>
  scenarioSchema(ruleset).extend({
    format: z.literal(headerFor('scenario').format),
    version: z.int().min(1).max(VERSIONS.scenario),
    ruleset: z.literal(ruleset.id),
    houseRules: soundHouseRules(ruleset).optional(),
  });

/** A scenario file's shape, as the editor writes it. The reader forgives more, such as capitals and numbers in quotes. */
export const scenarioJsonSchema = (): object =>
  z.toJSONSchema(z.union(RULESETS.map(exactly)).meta({ title: 'A Sandtable scenario' }), {
    io: 'input',
    reused: 'ref',
  });
