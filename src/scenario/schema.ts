import { z } from 'zod';
import { EDGES, type GameMap, OBSTACLES, ROADS, SCENERIES } from '../board/map.ts';
import { asMessage, flag, key, text, whole, word } from '../engine/fields.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { POSTURES } from '../engine/script.ts';

export const MOST_UNITS = 2000;
const MOST_TURNS = 999;

const places = z.string();
/** One, or a list. */
const some = <T extends z.ZodType>(one: T) =>
  z.preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), z.array(one));
const points = whole(-9999, 9999);
/** The same for both sides, or by side id. */
const perSide = z.union([points, z.record(z.string(), points)]);

export const mapSchema = z.strictObject({
  orientation: word(['flat', 'pointy']),
  shifted: word(['odd', 'even']),
  scenery: word(SCENERIES).optional(),
  terrain: z.array(z.string()),
  elevation: z.array(z.string()).optional(),
  zones: z.array(z.string()).optional(),
  areas: z.record(z.string(), places).optional(),
  names: z.record(z.string(), text).optional(),
  roads: z.array(z.strictObject({ kind: word(ROADS).default('road'), path: places })).optional(),
  edges: z.array(z.strictObject({ kind: word(EDGES), between: places })).optional(),
  obstacles: z.array(z.strictObject({ kind: word(OBSTACLES), at: places, side: key.optional() })).optional(),
}) satisfies z.ZodType<GameMap>;

const who = { side: key.optional(), units: some(key).optional() };
const count = whole(1, MOST_UNITS).default(1);

const simpleConditions = [
  z.strictObject({ is: z.literal('turn'), from: whole(1, MOST_TURNS) }),
  z.strictObject({ is: z.literal('present'), ...who, in: places, count }),
  z.strictObject({ is: z.literal(['lost', 'exited', 'shaken']), ...who, count }),
  z.strictObject({ is: z.literal('near'), ...who, within: whole(1, 999) }),
  z.strictObject({ is: z.literal('held'), objective: key, side: key }),
  z.strictObject({ is: z.literal('fired'), trigger: key }),
  z.strictObject({ is: z.literal('chance'), percent: whole(0, 100) }),
] as const;

export type ConditionFile =
  | z.output<(typeof simpleConditions)[number]>
  | { is: 'all' | 'any'; of: ConditionFile[] }
  | { is: 'not'; of: ConditionFile };

const condition: z.ZodType<ConditionFile> = z.lazy(() =>
  z.discriminatedUnion('is', [
    ...simpleConditions,
    z.strictObject({ is: z.literal(['all', 'any']), of: z.array(condition).min(1) }),
    z.strictObject({ is: z.literal('not'), of: condition }),
  ]),
);

const stage = z.strictObject({
  when: condition.optional(),
  do: word(POSTURES),
  via: some(places).default([]),
  at: places.optional(),
  units: some(key).default([]),
  within: whole(1, 999).default(2),
});
export type StageFile = z.output<typeof stage>;

export const UNIT_FIELDS = {
  id: key,
  name: text.optional(),
  at: places,
  hidden: flag.default(false),
  dummy: flag.default(false),
  worth: whole(0, 999).default(1),
  plan: some(stage).default([]),
};
export type UnitFile = z.output<z.ZodObject<typeof UNIT_FIELDS>>;

const victory = z.strictObject({
  objectives: z
    .array(z.strictObject({ id: key, name: text.optional(), at: places, points: perSide, heldBy: key.optional() }))
    .default([]),
  exits: z
    .array(z.strictObject({ name: text, side: key, at: places, points, units: some(key).optional() }))
    .default([]),
  losses: perSide.default(1),
  headStart: perSide.default(0),
  margins: z
    .strictObject({
      marginal: whole(1, 9999).default(1),
      clear: whole(1, 9999).default(3),
      decisive: whole(1, 9999).default(6),
    })
    .prefault({}),
});

export const SIDE_FIELDS = {
  id: key,
  name: text,
  colour: z
    .string()
    .trim()
    .regex(/^#[0-9a-f]{6}$/i, asMessage({ key: 'shape.colour' }))
    .optional(),
  briefing: text.default(''),
};

/** A scenario file, with the fields that its ruleset adds to sides and units. */
export function scenarioSchema({ schemas }: Ruleset) {
  const units = z.array(z.strictObject({ ...(schemas.unit as object), ...UNIT_FIELDS }));
  const side = z.strictObject({ ...(schemas.side as object), ...SIDE_FIELDS, units: units.default([]) });
  const effect = z.discriminatedUnion('do', [
    z.strictObject({ do: z.literal('reinforce'), side: key, units }),
    z.strictObject({ do: z.literal('message'), text, side: key.optional() }),
    z.strictObject({ do: z.literal('plan'), ...who, plan: some(stage) }),
    z.strictObject({ do: z.literal(['reveal', 'withdraw']), ...who }),
    z.strictObject({ do: z.literal('score'), side: key, points, reason: text }),
    z.strictObject({ do: z.literal('end'), winner: key.optional(), reason: text }),
  ]);
  return z.strictObject({
    $schema: z.string().optional(),
    format: z.string(),
    version: whole(1, 9999),
    ruleset: key,
    title: text,
    subtitle: text.default(''),
    author: z.string().max(200).default(''),
    briefing: text.default(''),
    turns: whole(1, MOST_TURNS),
    first: key.optional(),
    map: mapSchema,
    sides: z.tuple([side, side]),
    victory: victory.prefault({}),
    triggers: z
      .array(z.strictObject({ id: key, when: condition, effects: some(effect) }))
      .max(1000)
      .default([]),
    houseRules: z.record(z.string(), z.union([z.number(), z.string()])).default({}),
  });
}

export type ScenarioFile = z.output<ReturnType<typeof scenarioSchema>>;
export type EffectFile = ScenarioFile['triggers'][number]['effects'][number];
