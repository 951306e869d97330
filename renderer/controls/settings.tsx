import type { Settings } from '../../electron/profile/settings.ts';
import { change, settings } from '../settings.ts';
import { ui } from '../texts/index.ts';

interface MenuProps<T> {
  label: string;
  among: readonly T[];
  chosen: T;
  called(value: T): string;
  onChoose(value: T): unknown;
}

export function Menu<T extends string | number>({ label, among, chosen, called, onChoose }: MenuProps<T>) {
  return (
    <label class="menu">
      <span>{label}</span>
      <select value={chosen} onChange={({ currentTarget }) => onChoose(among[currentTarget.selectedIndex] ?? chosen)}>
        {among.map((value) => (
          <option key={value} value={value}>
            {called(value)}
          </option>
        ))}
      </select>
    </label>
  );
}

type NamesOf<T> = { [Name in keyof Settings]: Settings[Name] extends T ? Name : never }[keyof Settings];

/** A menu for a setting. */
export function Choice<Name extends NamesOf<string | number>>({
  name,
  among,
  called = (value) => ui(`setting.${name}.${value}`),
}: {
  name: Name;
  among: readonly Settings[Name][];
  called?(value: Settings[Name]): string;
}) {
  const chosen = settings[name].value;
  return (
    <Menu
      label={ui(`setting.${name}`)}
      {...{ among, chosen, called }}
      onChoose={(value) => change({ [name]: value })}
    />
  );
}

export function Switch({ name }: { name: NamesOf<boolean> }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={settings[name].value}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.checked })}
      />
      {ui(`setting.${name}`)}
    </label>
  );
}
