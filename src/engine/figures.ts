import { oncePer } from '../board/basics.ts';
import { type Problems, remark } from '../board/problems.ts';

/** Where a rule comes from: the printed sheet, our reading of it, our own making, or a scenario's house rules. */
export const ORIGINS = ['printed', 'inferred', 'house', 'changed'] as const;
export type Origin = (typeof ORIGINS)[number];

/** One cell of a table. Its id, "table.row.column", is also the key of the words that give its reason. */
export interface Figure<T = number> {
  readonly id: string;
  readonly value: T;
  readonly origin: Origin;
}

export interface Tables {
  readonly [name: string]: Tables | Figure<number | string>;
}

/** What a house rule may put in a cell: a range of whole numbers, or one of some words. */
export type Allowed = { readonly from: number; readonly to: number } | readonly string[];
export type HouseRules = Readonly<Record<string, number | string>>;

export interface Cell<T = number | string> extends Figure<T> {
  readonly allowed: Allowed;
}

/** Makers of cells, one for each origin. `compileTables` gives the cells their ids. */
export function cellsOf<T extends number | string = number>(allowed: Allowed) {
  const maker =
    (origin: Origin) =>
    (value: T): Figure<T> => {
      const cell: Cell<T> = { id: '', value, origin, allowed };
      return cell;
    };
  return { printed: maker('printed'), inferred: maker('inferred'), house: maker('house') };
}

const isCell = (node: Tables | Figure<number | string>): node is Cell<number | string> => 'allowed' in node;

function cellsIn(tables: Tables, prefix = ''): [string, Cell<number | string>][] {
  return Object.entries(tables).flatMap(([name, node]) =>
    isCell(node) ? [[prefix + name, node]] : cellsIn(node as Tables, `${prefix}${name}.`),
  );
}

/** Every cell, named, with what a house rule may put in it. */
export const figuresOf = (tables: Tables): Cell[] => cellsIn(tables).map(([id, cell]) => ({ ...cell, id }));

/** The tables that a battle plays by: every cell named, and the house rules written in. */
export function compileTables<T extends Tables>(tables: T, houseRules: HouseRules = {}, prefix = ''): T {
  const compiled = Object.entries(tables).map(([name, node]) => {
    const id = prefix + name;
    if (!isCell(node)) return [name, compileTables(node as Tables, houseRules, `${id}.`)];
    const value = houseRules[id] ?? node.value;
    return [name, { id, value, origin: value === node.value ? node.origin : 'changed' }];
  });
  return Object.fromEntries(compiled);
}

/** A figure that house rules have changed. */
export interface Amendment {
  readonly id: string;
  readonly from: number | string;
  readonly to: number | string;
}

/** In the order of the tables. */
export const amendmentsOf = (tables: Tables, houseRules: HouseRules): Amendment[] =>
  cellsIn(tables)
    .map(([id, { value }]) => ({ id, from: value, to: houseRules[id] ?? value }))
    .filter(({ from, to }) => from !== to);

const cellsById = oncePer((tables: Tables) => new Map(cellsIn(tables)));

export function checkHouseRules(tables: Tables, houseRules: HouseRules, problems: Problems): void {
  const cells = cellsById(tables);
  for (const [id, value] of Object.entries(houseRules)) {
    const allowed = cells.get(id)?.allowed;
    const here = problems.at(id);
    if (!allowed) here.unknown('figure', id, cells.keys());
    else if (!('from' in allowed)) {
      if (!allowed.includes(String(value))) here.unknown('value', String(value), allowed);
    } else if (!Number.isInteger(value) || Number(value) < allowed.from || Number(value) > allowed.to) {
      here.error(remark('shape.range', { from: allowed.from, to: allowed.to }));
    }
  }
}

/** The same rule, with the amount that it comes to this time. */
export const amounting = (figure: Figure, value: number): Figure => ({ id: figure.id, value, origin: figure.origin });

export function sum(figures: readonly Figure[]): number {
  let total = 0;
  for (const { value } of figures) total += value;
  return total;
}

/** The figures whose conditions hold. */
export const applying = (...figures: (Figure | false | null | undefined)[]): Figure[] =>
  figures.filter((figure): figure is Figure => Boolean(figure));
