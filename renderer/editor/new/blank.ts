import type { Draft } from '../../../src/scenario/edit/draft.ts';
import type { Outfit } from '../../../src/scenario/forms/outfit.ts';
import { written } from '../../texts/index.ts';

/** A scenario with a map and nothing else, whose sides are named in the designer's language. */
export function blankDraft({ blank }: Outfit, map: Draft['map']): Draft {
  const [first, second] = blank.sides;
  return {
    ...blank,
    map,
    sides: [
      { ...first, name: written(first.name) },
      { ...second, name: written(second.name) },
    ],
  };
}
