import type { Language } from '../board/basics.ts';

/** Numbers must be whole, so that no decimal mark matters. */
export type Cell = string | number;

/** The one that a spreadsheet set to each language expects. */
const SEPARATORS: Record<Language, string> = { en: ',', fr: ';', it: ';' };
/** A spreadsheet keeps 15 digits of a number. */
const TOO_LONG = 1e15;

const MONTHS = 'jan|gen|f[eé][bv]|mar|a[pv]r|ma[yig]|ju[nli]|giu|lug|a[ugo][goûu]|se[pt]|o[ct]t|nov|d[eéi]c';
const ORDINAL = String.raw`\d+(st|nd|rd|th|er?|re|[eè]me|[°ºª])`;
/** "May 5", "SEPT2", "1st March 1800". */
const DATE = new RegExp(String.raw`^(${ORDINAL}\s+)?(${MONTHS})\p{L}{0,6}[\P{L}]*$`, 'iu');
/** "TRUE", "CHF 5". */
const VALUE = /^(true|false|vrai|faux|vero|falso|(r|rs|kr|fr|chf|eur|usd|gbp)\W*\d[\d\W]*)\s*$/i;
/** It starts with a letter, or as "2nd Platoon" does. */
const WORDS = new RegExp(String.raw`^(${ORDINAL}\s+)?\p{L}`, 'u');

const staysText = (text: string) =>
  text === '' || (WORDS.test(text) && !VALUE.test(text) && !(DATE.test(text) && /\d/.test(text)));

/** Quotes do not stop a spreadsheet from reading text as a formula, a date or a number. An apostrophe does. */
function written(cell: Cell, separator: string): string {
  if (typeof cell === 'number') return Math.abs(cell) < TOO_LONG ? String(cell) : `'${cell}`;
  // One that expects the other separator would start a new cell after it, whatever the quotes.
  const defused = cell.replace(/[,;](?=[\s"]*[=+@-])/g, (mark) => (mark === separator ? mark : `${mark}'`));
  const text = staysText(cell) ? defused : `'${defused}`;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As in RFC 4180, after the byte order mark by which Excel knows UTF-8. */
export function csvOf(rows: readonly (readonly Cell[])[], language: Language): string {
  const separator = SEPARATORS[language];
  return `\uFEFF${rows.map((row) => `${row.map((cell) => written(cell, separator)).join(separator)}\r\n`).join('')}`;
}
