import type { Grid, Hex } from './grid.ts';

/** How hexes are numbered for a reader: not at all, as 0412, or as D12. */
export const NUMBERINGS = ['none', 'digits', 'letters'] as const;
export type Numbering = (typeof NUMBERINGS)[number];

/** From 0: A to Z, then AA, AB and so on. */
const lettersOf = (index: number): string =>
  (index < 26 ? '' : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** Column and then row, counted from 1. A hex that must be named while no numbers are shown goes by digits. */
export function hexNumber(grid: Grid, hex: Hex, numbering: Numbering): string {
  const [column, row] = [grid.column(hex), grid.row(hex)];
  if (numbering === 'letters') return `${lettersOf(column)}${row + 1}`;
  const digits = Math.max(grid.layout.columns, grid.layout.rows) > 99 ? 3 : 2;
  return [column, row].map((index) => String(index + 1).padStart(digits, '0')).join('');
}
