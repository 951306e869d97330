import { cached } from '../board/basics.ts';
import type { Cell } from '../engine/figures.ts';
import { headingsOf } from './figures.ts';
import type { Wording } from './wording.ts';

// How a ruleset's figures are set out as tables, in the editor and in the reference.

function groupsOf<T>(list: readonly T[], nameOf: (one: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const one of list) cached(groups, nameOf(one), () => []).push(one);
  return [...groups.values()];
}

const rowOf = ({ id }: Cell) => id.split('.').slice(0, -1).join('.');
const columnOf = (cell?: Cell) => cell?.id.split('.').at(-1) ?? '';

export interface Grid<T> {
  columns: string[];
  /** A row has null where it lacks a column. */
  rows: { heading: string; cells: (T | null)[] }[];
}

/** A grid as far as its rows are alike, and a list for the rest. */
export interface FigureTable {
  title: string;
  grids: Grid<Cell>[];
  listed: { heading: string; cell: Cell }[];
}

export function tablesOf(figures: readonly Cell[], words: Wording): FigureTable[] {
  const heading = (cell: Cell | undefined, from: number, to?: number) =>
    headingsOf(cell?.id ?? '', words)
      .slice(from, to)
      .join(', ');
  const gridOf = (rows: Cell[][]): Grid<Cell> => {
    const columns = groupsOf(rows.flat(), columnOf).map(([first]) => first);
    return {
      columns: columns.map((first) => heading(first, -1)),
      rows: rows.map((row) => ({
        heading: heading(row[0], 1, -1),
        cells: columns.map((first) => row.find((cell) => columnOf(cell) === columnOf(first)) ?? null),
      })),
    };
  };
  return groupsOf(figures, ({ id }) => id.split('.')[0] ?? '').map((cells) => {
    const rows = groupsOf(
      cells.filter((cell) => rowOf(cell).includes('.')),
      rowOf,
    );
    const alike = groupsOf(rows, ([first]) => columnOf(first)).filter((some) => some.length > 1);
    const listed = cells.filter((cell) => !alike.flat(2).includes(cell));
    return {
      title: heading(cells[0], 0, 1),
      grids: alike.map(gridOf),
      listed: listed.map((cell) => ({ heading: heading(cell, 1), cell })),
    };
  });
}
