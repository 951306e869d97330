import { bearingsFor } from '../../src/board/facing.ts';
import type { Grid } from '../../src/board/grid.ts';
import { isLike } from '../../src/scenario/edit/roster.ts';
import type { Field } from '../../src/scenario/forms/forms.ts';
import type { Wording } from '../../src/texts/wording.ts';

// What the editor and the umpire both make of the fields that a ruleset adds to a unit.

type Traits = Readonly<Record<string, unknown>>;

export const isSet = ({ name, usual }: Field, traits: Traits): boolean =>
  JSON.stringify(traits[name]) !== JSON.stringify(usual);

/** A field is shown if it is meant for such a unit, or if it has been set all the same. */
export const bearsOn = (field: Field, traits: Traits): boolean => isLike(traits, field.for) || isSet(field, traits);

export const choicesOf = ({ facing, choices }: Field & { choices: string[] }, grid: Grid): readonly string[] =>
  facing ? bearingsFor(grid, facing) : choices;

export const choiceInWords = (
  { label, called = label }: Field,
  choice: string | null | undefined,
  words: Wording,
): string => words.word(typeof choice === 'string' ? `${called}.${choice}` : `${label}.usual`);
