import { z } from 'zod';
import type { Remark } from '../board/problems.ts';

// Field types for what people type, in a file or in the calculator.

export const word = <const T extends readonly string[]>(choices: T) => z.enum(choices);

/** A list of words, also when written as one text with commas or spaces between them. */
export const wordList = <const T extends readonly string[]>(choices: T) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.split(/[\s,+]+/).filter(Boolean) : value),
    z.array(word(choices)),
  );

export const whole = (least: number, most: number) => z.int().min(least).max(most);

export const flag = z.boolean();
/** A flag that is off unless it is set. */
export const no = flag.default(false);

/** The name by which one part of a scenario refers to another. */
export const key = z.string().trim().toLowerCase().min(1).max(80);

const wording = z.string().max(20_000);
export const text = z.union([
  wording,
  z.strictObject({ en: wording.optional(), fr: wording.optional(), it: wording.optional() }),
]);

export const side = z.literal([0, 1]);
export const pair = <T extends z.ZodType>(schema: T) => z.tuple([schema, schema]);

/** The schemas of fields that always have these values between two turns. */
export const wipedEachTurn = (values: Record<string, unknown>): z.ZodRawShape =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      z.literal(value as z.core.util.Literal).default(value as never),
    ]),
  );

/** zod has room only for a string, so remarks travel through it as JSON. */
export const asMessage = (...remarks: Remark[]): string => JSON.stringify(remarks);
