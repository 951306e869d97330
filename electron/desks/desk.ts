import { z } from 'zod';
import type { Phrase } from '../../src/engine/events.ts';
import type { Update } from '../../src/match/sitting.ts';

// A desk answers one group of the window's requests, with a method for each.

export const nothing = z.undefined();
export const index = z.int().min(0);
export const question = z.string().max(40);
/** The editor checks it as it would a file. */
export const draft = z.looseObject({});

export type Outcome = Update | { refusal: Phrase };

/** What a desk's method is given. */
export type InputOf<Requests extends Record<string, z.ZodType>, Name extends keyof Requests> = z.output<Requests[Name]>;
