import type { Entrant } from '../../src/match/docket.ts';
import { type Enrolled, mayName } from '../../src/scenario/edit/roster.ts';
import type { Field } from '../../src/scenario/forms/forms.ts';
import { useBattle } from '../battle/context.ts';
import { choiceInWords, choicesOf } from '../common/traits.ts';
import { Menu, Ticks, toggled } from '../controls/choices.tsx';
import { Toggle } from '../controls/fields.tsx';
import { written } from '../texts/index.ts';
import { Count } from './controls.tsx';

interface Props {
  field: Field;
  unit: Entrant;
  value: unknown;
  onChange(value: unknown): unknown;
}

const enrolled = ({ key, side, traits }: Entrant) => ({ unit: { ...traits, id: key }, side }) as Enrolled;

/** One of the fields that a ruleset adds to a unit. */
export function TraitField({ field, unit, value, onChange }: Props) {
  const { umpire, table, words } = useBattle();
  const label = words.word(words.knows(`umpire.${field.label}`) ? `umpire.${field.label}` : field.label);
  const called = (choice: string | null) => choiceInWords(field, choice, words);
  const menu = (choices: readonly string[], name: (choice: string) => string = called) => (
    <Menu
      label={label}
      among={[...(field.usual === null ? [null] : []), ...choices]}
      chosen={value as string | null}
      called={(choice) => (choice === null ? called(null) : name(choice))}
      onChoose={onChange}
    />
  );
  switch (field.kind) {
    case 'flag':
      return <Toggle label={label} on={value === true} onChange={onChange} />;
    case 'whole': {
      const empty = field.usual === null ? called(null) : undefined;
      return (
        <Count {...{ label, empty, onChange }} least={field.least} most={field.most} value={value as number | null} />
      );
    }
    case 'word':
      return menu(choicesOf(field, table.backdrop.board.grid));
    case 'unit': {
      const suits = (one: Entrant) => one.fate === 'present' && mayName(field, enrolled(unit), enrolled(one));
      const named = umpire.docket.value?.units.filter((one) => one.key === value || suits(one)) ?? [];
      const names = new Map(named.map(({ key, name }) => [key, written(name)]));
      return menu([...names.keys()], (key) => names.get(key) ?? key);
    }
    case 'words': {
      const ticked = value as string[];
      const toggle = (choice: string, on: boolean) => onChange(toggled(ticked, choice, on));
      return <Ticks {...{ label, ticked, called }} among={field.choices} onToggle={toggle} />;
    }
    case 'group': {
      const parts = value as Record<string, unknown>;
      return (
        <fieldset class="group">
          <legend>{label}</legend>
          {field.fields.map((part) => (
            <TraitField
              key={part.name}
              field={part}
              unit={unit}
              value={parts[part.name]}
              onChange={(to) => onChange({ ...parts, [part.name]: to })}
            />
          ))}
        </fieldset>
      );
    }
  }
}
