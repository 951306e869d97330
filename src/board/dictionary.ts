import { LANGUAGES, type Language, type Text } from './basics.ts';

/** ICU messages by key. Every language has every key. */
export type Dictionary = Readonly<Record<Language, Readonly<Record<string, string>>>>;

export function joined(...parts: Dictionary[]): Dictionary {
  const all = (language: Language) => Object.fromEntries(parts.flatMap((part) => Object.entries(part[language])));
  return { en: all('en'), fr: all('fr'), it: all('it') };
}

/** A message that takes no values, as a name that every reader has in their own language. */
export const inEveryLanguage = (texts: Dictionary, key: string, suffix = ''): Text =>
  Object.fromEntries(LANGUAGES.map((language) => [language, `${texts[language][key]}${suffix}`]));
