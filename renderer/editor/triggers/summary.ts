import type { TriggerFile } from '../../../src/scenario/schema.ts';
import type { ConditionFile } from '../../../src/scenario/script-schema.ts';
import { language } from '../../settings.ts';
import { ui, written } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { placesInWords } from '../fields/places.tsx';
import { sideName, unitName } from '../fields/units.tsx';

const listed = (parts: string[], type: 'conjunction' | 'disjunction') =>
  new Intl.ListFormat(language.value, { type }).format(parts);

export function objectiveName(bench: Bench, id: string): string {
  const found = bench.draft.value.victory.objectives.find((objective) => objective.id === id);
  return (found && (written(found.name ?? '') || placesInWords(bench, found.at))) || id;
}

/** A condition in a few words. */
export function conditionInWords(bench: Bench, condition: ConditionFile): string {
  const who = ({ side = '', units }: { side?: string; units?: string[] }) =>
    (units ? units.map((id) => unitName(bench, id)).join(', ') : sideName(bench, side)) || '?';
  const say = (values: Record<string, string | number>) => ui(`summary.${condition.is}`, values);
  switch (condition.is) {
    case 'turn':
      return say({ turn: condition.from });
    case 'present':
      return say({ who: who(condition), place: placesInWords(bench, condition.in) || '?' });
    case 'lost':
    case 'exited':
    case 'shaken':
      return say({ who: who(condition), count: condition.count });
    case 'near':
      return say({ who: who(condition) });
    case 'held':
      return say({ who: sideName(bench, condition.side), place: objectiveName(bench, condition.objective) || '?' });
    case 'fired':
      return say({ name: condition.trigger || '?' });
    case 'chance':
      return say({ chance: condition.percent });
    case 'all':
    case 'any':
      return listed(
        condition.of.map((part) => conditionInWords(bench, part)),
        condition.is === 'all' ? 'conjunction' : 'disjunction',
      );
    case 'not':
      return say({ part: conditionInWords(bench, condition.of) });
  }
}

export const triggerName = (bench: Bench, { id, when }: TriggerFile): string =>
  `${id} (${conditionInWords(bench, when)})`;
