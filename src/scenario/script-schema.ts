import { z } from 'zod';
import { CELL_CODES } from '../board/map.ts';
import { flag, key, text, whole, word } from '../engine/fields.ts';
import { MOST_UNITS, POSTURES, STRENGTHS } from '../engine/script/script.ts';

// How a file writes conditions, plans and triggers.

export const MOST_TURNS = 999;

export const places = z.string();
/** One, or a list. */
export const some = <T extends z.ZodType>(one: T) =>
  z.preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), z.array(one));
export const points = whole(-9999, 9999);
/** A key, which unfinished work may leave empty. */
const reference = z.string().trim().toLowerCase().max(80);

const who = { side: key.optional(), units: some(key).optional() };
const count = whole(1, MOST_UNITS).default(1);

const simpleConditions = [
  z.strictObject({ is: z.literal('turn'), from: whole(1, MOST_TURNS) }),
  z.strictObject({ is: z.literal('present'), ...who, in: places, count }),
  z.strictObject({ is: z.literal(['lost', 'exited', 'shaken']), ...who, count }),
  z.strictObject({ is: z.literal('near'), ...who, within: whole(1, 999) }),
  z.strictObject({ is: z.literal('held'), objective: reference, side: key }),
  z.strictObject({ is: z.literal('fired'), trigger: reference }),
  z.strictObject({ is: z.literal('chance'), percent: whole(0, 100) }),
] as const;

export type ConditionFile =
  | z.output<(typeof simpleConditions)[number]>
  | { is: 'all' | 'any'; of: ConditionFile[] }
  | { is: 'not'; of: ConditionFile };

export const condition: z.ZodType<ConditionFile> = z.lazy(() =>
  z.discriminatedUnion('is', [
    ...simpleConditions,
    z.strictObject({ is: z.literal(['all', 'any']), of: z.array(condition).min(1) }),
    z.strictObject({ is: z.literal('not'), of: condition }),
  ]),
);

export const stage = z.strictObject({
  when: condition.optional(),
  do: word(POSTURES),
  via: some(places).default([]),
  at: places.optional(),
  units: some(key).default([]),
  within: whole(1, 999).default(2),
});
export type StageFile = z.output<typeof stage>;

/** `units` and `traits` are what the ruleset makes of a list of units, and of some of a unit's own fields. */
export function triggerSchema<Units extends z.ZodType>(units: Units, traits: z.ZodType<Record<string, unknown>>) {
  /** Counting the one in which it starts; to the end of the battle if left out. */
  const turns = whole(1, MOST_TURNS).optional();
  const effect = z.discriminatedUnion('do', [
    z.strictObject({ do: z.literal('reinforce'), side: key, units }),
    z.strictObject({ do: z.literal('message'), text, side: key.optional() }),
    z.strictObject({ do: z.literal('plan'), ...who, plan: some(stage) }),
    z.strictObject({ do: z.literal('change'), ...who, set: traits }),
    z.strictObject({ do: z.literal(['reveal', 'withdraw']), ...who }),
    z.strictObject({ do: z.literal('bombard'), at: places, strength: word(STRENGTHS).default('medium') }),
    z.strictObject({ do: z.literal('sight'), range: whole(1, 999), turns }),
    z.strictObject({ do: z.literal('smoke'), at: places, turns }),
    z.strictObject({
      do: z.literal('terrain'),
      at: places,
      to: word([...CELL_CODES.keys()]),
      cutsRoads: flag.default(false),
    }),
    z.strictObject({ do: z.literal('score'), side: key, points, reason: text }),
    z.strictObject({ do: z.literal('end'), winner: key.optional(), reason: text }),
  ]);
  return z.strictObject({ id: key, when: condition, effects: some(effect) });
}
