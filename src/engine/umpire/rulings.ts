import { z } from 'zod';
import { OBSTACLES } from '../../board/map.ts';
import { SYMBOLS } from '../../board/pieces.ts';
import { side, text } from '../fields.ts';

const index = z.int().min(0);
const unit = index;
const name = z.string().max(40);
/** Some of a ruleset's fields for a unit. Its own schemas check them when the ruling is made. */
const traits = z.record(name, z.json());
/** All of one kind in a space. Only traps belong to a side. */
const works = z.strictObject({ kind: z.enum(OBSTACLES), at: index, side: side.nullable(), secret: z.boolean() });

/** The umpire's word, which stands above the rules. */
export const rulingSchema = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('add'),
    side,
    at: index,
    name: text,
    /** In place of the one that its ruleset would print. It is no concern of the engine's. */
    symbol: z.enum(SYMBOLS).optional(),
    hidden: z.boolean(),
    dummy: z.boolean(),
    worth: index.max(999),
    traits,
  }),
  z.strictObject({ do: z.literal('move'), unit, at: index }),
  z.strictObject({ do: z.literal('face'), unit, sixths: z.int().min(-5).max(5) }),
  z.strictObject({ do: z.literal('change'), unit, traits, name: text.optional() }),
  z.strictObject({ do: z.literal('remove'), unit, fate: z.enum(['lost', 'withdrawn']) }),
  z.strictObject({ do: z.literal('restore'), unit, at: index }),
  z.strictObject({ do: z.literal('hide'), unit, hidden: z.boolean() }),
  /** With both, it moves an obstacle or changes it. */
  z.strictObject({ do: z.literal('obstacle'), clear: works.optional(), lay: works.optional() }),
  z.strictObject({ do: z.literal('turn'), turn: index }),
  z.strictObject({ do: z.literal('allow'), unit, left: index }),
  z.strictObject({ do: z.literal('act'), unit, way: name, target: unit.optional() }),
  /** With no verdict, the matter goes back to the rules. */
  z.strictObject({ do: z.literal('overrule'), unit, target: unit, matter: name, verdict: name.nullable() }),
  /** Of the roll whose dice are awaited. */
  z.strictObject({ do: z.literal('result'), result: z.int() }),
]);

export type Ruling = z.output<typeof rulingSchema>;
export type RulingTo<Do extends Ruling['do']> = Extract<Ruling, { do: Do }>;
export type Works = z.output<typeof works>;
