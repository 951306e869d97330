import type { z } from 'zod';
import type { Phrase } from '../../src/engine/events.ts';
import type { Update } from '../../src/match/sitting.ts';

// A desk answers one group of the window's requests, with a method for each.

export type Outcome = Update | { refusal: Phrase };

/** What a desk's method is given. */
export type InputOf<Requests extends Record<string, z.ZodType>, Name extends keyof Requests> = z.output<Requests[Name]>;

export type RepliesOf<Desk, Requests> = {
  [Name in keyof Requests & keyof Desk]: Desk[Name] extends (input: never) => infer Reply ? Awaited<Reply> : never;
};
