import { z } from 'zod';
import { LANGUAGES } from '../src/board/basics.ts';
import { NUMBERINGS } from '../src/board/numbering.ts';
import { HABITS } from '../src/match/habits.ts';

export const SETTINGS = {
  language: z.enum(['system', ...LANGUAGES]).default('system'),
  /** Of the whole interface, in per cent. */
  scale: z.int().min(50).max(200).default(100),
  /** `safe` gives the sides two colours that differ under every kind of colour blindness. */
  colours: z.enum(['scenario', 'safe']).default('scenario'),
  motion: z.enum(['system', 'full', 'reduced']).default('system'),
  sound: z.boolean().default(true),
  speed: z.enum(['slow', 'normal', 'fast', 'instant']).default('normal'),
  /** The camera follows the opponent. */
  follow: z.boolean().default(true),
  numbering: z.enum(NUMBERINGS).default('none'),
  minimap: z.boolean().default(true),
  /** Before ending a go with units unused. */
  warn: z.boolean().default(true),
  /** `strict` forbids it once dice were rolled or a secret was shown. */
  undo: z.enum(['free', 'strict']).default('free'),
  /** A lone player's standing answers, by ruleset and question. */
  habits: z.record(z.string().max(80), z.enum(HABITS)).default({}),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1), maximized: z.boolean() })
    .nullable()
    .default(null),
};

export const settingsSchema = z.strictObject(SETTINGS);
export type Settings = z.output<typeof settingsSchema>;
