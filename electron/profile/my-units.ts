import { z } from 'zod';
import { Problems } from '../../src/board/problems.ts';
import { key } from '../../src/engine/fields.ts';
import type { Ruleset } from '../../src/engine/ruleset.ts';
import { readShape } from '../../src/scenario/files/shape.ts';
import { type Pattern, patternsOf } from '../../src/scenario/forms/outfit.ts';
import { picture, unitSchema } from '../../src/scenario/schema.ts';
import { withoutDefaults } from '../../src/scenario/writing.ts';
import type { KeptFile } from './kept-file.ts';

const ruled = z.object({ ruleset: key });

const entryOf = (ruleset: Ruleset) =>
  z.object({ ruleset: z.literal(ruleset.id), unit: unitSchema(ruleset), picture: picture.optional() });

export const keptUnit = z.strictObject({ ruleset: key, unit: z.looseObject({}), picture: picture.optional() });

/** The units that the user has made, for use in any scenario. An entry that this release cannot read is kept. */
export class MyUnits {
  constructor(private readonly kept: KeptFile) {}

  of(ruleset: Ruleset): Pattern[] {
    return this.kept
      .items('units', entryOf(ruleset), (entry) => readShape(ruled, entry, new Problems())?.ruleset === ruleset.id)
      .flatMap(({ unit, picture }) => patternsOf(ruleset, [unit]).map((pattern) => ({ ...pattern, picture })));
  }

  /** It takes the place of one with the same id. */
  keep(ruleset: Ruleset, given: z.output<typeof keptUnit>): void {
    const schema = entryOf(ruleset);
    const entry = schema.parse(given);
    this.kept.change({ units: [...this.without(ruleset, entry.unit.id), withoutDefaults(schema, entry)] });
  }

  drop(ruleset: Ruleset, id: string): void {
    this.kept.change({ units: this.without(ruleset, id) });
  }

  private without(ruleset: Ruleset, id: string): unknown[] {
    return this.kept.without('units', entryOf(ruleset), ({ unit }) => unit.id === id);
  }
}
