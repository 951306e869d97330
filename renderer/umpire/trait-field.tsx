import { bearingsFor } from '../../src/board/facing.ts';
import type { Entrant } from '../../src/match/docket.ts';
import { type Enrolled, mayName } from '../../src/scenario/edit/roster.ts';
import type { Field } from '../../src/scenario/forms.ts';
import { useBattle } from '../battle/context.ts';
import { Toggle } from '../controls/fields.tsx';
import { Menu } from '../controls/settings.tsx';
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
  const called = (choice: string) =>
    words.word(choice === '' ? `${field.label}.usual` : `${field.called ?? field.label}.${choice}`);
  const menu = (choices: readonly string[], name = called) => (
    <Menu
      label={label}
      among={[...(field.usual === null ? [''] : []), ...choices]}
      chosen={String(value ?? '')}
      called={(choice) => (choice === '' ? called : name)(choice)}
      onChoose={(choice) => onChange(choice === '' ? null : choice)}
    />
  );
  switch (field.kind) {
    case 'flag':
      return <Toggle label={label} on={value === true} onChange={onChange} />;
    case 'whole': {
      const empty = field.usual === null ? called('') : undefined;
      return (
        <Count {...{ label, empty, onChange }} least={field.least} most={field.most} value={value as number | null} />
      );
    }
    case 'word':
      return menu(field.facing ? bearingsFor(table.backdrop.board.grid, field.facing) : field.choices);
    case 'unit': {
      const suits = (one: Entrant) => one.fate === 'present' && mayName(field, enrolled(unit), enrolled(one));
      const named = umpire.docket.value?.units.filter((one) => one.key === value || suits(one)) ?? [];
      const names = new Map(named.map(({ key, name }) => [key, written(name)]));
      return menu([...names.keys()], (key) => names.get(key) ?? key);
    }
    case 'words': {
      const chosen = value as string[];
      const toggle = (choice: string, on: boolean) =>
        onChange(on ? [...chosen, choice] : chosen.filter((one) => one !== choice));
      return (
        <fieldset class="ticks">
          <legend>{label}</legend>
          {field.choices.map((choice) => (
            <Toggle
              key={choice}
              label={called(choice)}
              on={chosen.includes(choice)}
              onChange={(on) => toggle(choice, on)}
            />
          ))}
        </fieldset>
      );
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
