import type { Board } from '../../board/board.ts';
import { HEX_RADIUS, NOWHERE } from '../../board/grid.ts';
import { hexNumber, type Numbering } from '../../board/numbering.ts';
import { INK, PAPER } from '../drawing/colours.ts';
import { type Bounds, clamp, frame, grown, oblong, shift } from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import { type Shape, text, textWidth } from '../drawing/shapes.ts';
import { Lattice } from './lattice.ts';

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
    .map((site) => text(hexNumber(board.ground, site.hex, numbering), shift(site, 0, size * 0.55 - 32), lettering));
}

/** For a map that is seen from too far off for `drawNumbers`: those of its four corners, on slips that can be read. */
export function drawCornerNumbers({ ground, grid }: Board, scale: number): Shape[] {
  if (SIZE * scale >= LEGIBLE) return [];
  const { columns, rows } = grid.layout;
  const size = AMPLE / scale;
  return [0, columns - 1].flatMap((column) =>
    [0, rows - 1].flatMap((row) => {
      const hex = grid.at(column, row);
      const number = hexNumber(ground, hex, 'digits');
      const [across, down] = [textWidth(number, 'figure', size) / 2 + size / 3, size * 0.7];
      const at = shift(grid.centre(hex), column === 0 ? across : -across, row === 0 ? down : -down);
      return [
        new Pen().polygon(oblong(frame(at), across, down)).shape({ fill: PAPER, stroke: INK, width: 1 / scale }),
        text(number, at, { font: 'figure', size, fill: INK }),
      ];
    }),
  );
}
