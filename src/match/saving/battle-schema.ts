import { z } from 'zod';
import { cached } from '../../board/basics.ts';
import { CELL_CODES, OBSTACLES } from '../../board/map.ts';
import { BLOWS, MANNERS } from '../../board/pieces.ts';
import { actionSchema } from '../../engine/actions.ts';
import { READINGS } from '../../engine/dice/dice.ts';
import type { BattleEvent } from '../../engine/events.ts';
import { asMessage, pair, side, text } from '../../engine/fields.ts';
import { ORIGINS } from '../../engine/figures.ts';
import { FATES } from '../../engine/position.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { MOST_UNITS } from '../../engine/script/script.ts';
import { rulingSchema } from '../../engine/umpire/rulings.ts';
import { SEATS, THROWINGS } from '../match.ts';
import { notesSchema } from '../replay/notes.ts';

const index = z.int().min(0);
const faces = z.array(z.int()).max(100);
const figureOf = <T extends z.ZodType>(value: T) => z.strictObject({ id: z.string(), value, origin: z.enum(ORIGINS) });
const figure = figureOf(z.number());

const prospects = z
  .strictObject({ chances: z.array(z.number().min(0).max(1)), got: index, die: faces.min(2).optional() })
  .refine(({ chances, got }) => got < chances.length, { path: ['got'], error: asMessage({ key: 'saved.fewChances' }) })
  .refine(({ chances }) => chances.some((p) => p > 0), {
    path: ['chances'],
    error: asMessage({ key: 'saved.noChance' }),
  });

const phrase = {
  key: z.string(),
  unit: index.optional(),
  company: z.array(index).optional(),
  target: index.optional(),
  at: index.optional(),
  side: side.optional(),
  text: text.optional(),
  values: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
};
const told = {
  ...phrase,
  fact: z.strictObject({ label: z.strictObject(phrase), value: z.strictObject(phrase) }).optional(),
  origin: z.enum(ORIGINS).optional(),
  secret: side.optional(),
  veiled: side.optional(),
};

const event: z.ZodType<BattleEvent> = z.discriminatedUnion('type', [
  z.strictObject({ ...told, type: z.literal(['turn', 'message', 'result']) }),
  z.strictObject({ ...told, type: z.literal('action') }),
  z.strictObject({
    ...told,
    type: z.literal('roll'),
    faces,
    scores: faces,
    die: z.string(),
    dice: z.array(figure),
    reading: z.enum(READINGS).optional(),
    modifiers: z.array(figure),
    factors: z.array(figure).optional(),
    per: figure.optional(),
    needs: figure.optional(),
    basis: z.array(figure).optional(),
    atMost: z.literal(true).optional(),
    prospects: prospects.optional(),
  }),
  z.strictObject({ ...told, type: z.literal('move'), unit: index, at: index }),
  z.strictObject({
    ...told,
    type: z.literal('travel'),
    unit: index,
    at: index,
    path: z.array(index),
    facing: index.optional(),
    manner: z.enum(MANNERS),
  }),
  z.strictObject({ ...told, type: z.literal('strike'), blow: z.enum(BLOWS), at: index, mate: index.optional() }),
  z.strictObject({ ...told, type: z.literal('hits'), unit: index, hits: index }),
  z.strictObject({
    ...told,
    type: z.literal('effect'),
    figure: figureOf(z.union([z.number(), z.string()])).optional(),
  }),
]);

const answer = z.union([
  z.strictObject({ side, action: actionSchema }),
  z.strictObject({ faces }),
  z.strictObject({ thrown: z.literal('computer') }),
  z.strictObject({ dice: z.enum(THROWINGS) }),
  z.strictObject({ ruling: rulingSchema }),
  z.strictObject({ reseed: index }),
]);

/** A saved battle. Its scenario and its position are read afterwards, each by its own schema. */
export const battleSchema = z.strictObject({
  format: z.string(),
  version: index,
  rulesVersion: index,
  seed: index,
  players: pair(z.enum(SEATS)),
  dice: z.enum(THROWINGS),
  freeTable: z.literal(true).optional(),
  seal: z.string(),
  scenario: z.looseObject({}),
  notes: notesSchema.optional(),
  turnStart: z.strictObject({ answers: index, events: index, position: z.looseObject({}) }),
  answers: z.array(answer),
  events: z.array(event),
});
export type BattleFile = z.output<typeof battleSchema>;

const veil = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('gloom'), range: z.int().min(1), until: index }),
  z.strictObject({ kind: z.literal('smoke'), spaces: z.array(index), until: index }),
]);
const upheaval = z.strictObject({ spaces: z.array(index), to: z.enum([...CELL_CODES.keys()]), cutsRoads: z.boolean() });

const turnStartSchemas = new WeakMap<Ruleset, ReturnType<typeof turnStartFor>>();

/** A position between two turns. Its agenda is empty then, so steps never become a file format. */
export const turnStartSchema = (ruleset: Ruleset) => cached(turnStartSchemas, ruleset, () => turnStartFor(ruleset));

function turnStartFor({ schemas }: Ruleset) {
  const unit = z.strictObject({
    ...(schemas.unit as object),
    ...(schemas.unitInPlay as object),
    id: index,
    key: z.string().min(1),
    side,
    name: text,
    dummy: z.boolean(),
    worth: index,
    at: index,
    fate: z.enum(FATES),
    hidden: z.boolean(),
    seen: z.boolean(),
    plan: z.int(),
    stage: index,
    waypoint: index,
    post: index.nullable().default(null),
  });
  return z.strictObject({
    turn: index,
    units: z.array(unit).max(MOST_UNITS),
    obstacles: z.array(
      z.strictObject({ kind: z.enum(OBSTACLES), hex: index, side: side.nullable(), secret: z.boolean() }),
    ),
    veils: z.array(veil).default([]),
    upheavals: z.array(upheaval).default([]),
    state: schemas.state,
    holders: z.array(side.nullable()),
    awards: z.array(z.strictObject({ side, points: z.int(), reason: text })),
    fired: z.array(z.string()),
    luck: z.array(z.int32()).length(4),
    lot: index,
  });
}
