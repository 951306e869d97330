import { cached } from '../../board/basics.ts';
import { quoted, type Remark, remark } from '../../board/problems.ts';
import { folded } from '../../scenario/files/lenience.ts';
import type { Usage } from './convert.ts';
import type { Mapping, Meaning } from './meaning.ts';

/**
 * Every tile with its meaning, for a mapping file. An unknown one has none, and so is warned of again. A mapping may
 * serve many maps, so what it says of tiles that this one lacks is kept.
 */
export const tableOf = (usages: readonly Usage[], mapping: Mapping): Map<string, Meaning | null> =>
  new Map([
    ...usages.map(({ key, guess, certainty }) => [key, certainty === 'unknown' ? null : guess] as const),
    ...mapping,
  ]);

/** With each key that names one of these tiles, and no other, but for its case or spaces, as the tile has it. */
export function fittedTo(usages: readonly Usage[], mapping: Mapping): Mapping {
  const tiles = new Map<string, string[]>();
  for (const { key } of usages) cached(tiles, folded(key), () => []).push(key);
  const fitted = (key: string) => {
    const [tile = key, other] = tiles.get(folded(key)) ?? [];
    return other === undefined && !mapping.has(tile) ? tile : key;
  };
  return new Map([...mapping].map(([key, meaning]) => [fitted(key), meaning]));
}

/** As a mapping file has it. */
export const spelled = (meaning: Meaning): string =>
  Object.entries(meaning)
    .map(([field, value]) => (field === 'elevation' ? `elevation ${value}` : value))
    .join(', ') || 'nothing';

const MOST_NAMED = 200;

/** A warning for each tile that is unknown or only guessed at, and that the mapping leaves so; and one for its idle keys. */
export function doubtsAbout(usages: readonly Usage[], mapping: Mapping): Remark[] {
  const doubted = usages.filter(({ key, certainty }) => certainty !== 'known' && !mapping.has(key));
  const named = doubted.slice(0, MOST_NAMED).map(({ key, name, hexes, guess, certainty }) =>
    remark(`import.${certainty}`, {
      tile: `"${key}"${name ? ` (${name})` : ''}`,
      count: hexes.length,
      guess: spelled(guess),
    }),
  );
  if (doubted.length > MOST_NAMED) named.push(remark('import.more', { count: doubted.length - MOST_NAMED }));
  const keys = new Set(usages.map(({ key }) => key));
  const unused = [...mapping.keys()].filter((key) => !keys.has(key));
  return unused.length > 0
    ? [...named, remark('import.unused', { keys: unused.slice(0, MOST_NAMED).map(quoted).join(', ') })]
    : named;
}
