import { z } from 'zod';
import { LANGUAGES } from '../../src/board/basics.ts';
import { NUMBERINGS } from '../../src/board/numbering.ts';
import type { Problems } from '../../src/board/problems.ts';
import { HABITS } from '../../src/match/habits.ts';
import { readShape } from '../../src/scenario/files/shape.ts';
import { LEVELS } from '../../src/texts/levels.ts';

export const settingsSchema = z.strictObject({
  language: z.enum(['system', ...LANGUAGES]),
  /** Of the whole interface, in per cent. */
  scale: z.int().min(50).max(200),
  /** `safe` gives the sides two colours that differ under every kind of colour blindness. */
  colours: z.enum(['scenario', 'safe']),
  motion: z.enum(['system', 'full', 'reduced']),
  sound: z.boolean(),
  speed: z.enum(['slow', 'normal', 'fast', 'instant']),
  /** The computer's level that was last chosen. */
  level: z.enum(LEVELS),
  /** The camera follows the opponent. */
  follow: z.boolean(),
  numbering: z.enum(NUMBERINGS),
  minimap: z.boolean(),
  /** Before ending a go with units unused. */
  warn: z.boolean(),
  /** `strict` forbids it once dice were rolled or a secret was shown. */
  undo: z.enum(['free', 'strict']),
  /** What a club's own dice show: ordinary faces, or what those score. */
  diceShow: z.enum(['faces', 'scores']),
  /** A lone player's standing answers, by ruleset and by kind of question. */
  habits: z.record(z.string().max(80), z.record(z.string().max(80), z.enum(HABITS))),
  window: z
    .strictObject({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1), maximized: z.boolean() })
    .nullable(),
});
export type Settings = z.output<typeof settingsSchema>;

export const USUAL_SETTINGS: Settings = {
  language: 'system',
  scale: 100,
  colours: 'scenario',
  motion: 'system',
  sound: true,
  speed: 'normal',
  level: 'search',
  follow: true,
  numbering: 'none',
  minimap: true,
  warn: true,
  undo: 'free',
  diceShow: 'faces',
  habits: {},
  window: null,
};

const someSettings = settingsSchema.partial();

/** Each field stands by itself, so that one mistake does not cost the rest. */
export const readSettings = (fields: Record<string, unknown>, problems: Problems): Settings =>
  Object.assign(
    { ...USUAL_SETTINGS },
    ...Object.entries(fields).map(([name, value]) => readShape(someSettings, { [name]: value }, problems)),
  );
