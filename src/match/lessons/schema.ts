import { z } from 'zod';
import { flag, key, text, whole } from '../../engine/fields.ts';

/** As in "fire mg at sentry burst=2". */
const move = z.string().max(200);
const moves = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(move).min(1));

const spoken = { look: key.optional(), slowly: flag.optional() };

/** A step is told by whichever of these keys it has first. */
export const STEPS = {
  say: z.strictObject({ say: text, ...spoken }),
  ask: z.strictObject({
    ask: text,
    ...spoken,
    do: move,
    hint: text,
    mistakes: z.array(z.strictObject({ do: moves, why: text })).default([]),
  }),
  do: z.strictObject({ do: move }),
  roll: z.strictObject({
    roll: z.array(whole(0, 100)).min(1).max(100),
    for: key.optional(),
    needs: z.int().optional(),
    result: z.int().optional(),
  }),
  check: z.strictObject({
    check: z.record(key, z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))),
  }),
  barred: z.strictObject({ barred: moves }),
};
export type StepOf<Kind extends keyof typeof STEPS> = z.output<(typeof STEPS)[Kind]>;

/** What the start screen says of a lesson. */
export const coverSchema = z.object({ title: text, about: text.default('') });

/** Its scenario and its steps are read afterwards, each by its own schema. */
export const lessonSchema = z.strictObject({
  format: z.string(),
  version: z.int(),
  ...coverSchema.shape,
  /** The id of the learner's side. */
  side: key,
  scenario: z.union([z.string(), z.looseObject({})]),
  steps: z.array(z.looseObject({})).min(1).max(2000),
});
