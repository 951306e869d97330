import { computed, signal } from '@preact/signals';
import type { Preferences } from '../electron/api.ts';
import type { Settings } from '../electron/settings.ts';
import { ask } from './host.ts';

const preferences = signal<Preferences>(await ask('preferences'));

/** One signal a setting, so that a change of one does not redraw what depends on another. */
export const settings = Object.fromEntries(
  Object.keys(preferences.value.settings).map((name) => [
    name,
    computed(() => preferences.value.settings[name as keyof Settings]),
  ]),
) as unknown as { readonly [Name in keyof Settings]: { readonly value: Settings[Name] } };

/** The one in use, which may be the system's. */
export const language = computed(() => preferences.value.language);

export async function change(some: Partial<Settings>): Promise<void> {
  preferences.value = { ...preferences.value, settings: { ...preferences.value.settings, ...some } };
  preferences.value = await ask('prefer', preferences.value.settings);
}
