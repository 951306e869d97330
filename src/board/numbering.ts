import type { Ground } from './board.ts';
import type { Hex } from './grid.ts';
import type { HexNumbers } from './map.ts';

/** How hexes are numbered for a reader: not at all, as 0412, or as D12. */
export const NUMBERINGS = ['none', 'digits', 'letters'] as const;
export type Numbering = (typeof NUMBERINGS)[number];

export const USUAL_NUMBERS: HexNumbers = {
  style: 'digits',
  firstColumn: 1,
  firstRow: 1,
  from: 'top-left',
  rowFirst: false,
};

type Numbered = Pick<Ground, 'grid' | 'numbers'>;

/** From 0: A to Z, then AA, AB and so on. */
export const lettersOf = (index: number): string =>
  (index < 26 ? '' : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** By the map's own numbers, if it has any. A hex that must be named while no numbers are shown goes by digits. */
export function hexNumber({ grid, numbers }: Numbered, hex: Hex, numbering: Numbering): string {
  const { style, firstColumn, firstRow, from, rowFirst } = numbers ?? { ...USUAL_NUMBERS, style: numbering };
  const line = (index: number, count: number, first: number, forward: boolean) => ({
    first,
    steps: forward ? index : count - 1 - index,
    last: first + count - 1,
  });
  const column = line(grid.column(hex), grid.layout.columns, firstColumn, from.endsWith('left'));
  const row = line(grid.row(hex), grid.layout.rows, firstRow, from.startsWith('top'));
  const [lead, tail] = rowFirst ? [row, column] : [column, row];
  // A is 1, and no letter comes before it.
  if (style === 'letters') return `${lettersOf(Math.max(0, lead.first - 1) + lead.steps)}${tail.first + tail.steps}`;
  const digits = Math.max(2, String(Math.max(column.last, row.last)).length);
  return [lead, tail].map(({ first, steps }) => String(first + steps).padStart(digits, '0')).join('');
}

/** The next to show. A map with its own numbers has only those, or none. */
export const numberingAfter = (numbering: Numbering, { numbers }: Numbered): Numbering =>
  numbering === 'none' ? (numbers?.style ?? 'digits') : numbering === 'digits' && !numbers ? 'letters' : 'none';
