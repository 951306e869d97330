import { item } from '../board/basics.ts';
import type { Chart } from '../engine/contracts/presenter.ts';
import type { BattleEvent, Terms } from '../engine/events.ts';
import { type Figure, sum } from '../engine/figures.ts';
import { cellInWords, headingsOf } from './figures.ts';
import {
  entriesOf,
  makeUpOf,
  multiplier,
  needsInWords,
  type RollDue,
  type RollEvent,
  signed,
  workingOf,
} from './story.ts';
import type { Wording } from './wording.ts';

/** More than any one action brings. */
export const RECENT_EVENTS = 200;

/** How far the latest action has got. */
export interface Progress {
  head: BattleEvent | null;
  /** Its latest roll, and all that has happened since; or since the head, if it has none. */
  roll: RollEvent | null;
  follows: BattleEvent[];
}

export function progressIn(events: readonly BattleEvent[]): Progress {
  const { head = null, details = [] } = entriesOf(events).at(-1) ?? {};
  const roll = details.findLast((event) => event.type === 'roll') ?? null;
  return { head, roll, follows: roll ? details.slice(details.indexOf(roll) + 1) : details };
}

/** What has just happened, the chief thing first: what the roll did, or else how it went, or else the action itself. */
export function newsIn({ head, roll, follows }: Progress): BattleEvent[] {
  const hits = follows.filter(({ type }) => type === 'hits');
  const sinceHits = follows.slice(follows.findLastIndex(({ type }) => type === 'hits') + 1);
  const effects = sinceHits.filter((event) => event.type === 'effect' && !event.figure);
  if (!roll) return head ? [head, ...hits, ...effects] : [];
  // Hits on several units are better told by the roll than by the first of them.
  return effects.length > 0 ? effects : hits.length === 1 ? hits : [roll, ...hits];
}

/** A line for each figure of a roll, with the total so far. `isLast` marks the totals that stand. */
export function addingUp(terms: Terms, words: Wording) {
  const { dice, modifiers, needs, basis = [] } = terms;
  const soFar = (figures: readonly Figure[], index: number) => sum(figures.slice(0, index + 1));
  return [
    ...dice.map((figure, index) => ({
      figure,
      amount: index === 0 ? String(figure.value) : signed(figure.value),
      total: words.word('terms.dice', { count: soFar(dice, index) }),
      isLast: index === dice.length - 1,
    })),
    ...workingOf(terms).map((line, index) => ({
      ...line,
      total: index < modifiers.length ? signed(soFar(modifiers, index)) : '',
      isLast: index === modifiers.length - 1,
    })),
    ...makeUpOf(terms).map((line, index) => ({ ...line, total: String(soFar(basis, index)), isLast: false })),
    ...(needs ? [{ figure: needs, amount: '', total: needsInWords(terms, words), isLast: true }] : []),
  ];
}

/** A table as it is printed. One with a single, unheaded column is a plain list. */
export interface Grid {
  title: string;
  columns: { heading: string; lit: boolean }[];
  rows: { heading: string; lit: boolean; cells: { text: string; lit: boolean; changed: boolean }[] }[];
}

const isRowOfGrid = ({ cells }: Chart) => item(cells, 0).id.split('.').length === 3;
const tableOf = ({ cells }: Chart) => item(cells, 0).id.split('.')[0];

/** The tables that a roll and its consequences were read from, with those rows and columns lit. */
export function gridsFor(
  charts: readonly Chart[],
  roll: RollDue,
  follows: readonly BattleEvent[],
  faces: readonly number[] | null,
  words: Wording,
): Grid[] {
  const results = follows.flatMap((event) => (event.type === 'effect' && event.figure) || []);
  const figures = [
    ...roll.dice,
    ...roll.modifiers,
    ...(roll.factors ?? []),
    ...(roll.needs ? [roll.needs] : []),
    ...(roll.basis ?? []),
    ...results,
  ];
  const read = new Set([...figures.map(({ id }) => id), ...(faces ?? []).map((face) => `die.${roll.die}.${face}`)]);
  const isScores = ({ cells }: Chart) => item(cells, 0).id.startsWith(`die.${roll.die}.`);
  const isInUse = (chart: Chart) => {
    if (chart.consulted) return chart.consulted.by.includes(roll.key) && results.length === 0;
    return isScores(chart) ? faces !== null && results.length === 0 : chart.cells.some(({ id }) => read.has(id));
  };
  const cellOf = ({ consulted }: Chart, { id, value, origin }: Chart['cells'][number]) => ({
    text: consulted ? (consulted.as === 'factors' ? multiplier : signed)(Number(value)) : cellInWords(value, words),
    lit: read.has(id),
    changed: origin === 'changed',
  });
  const isResult = ({ cells }: Chart) => Number(cells.some(({ id }) => results.some((figure) => figure.id === id)));
  const resultsFirst = charts.filter(isInUse).sort((a, b) => isResult(b) - isResult(a));
  return resultsFirst.map((chart): Grid => {
    const headings = chart.cells.map(({ id }) => ({ heading: headingsOf(id, words).at(-1) ?? '', lit: read.has(id) }));
    if (!isRowOfGrid(chart)) {
      const rows = chart.cells.map((cell, index) => ({ ...item(headings, index), cells: [cellOf(chart, cell)] }));
      return { title: words.say(chart.title), columns: [], rows };
    }
    const headingsOfRow = ({ cells }: Chart) => headingsOf(item(cells, 0).id, words);
    const rows = charts
      .filter((row) => tableOf(row) === tableOf(chart))
      .map((row) => ({
        heading: item(headingsOfRow(row), 1),
        lit: row === chart,
        cells: row.cells.map((cell) => cellOf(row, cell)),
      }));
    return { title: item(headingsOfRow(chart), 0), columns: headings, rows };
  });
}
