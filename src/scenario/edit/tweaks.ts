import type { Text } from '../../board/basics.ts';
import type { Path } from '../../board/problems.ts';
import type { Wording } from '../../texts/wording.ts';
import type { Field } from '../forms/forms.ts';
import { type Draft, setAt, valueAt } from './draft.ts';
import { changeUnits, reinforced, withoutEmptyBatches } from './forces.ts';
import { withoutUnits } from './references.ts';

/** The units that a tweak is about: their ids, and for its words their side's name and their own. */
interface Party {
  units: string[];
  side: Text;
  names: Text[];
}

/** A tweak's words name each of its units, up to so many. */
export const MOST_NAMED = 5;

/** A small change to a scenario's balance. */
export type Tweak =
  | { do: 'turns'; from: number; to: number }
  /** `path` leads from the trigger's condition to the turn that it waits for. */
  | ({ do: 'arrival'; trigger: string; path: Path; from: number; to: number } & Party)
  | ({ do: 'remove' } & Party)
  /** One more like the unit, at these places. */
  | ({ do: 'add'; at: string } & Party)
  /** The words for the field and its value are the ruleset's. */
  | ({ do: 'experience'; field: string; from: string | number; to: string | number } & Party);

function withTweak(draft: Draft, tweak: Tweak, fields: readonly Field[]): Draft {
  switch (tweak.do) {
    case 'turns':
      return setAt(draft, ['turns'], tweak.to);
    case 'arrival': {
      const path = ['triggers', draft.triggers.findIndex(({ id }) => id === tweak.trigger), 'when', ...tweak.path];
      return valueAt(draft, path) === tweak.from ? setAt(draft, path, tweak.to) : draft;
    }
    case 'remove':
      return withoutEmptyBatches(withoutUnits(draft, tweak.units, fields));
    case 'add':
      return tweak.units.reduce((so, id) => reinforced(so, id, tweak.at), draft);
    case 'experience':
      return changeUnits(draft, tweak.units, (unit) => ({ ...unit, [tweak.field]: tweak.to }));
  }
}

/** `fields` are those of the ruleset's units. A tweak of something that is no longer there does nothing. */
export const withTweaks = (draft: Draft, tweaks: readonly Tweak[], fields: readonly Field[]): Draft =>
  tweaks.reduce((so, tweak) => withTweak(so, tweak, fields), draft);

/** A sentence. `words` must have the dictionary of `texts/tweaks.ts`, and the ruleset's. */
export function tweakInWords(tweak: Tweak, words: Wording): string {
  if (tweak.do === 'turns') return words.word('tweak.turns', { from: tweak.from, to: tweak.to });
  const names = tweak.names.map((name) => words.text(name));
  if (names.length > MOST_NAMED) names.splice(2, Infinity, words.word('tweak.others', { count: names.length - 2 }));
  const party = { side: words.text(tweak.side), units: new Intl.ListFormat(words.language).format(names) };
  if (tweak.do === 'arrival') return words.word('tweak.arrival', { ...party, from: tweak.from, to: tweak.to });
  if (tweak.do !== 'experience') return words.word(`tweak.${tweak.do}`, party);
  const called = (value: string) => words.word(`field.${tweak.field}${value}`).toLocaleLowerCase(words.language);
  const rung = (value: string | number) => (typeof value === 'number' ? value : called(`.${value}`));
  return words.word('tweak.experience', {
    ...party,
    field: called(''),
    from: rung(tweak.from),
    to: rung(tweak.to),
  });
}
