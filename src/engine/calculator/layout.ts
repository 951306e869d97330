import type { z } from 'zod';
import type { Likeness } from '../contracts/kit.ts';

// How a calculator's procedure is put to a user. The window keeps units from one procedure to the next, each as a set of
// *traits*, and a procedure's keys are the traits of the units in its seats.

export type Value = number | string | boolean;
export type Traits = Readonly<Record<string, Value | readonly string[] | null>>;

/** The two units of a fight, or the one that a procedure concerns by itself. */
export type Seat = 'actor' | 'target' | 'subject';

/** What a form needs to know of a key, beyond its schema. */
export interface KeyNote {
  /** The key of its words; by default `field.TRAIT`. */
  readonly label?: string;
  /** Its values' words are `PREFIX.VALUE`; by default the prefix is `field.TRAIT`. */
  readonly called?: string;
  /** When it applies, by the traits of its own part or the keys of any. Otherwise it is hidden, and has its default. */
  readonly for?: Likeness;
  /** The only words that are worth offering. */
  readonly only?: readonly string[];
  /** What a form starts with, if not the default. */
  readonly start?: Value;
  /** It is written as `one` of these words and any of `some`, joined by `+`. Each is given with the key of its words. */
  readonly compound?: {
    readonly one: Readonly<Record<string, string>>;
    readonly some: Readonly<Record<string, string>>;
    /** It is a row of such, with commas between them. */
    readonly row?: { readonly least: number; readonly most: number };
  };
}

/** One box of a form. Its title is `role.ROLE`. */
export interface Part {
  readonly role: string;
  /** Whose traits it holds. The seats, in the order in which they first come, are the first units of the position. */
  readonly seat?: Seat;
  /** They are the traits of the place where that unit stands, which it shares with its company. */
  readonly ground?: true;
  /** Its keys. One whose trait has another name is written `KEY:TRAIT`. */
  readonly keys: readonly string[];
  /** By trait, in place of the layout's. */
  readonly notes?: Layout['notes'];
  /** What is known of a unit once it has played this part. */
  readonly implies?: Traits;
}

/** One field of a verdict. Its title is `verdict.NAME`, and `verdict.NAME.is` words its `value`. */
export interface Gauge {
  /** The NAME of its words, if not its own. */
  readonly called?: string;
  readonly of?: Seat;
  /** Its words, from the best for that unit to the gravest. */
  readonly scale?: readonly Value[];
  /** It is mere working, and is left out of the sentence that gives the result. */
  readonly aside?: true;
}

export interface Layout {
  readonly parts: readonly Part[];
  /** The key that lists the other units in the target's place. They follow the seats among the position's units. */
  readonly company?: { readonly key: string; readonly fields: z.ZodRawShape; readonly most: number };
  /** By trait. */
  readonly notes?: Readonly<Record<string, KeyNote>>;
  readonly gauges: Readonly<Record<string, Gauge>>;
}

/** A sequel is moot while the unit in one of its seats, counted from 0, is like this. `because` is the key of the reason. */
export interface Lapse {
  readonly seat: number;
  readonly when: Likeness;
  readonly because: string;
}

/** A procedure that a result calls for, with the units for its seats, and any keys of its own that are already known. */
export interface Sequel {
  readonly procedure: string;
  readonly units: readonly number[];
  readonly settings?: Traits;
  /** The key of a few words that say what choice the players have in it. */
  readonly proviso?: string | undefined;
  readonly lapses?: readonly Lapse[];
}

/** The scale of a test. */
export const PASS_OR_FAIL: readonly Value[] = [true, false];

/** The keys of a procedure's one unit, and those that belong to no unit. */
export const alone = (...keys: string[]): Part => ({ role: 'unit', seat: 'subject', keys });
export const situation = (...keys: string[]): Part => ({ role: 'situation', keys });
