import type { Language } from '../../board/basics.ts';
import type { Origin } from '../figures.ts';

/** One ICU message in each language. It quotes a figure by its id, with `_` for each dot: `{command_radius}`. */
export type Wordings = Readonly<Record<Language, string>>;

export interface Rule {
  readonly origin: Exclude<Origin, 'changed'>;
  readonly text: Wordings;
}

/** How a figure is written: 2, needs 2, 2 dice, +2 dice, +2, ×2 for a percentage, or ÷2. */
export type Measure = 'plain' | 'needs' | 'dice' | 'moreDice' | 'signed' | 'factor' | 'divisor';

/** In `tables` and `events`, a name stands for itself and for all that go on from it after a dot. */
export interface Article {
  readonly id: string;
  readonly title: Wordings;
  /** What a wargamer might type to find it, with commas between. They are searched, and never shown. */
  readonly keywords: Wordings;
  readonly rules: readonly Rule[];
  /** The figures that it sets out. The longest name that fits a figure gives its measure. */
  readonly tables?: Readonly<Record<string, Measure>>;
  /** The keys of the events whose lines in the log lead here. */
  readonly events?: readonly string[];
  /** The calculator's procedures that play it. */
  readonly procedures?: readonly string[];
}

export interface Chapter {
  readonly title: Wordings;
  readonly articles: readonly Article[];
}

export const worded = (en: string, fr: string, it: string): Wordings => ({ en, fr, it });

const rulesOf =
  (origin: Rule['origin']) =>
  (...text: Parameters<typeof worded>): Rule => ({ origin, text: worded(...text) });
export const printed = rulesOf('printed');
export const inferred = rulesOf('inferred');
export const house = rulesOf('house');

/** Quotes a figure as a number of things, which stays grammatical whatever a house rule makes of it. */
export const count = (figure: string, one: string, many = `${one}s`): string =>
  `{${figure}, plural, one {# ${one}} other {# ${many}}}`;

/** Quotes a figure with its sign. */
export const plus = (figure: string): string => `{${figure}, number, ::sign-always}`;
