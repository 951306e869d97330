import type { Settings } from '../../electron/profile/settings.ts';
import { change, settings } from '../settings.ts';
import { ui } from '../texts/index.ts';
import { Menu } from './choices.tsx';
import { Toggle } from './fields.tsx';

type NamesOf<T> = { [Name in keyof Settings]: Settings[Name] extends T ? Name : never }[keyof Settings];

export function SettingMenu<Name extends NamesOf<string | number>>({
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

export function SettingToggle({ name }: { name: NamesOf<boolean> }) {
  return <Toggle label={ui(`setting.${name}`)} on={settings[name].value} onChange={(on) => change({ [name]: on })} />;
}
