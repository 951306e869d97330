import type { Wording } from '../../src/texts/wording.ts';

export const capital = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** A roll and who makes it: "Precision · Rifles". */
export const rollInWords = (roll: { key: string } & Parameters<Wording['thrower']>[0], words: Wording): string =>
  `${words.word(`${roll.key}.title`)} · ${words.thrower(roll)}`;
