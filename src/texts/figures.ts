import type { Wording } from './wording.ts';

/**
 * A heading for each name in a figure's id: its table's, its row's if it has one, and its own. A ruleset gives it as
 * `figure.ID`, or else as the reason that goes with the figure, or else as `cell.NAME`. A number heads itself.
 */
export function headingsOf(id: string, words: Wording): string[] {
  return id.split('.').map((name, depth, names) => {
    const path = names.slice(0, depth + 1).join('.');
    const key = [`figure.${path}`, path, `cell.${name}`].find((candidate) => words.knows(candidate));
    return key ? words.word(key) : name;
  });
}

export const cellInWords = (value: number | string, words: Wording): string =>
  typeof value === 'string'
    ? words.word(`cell.${value}`)
    : String(value)
        .replace('-', '−')
        .replace('.', words.language === 'en' ? '.' : ',');
