import { LANGUAGES } from '../board/basics.ts';
import type { Dictionary } from '../board/dictionary.ts';
import type { Article, Chapter, Measure, Rule, Wordings } from '../engine/contracts/reference.ts';
import type { BattleEvent } from '../engine/events.ts';
import type { Cell, HouseRules, Origin } from '../engine/figures.ts';
import { cellInWords, headingsOf } from './figures.ts';
import { multiplier, type RollDue, signed } from './story.ts';
import { type Grid, tablesOf } from './tables.ts';
import type { Wording } from './wording.ts';

// The rules reference put into words, as plain data: what is searched is what is shown, and what a projector is sent.

/** A figure as it is played. If house rules have changed it, `usual` is what it would be. */
export interface Reading {
  id: string;
  text: string;
  origin: Origin;
  usual?: string;
}

/** `changes` are the figures that it quotes and that house rules have changed. */
export interface Paragraph {
  text: string;
  origin: Origin;
  figures: string[];
  changes: (Reading & { heading: string })[];
}

/** A list is a grid of one column, with no heading. */
export type PageTable = Grid<Reading> & { title: string };

export interface Page {
  id: string;
  chapter: string;
  title: string;
  keywords: string[];
  rules: Paragraph[];
  tables: PageTable[];
  procedures: readonly string[];
}

const articlesOf = (chapters: readonly Chapter[]) => chapters.flatMap(({ articles }) => articles);
const fits = (name: string, id: string) => id === name || id.startsWith(`${name}.`);

export const figuresQuotedBy = ({ text }: Rule): string[] =>
  [...new Set(text.en.match(/(?<=\{)\w+_\w+/g))].map((name) => name.replaceAll('_', '.'));

export function dictionaryOf(chapters: readonly Chapter[]): Dictionary {
  const entries: [string, Wordings][] = chapters.flatMap(({ title, articles }) =>
    articles.flatMap((article): [string, Wordings][] => [
      [`article.${article.id}.chapter`, title],
      [`article.${article.id}`, article.title],
      [`article.${article.id}.keywords`, article.keywords],
      ...article.rules.map(({ text }, index): [string, Wordings] => [`article.${article.id}.${index}`, text]),
    ]),
  );
  const layers = LANGUAGES.map((language) => [
    language,
    Object.fromEntries(entries.map(([key, text]) => [key, text[language]])),
  ]);
  return Object.fromEntries(layers);
}

function measureOf({ tables = {} }: Article, id: string): Measure | undefined {
  const [longest] = Object.keys(tables)
    .filter((name) => fits(name, id))
    .sort((a, b) => b.length - a.length);
  return longest === undefined ? undefined : tables[longest];
}

function measured(value: number | string, measure: Measure, words: Wording): string {
  if (typeof value === 'string' || measure === 'plain') return cellInWords(value, words);
  const dice = words.word('terms.dice', { count: Math.abs(value) });
  return {
    needs: words.word('terms.needs', { needs: cellInWords(value, words) }),
    dice,
    moreDice: dice.replace(/^\d+/, signed(value)),
    signed: signed(value),
    factor: multiplier(value),
    divisor: `÷${value}`,
  }[measure];
}

/** `words` must have the chapters' dictionary, and the ruleset's. */
export function pagesOf(
  chapters: readonly Chapter[],
  figures: readonly Cell[],
  houseRules: HouseRules,
  words: Wording,
): Page[] {
  const values = Object.fromEntries(figures.map(({ id, value }) => [id.replaceAll('.', '_'), houseRules[id] ?? value]));
  return articlesOf(chapters).map((article) => {
    const { id, rules, tables = {}, procedures = [] } = article;
    const read = ({ id, value, origin }: Cell): Reading => {
      const [now, measure] = [houseRules[id] ?? value, measureOf(article, id) ?? 'plain'];
      return {
        id,
        origin,
        text: measured(now, measure, words),
        ...(now !== value && { usual: measured(value, measure, words) }),
      };
    };
    const paragraphOf = (rule: Rule, index: number): Paragraph => {
      const quoted = figuresQuotedBy(rule);
      const readings = figures.filter((cell) => quoted.includes(cell.id)).map(read);
      const headed = (reading: Reading) => ({ ...reading, heading: headingsOf(reading.id, words).slice(1).join(', ') });
      const changes = readings.filter(({ usual }) => usual !== undefined).map(headed);
      return { text: words.word(`article.${id}.${index}`, values), origin: rule.origin, figures: quoted, changes };
    };
    const cells = new Set(Object.keys(tables).flatMap((name) => figures.filter((cell) => fits(name, cell.id))));
    return {
      id,
      chapter: words.word(`article.${id}.chapter`),
      title: words.word(`article.${id}`),
      keywords: words.word(`article.${id}.keywords`).split(', '),
      rules: rules.map(paragraphOf),
      tables: tablesOf([...cells], words).flatMap(({ title, grids, listed }) => {
        const list = { columns: [], rows: listed.map(({ heading, cell }) => ({ heading, cells: [cell] })) };
        return [...grids, ...(listed.length > 0 ? [list] : [])].map(({ columns, rows }) => ({
          title,
          columns,
          rows: rows.map(({ heading, cells }) => ({ heading, cells: cells.map((cell) => cell && read(cell)) })),
        }));
      }),
      procedures,
    };
  });
}

/** The figures that an event read. */
export function figuresIn(event: BattleEvent | RollDue): string[] {
  if (!('dice' in event)) return event.type === 'effect' && event.figure ? [event.figure.id] : [];
  const { needs, basis = [], dice, modifiers, factors = [], per } = event;
  return [needs, ...basis, ...dice, ...modifiers, ...factors, per].flatMap((figure) => figure?.id ?? []);
}

/** The article for an event. */
export const articleOn = (chapters: readonly Chapter[], key: string): Article | undefined =>
  articlesOf(chapters).find(({ events = [] }) => events.some((name) => fits(name, key)));

/** The article for one figure of an event: the event's own if that has the figure, or else the one with its whole table. */
export function articleFor(chapters: readonly Chapter[], key: string, figure: string): Article | undefined {
  const own = articleOn(chapters, key);
  if (own && (measureOf(own, figure) || own.rules.flatMap(figuresQuotedBy).includes(figure))) return own;
  const showing = articlesOf(chapters).filter((article) => measureOf(article, figure));
  return showing.find(({ tables = {} }) => (figure.split('.')[0] ?? '') in tables) ?? showing[0] ?? own;
}
