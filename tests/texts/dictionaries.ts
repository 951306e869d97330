import { IntlMessageFormat } from 'intl-messageformat';
import { cached, type Language } from '../../src/board/basics.ts';
import type { Dictionary } from '../../src/board/dictionary.ts';
import { RULESETS } from '../../src/rules/registry.ts';

// The renderer's indexes only join their neighbours, and the first needs a window.
const modules = import.meta.glob(
  ['../../src/texts/*.ts', '../../electron/texts.ts', '../../renderer/texts/**/*.ts', '!**/renderer/**/index.ts'],
  { eager: true },
);

/** Every exported dictionary that belongs to no ruleset. */
export const SHARED: { name: string; texts: Dictionary }[] = Object.entries(modules).flatMap(([file, exported]) =>
  Object.entries(exported)
    .filter(([, texts]) => typeof texts?.en === 'object')
    .map(([name, texts]) => ({ name: `${name} in ${file.replace('../../', '')}`, texts })),
);

export const DICTIONARIES = [...SHARED, ...RULESETS.map(({ id, texts }) => ({ name: `the ruleset ${id}`, texts }))];

const LITERAL = 0;

const flattened = (parts) =>
  parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => flattened(value))]);

/** Every piece of a message, in all its branches. Throws if it is not valid ICU. */
const partsOf = (message: string) => flattened(new IntlMessageFormat(message, 'en').getAst());

export const argumentsOf = (message: string): string[] =>
  [...new Set<string>(partsOf(message).flatMap(({ type, value }) => (type !== LITERAL && value) || []))].sort();

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

const vocabularies = new Map<Language, Set<string>>();

const spelledOut = (language: Language) =>
  DICTIONARIES.flatMap(({ texts }) => Object.values(texts[language]))
    .flatMap(partsOf)
    .flatMap(({ type, value }) => (type === LITERAL ? wordsOf(value) : []));

/** Whether some message of a language spells a word out, as against taking it from an argument. */
export const isWordOf = (language: Language, word: string): boolean =>
  cached(vocabularies, language, () => new Set(spelledOut(language))).has(word);
