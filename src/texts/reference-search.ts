import type { Page, PageTable } from './reference.ts';
import { formsOf, wordsIn } from './search.ts';

/** What a word of the query scores in each place: as it was typed, with another ending, or as the start of a word. */
const WORTH = { title: [9, 7, 2], keywords: [8, 6, 2], text: [4, 3, 1] } as const;
const WHOLE_WORD = 3;
/** For a query that is the whole of a title or of a keyword. */
const WHOLE_PHRASE = 4;

interface Sought {
  word: string;
  forms: ReadonlySet<string>;
}

function scoresIn(place: keyof typeof WORTH, text: string, query: readonly Sought[]): number[] {
  const [words, [typed, inflected, begun]] = [wordsIn(text), WORTH[place]];
  return query.map(({ word, forms }) => {
    if (words.includes(word)) return typed;
    if (words.some((one) => forms.has(one))) return inflected;
    return words.some((one) => one.startsWith(word)) ? begun : 0;
  });
}

const bestOf = (one: number[], other: number[]) => one.map((score, index) => Math.max(score, other[index] ?? 0));
const total = (scores: number[]) => (scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 0));

const rowInWords = ({ title, columns }: PageTable, { heading, cells }: PageTable['rows'][number]) =>
  [title, ...columns, heading, ...cells.map((cell) => cell?.text)].join(' ');

function isPhrase(phrase: string, query: readonly Sought[]): boolean {
  const words = wordsIn(phrase);
  return words.length === query.length && words.every((word, index) => query[index]?.forms.has(word));
}

/** A page's score, which is 0 if it lacks a word, and as much of it as is worth showing. */
function matched(page: Page, query: readonly Sought[]): { score: number; page: Page } {
  const titled = scoresIn('title', page.title, query);
  const headed = bestOf(titled, scoresIn('keywords', page.keywords.join(' '), query));
  const isNamed = headed.every((score) => score >= WHOLE_WORD);
  const scoreOf = (text: string) => {
    const own = scoresIn('text', text, query);
    return own.some((score) => score >= (isNamed ? WHOLE_WORD : 1)) ? total(bestOf(headed, own)) : 0;
  };
  const rules = page.rules.filter(({ text }) => scoreOf(text));
  const tables = page.tables
    .map((table) => ({ ...table, rows: table.rows.filter((row) => scoreOf(rowInWords(table, row))) }))
    .filter(({ rows }) => rows.length > 0);
  const texts = [
    ...rules.map(({ text }) => text),
    ...tables.flatMap((table) => table.rows.map((row) => rowInWords(table, row))),
  ];
  const bonus = [page.title, ...page.keywords].some((phrase) => isPhrase(phrase, query)) ? WHOLE_PHRASE : 0;
  const score = Math.max(total(headed), ...texts.map(scoreOf)) + bonus;
  // Nothing says which rule a keyword is for, so an article that only its keywords found is shown whole.
  if (
    isNamed &&
    !total(titled) &&
    !texts.some((text) => total(scoresIn('text', text, query)) >= WHOLE_WORD * query.length)
  )
    return { score, page };
  return { score, page: { ...page, rules: texts.length > 0 ? rules : page.rules.slice(0, 1), tables } };
}

/** The pages that hold all the terms, the likeliest first, each cut down to the rules and rows that do. */
export function searched(pages: readonly Page[], terms: readonly string[]): Page[] {
  const query = terms.flatMap(wordsIn).map((word) => ({ word, forms: formsOf(word) }));
  return pages
    .map((page) => matched(page, query))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ page }) => page);
}
