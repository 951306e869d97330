import { z } from 'zod';
import { cached, oncePer } from '../board/basics.ts';
import { CORNERS, EDGES, type GameMap, OBSTACLES, ROADS, SCENERIES } from '../board/map.ts';
import { SYMBOLS } from '../board/pieces.ts';
import { asMessage, flag, key, text, whole, word } from '../engine/fields.ts';
import { type Cell, figuresOf } from '../engine/figures.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { MOST_TRIGGERS } from '../engine/script/script.ts';
import { asMeant } from './files/lenience.ts';
import { MOST_TURNS, places, points, some, stage, triggerSchema } from './script-schema.ts';

/** The same for both sides, or by side id. */
const perSide = z.union([points, z.record(z.string(), points)]);

const length = z.number().min(1).max(100_000);
const coordinate = z.number().min(-100_000).max(100_000);
export const picture = z
  .string()
  .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+=*$/, asMessage({ key: 'shape.picture' }));

const underlay = z.strictObject({
  picture: key,
  x: coordinate,
  y: coordinate,
  width: length,
  height: length,
  angle: z.number().min(-360).max(360).default(0),
  fade: whole(0, 100).default(0),
  art: flag.default(false),
});

const numbers = z.strictObject({
  style: word(['digits', 'letters']).default('digits'),
  firstColumn: whole(0, 999).default(1),
  firstRow: whole(0, 999).default(1),
  from: word(CORNERS).default('top-left'),
  rowFirst: flag.default(false),
});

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
  numbers: numbers.optional(),
  underlay: underlay.optional(),
}) satisfies z.ZodType<GameMap>;

export const UNIT_FIELDS = {
  id: key,
  name: text.optional(),
  symbol: word(SYMBOLS).optional(),
  picture: key.optional(),
  at: places,
  hidden: flag.default(false),
  dummy: flag.default(false),
  worth: whole(0, 999).default(1),
  plan: some(stage).default([]),
};
export type UnitFile = z.output<z.ZodObject<typeof UNIT_FIELDS>>;

export const houseRules = z.record(z.string(), z.union([z.number(), z.string()]));

const valuesOf = ({ allowed }: Cell) => ('from' in allowed ? whole(allowed.from, allowed.to) : word(allowed));

/** House rules that make sense. A draft's need not, and have only the shape of `houseRules`. */
export const soundHouseRules = oncePer(({ tables }: Ruleset) =>
  z.strictObject(Object.fromEntries(figuresOf(tables).map((cell) => [cell.id, valuesOf(cell).optional()]))),
);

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

const SIDE_FIELDS = {
  id: key,
  name: text,
  colour: z
    .string()
    .trim()
    .regex(/^#[0-9a-f]{6}$/i, asMessage({ key: 'shape.colour' }))
    .optional(),
  briefing: text.default(''),
  deployment: z.array(z.strictObject({ at: places, units: some(key).optional() })).default([]),
};

/** Any of a ruleset's fields for a unit, with no defaults filled in. */
function someTraits(shape: z.ZodRawShape): z.ZodType<Record<string, unknown>> {
  const bare = (field: z.core.$ZodType) => z.optional(field instanceof z.ZodDefault ? field.unwrap() : field);
  return z.strictObject(Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, bare(field)])));
}

export function unitSchema({ schemas }: Ruleset) {
  const { plan, ...first } = UNIT_FIELDS;
  return z.strictObject({ ...first, ...(schemas.unit as object), plan });
}

const scenarioSchemas = new WeakMap<Ruleset, ReturnType<typeof schemaFor>>();

/** A scenario file, with the fields that its ruleset adds to sides and units. A schema is slow to make, so it is kept. */
export const scenarioSchema = (ruleset: Ruleset) => cached(scenarioSchemas, ruleset, () => schemaFor(ruleset));

const isEmpty = (value: unknown) => Object.keys(value ?? {}).length === 0;

function schemaFor(ruleset: Ruleset) {
  const { schemas } = ruleset;
  const units = z.array(unitSchema(ruleset));
  const traits = someTraits(schemas.unit);
  const tidyRules = (rules: unknown) => (isEmpty(rules) ? rules : asMeant(soundHouseRules(ruleset), rules));
  const alternative = z.strictObject({
    name: text.default(''),
    weight: whole(1, 99).default(1),
    units: z.array(
      z.strictObject({ id: key, at: places.optional(), plan: some(stage).optional(), set: traits.optional() }),
    ),
  });
  const side = z.strictObject({
    ...SIDE_FIELDS,
    ...(schemas.side as object),
    units: units.default([]),
    alternatives: z.array(alternative).max(99).default([]),
  });
  return z.strictObject({
    $schema: z.string().optional(),
    format: z.string(),
    version: whole(1, 9999),
    ruleset: key,
    title: text,
    subtitle: text.default(''),
    author: z.string().max(200).default(''),
    briefing: text.default(''),
    specialRules: text.default(''),
    turns: whole(1, MOST_TURNS),
    first: key.optional(),
    map: mapSchema,
    sides: z.tuple([side, side]),
    victory: victory.prefault({}),
    triggers: z.array(triggerSchema(units, traits)).max(MOST_TRIGGERS).default([]),
    houseRulesName: z.string().max(200).default(''),
    houseRules: z.preprocess(tidyRules, houseRules).default({}),
    pictures: z.record(key, picture).default({}),
  });
}

export type ScenarioFile = z.output<ReturnType<typeof scenarioSchema>>;
export type SideFile = ScenarioFile['sides'][number];
export type AlternativeFile = SideFile['alternatives'][number];
export type TriggerFile = ScenarioFile['triggers'][number];
export type EffectFile = TriggerFile['effects'][number];
