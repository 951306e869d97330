import type { Board } from '../board/board.ts';
import { HEX_RADIUS, NOWHERE } from '../board/grid.ts';
import { hexNumber, type Numbering } from '../board/numbering.ts';
import { PAPER } from './colours.ts';
import { type Bounds, clamp, grown, shift } from './geometry.ts';
import { Lattice } from './lattice.ts';
import { type Shape, text } from './shapes.ts';

/** In map units; and in CSS pixels, the least size that can be read and the most that is wanted. */
const [SIZE, LEGIBLE, AMPLE] = [15, 8, 13];

/** Those in a region, at the top of each hex; none if they would be too small to read at `scale` pixels to a unit. */
export function drawNumbers(board: Board, numbering: Numbering, region: Bounds, scale: number): Shape[] {
  if (numbering === 'none' || SIZE * scale < LEGIBLE) return [];
  const size = clamp(SIZE * scale * 0.8, LEGIBLE + 1, AMPLE) / scale;
  const lettering = { font: 'label', size, fill: '#5c4a2e', halo: `${PAPER}80`, maxWidth: HEX_RADIUS * 1.15 } as const;
  return new Lattice(board)
    .within(grown(region, HEX_RADIUS))
    .filter(({ hex }) => board.spaceOf(hex) !== NOWHERE)
    .map((site) => text(hexNumber(board.grid, site.hex, numbering), shift(site, 0, size * 0.55 - 32), lettering));
}
