import { computed, effect, signal } from '@preact/signals';
import type { Preferences } from '../electron/desks/home.ts';
import type { Input } from '../electron/host/api.ts';
import type { Settings } from '../electron/profile/settings.ts';
import { ask } from './host.ts';

export const preferences = signal<Preferences>(await ask('preferences'));

/** One signal a setting, so that a change of one does not redraw what depends on another. */
export const settings = Object.fromEntries(
  Object.keys(preferences.value.settings).map((name) => [
    name,
    computed(() => preferences.value.settings[name as keyof Settings]),
  ]),
) as unknown as { readonly [Name in keyof Settings]: { readonly value: Settings[Name] } };

/** The one in use, which may be the system's. */
export const language = computed(() => preferences.value.language);

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
const systemWantsStillness = signal(stillness.matches);
stillness.addEventListener('change', ({ matches }) => (systemWantsStillness.value = matches));

/** Nothing slides, flashes or tumbles. */
export const isStill = computed(() =>
  settings.motion.value === 'system' ? systemWantsStillness.value : settings.motion.value === 'reduced',
);

/** A battle's events are not acted out. */
export const isInstant = computed(() => settings.speed.value === 'instant');

effect(() => {
  const page = document.documentElement;
  page.lang = language.value;
  page.toggleAttribute('data-still', isStill.value);
  page.toggleAttribute('data-instant', isInstant.value);
  page.style.setProperty('--scale', String(settings.scale.value / 100));
});

export async function change(some: Input<'prefer'>): Promise<void> {
  preferences.value = { ...preferences.value, settings: { ...preferences.value.settings, ...some } };
  preferences.value = await ask('prefer', some);
}
