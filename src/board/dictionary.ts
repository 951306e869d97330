import type { Language } from './basics.ts';

/** ICU messages by key. Every language has every key. */
export type Dictionary = Readonly<Record<Language, Readonly<Record<string, string>>>>;

export function joined(...parts: Dictionary[]): Dictionary {
  const all = (language: Language) => Object.fromEntries(parts.flatMap((part) => Object.entries(part[language])));
  return { en: all('en'), fr: all('fr'), it: all('it') };
}
