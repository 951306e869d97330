import { INK, PAPER } from '../../../art/drawing/colours.ts';
import { type Bounds, heightOf, intersection, middleOf, times, widthOf } from '../../../art/drawing/geometry.ts';
import { Pen, penOf } from '../../../art/drawing/pen.ts';
import { clipped, placed, type Shape, text } from '../../../art/drawing/shapes.ts';
import { HEX_WIDTH } from '../../../art/land/lattice.ts';
import { mapBounds, neatline } from '../../../art/land/sheet.ts';
import { lowest } from '../../../board/basics.ts';
import type { Board } from '../../../board/board.ts';
import { lettersOf } from '../../../board/numbering.ts';
import { ACCENT, boxAt, FAINT, line, type Mark, MM, type Page, type Press, type Size, TYPES } from './page.ts';

/** Few printers reach nearer to the paper's edge. The foot has room for the ruler. */
const [EDGE, FOOT] = [10 * MM, 22 * MM];
export const OVERLAP_MM = 10;
const OVERLAP = OVERLAP_MM * MM;
const RULER_MM = 100;

/** How a map is shared out among sheets. `scale` is in points to a map unit. */
export interface Tiling {
  paper: Size;
  scale: number;
  bounds: Bounds;
  sheets: { name: string; column: number; row: number; region: Bounds }[];
  columns: number;
  rows: number;
}

/** With the paper upright or on its side, whichever takes fewer sheets. */
export function tilingOf(bounds: Bounds, upright: Size, hexSize: number): Tiling {
  const scale = (hexSize * MM) / HEX_WIDTH;
  const on = (paper: Size): Tiling => {
    const [across, down, overlap] = [
      (paper.width - 2 * EDGE) / scale,
      (paper.height - EDGE - FOOT) / scale,
      OVERLAP / scale,
    ];
    const count = (length: number, room: number) => Math.max(1, Math.ceil((length - overlap) / (room - overlap)));
    const [columns, rows] = [count(widthOf(bounds), across), count(heightOf(bounds), down)];
    const sheets = times(columns * rows, (index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const whole = boxAt(bounds.left + column * (across - overlap), bounds.top + row * (down - overlap), across, down);
      return { name: `${lettersOf(row)}${column + 1}`, column, row, region: intersection(whole, bounds) };
    });
    return { paper, scale, bounds, sheets, columns, rows };
  };
  const tilings = [on(upright), on({ width: upright.height, height: upright.width })];
  return lowest(tilings, ({ sheets }) => sheets.length) ?? on(upright);
}

/** The map's frame is left off if it would cost more sheets. */
export function tilingFor(board: Board, { paper, options }: Press): Tiling {
  const framed = tilingOf(mapBounds(board), paper, options.hexSize);
  const bare = tilingOf(neatline(board), paper, options.hexSize);
  return bare.sheets.length < framed.sheets.length ? bare : framed;
}

/** Its baseline starts at `x`, `y`. */
function ruler({ words }: Press, x: number, y: number): Mark[] {
  const ticks = penOf(times(RULER_MM + 1, Number), (pen, mm) =>
    pen.trace(mm * 10, 0, mm * 10, mm % 10 === 0 ? -30 : mm % 5 === 0 ? -20 : -12),
  );
  const numbers = times(RULER_MM / 10 + 1, (cm) =>
    text(String(cm * 10), { x: cm * 100, y: -44 }, { font: 'label', size: 20, fill: INK }),
  );
  return [
    // It is drawn in tenths of a millimetre, which a pen keeps exactly.
    placed(
      [ticks.trace(0, 0, RULER_MM * 10, 0).shape({ stroke: INK, width: 1.4, butt: true }), ...numbers],
      { x, y },
      MM / 10,
    ),
    line(words.word('pack.ruler', { length: RULER_MM }), x + (RULER_MM + 4) * MM, y, TYPES.note),
  ];
}

/**
 * Where a sheet has a neighbour, the strip that they share is marked in the margin, and has crosses that are printed on
 * both. The neighbour is named beside it.
 */
function overlapMarks({ sheets }: Tiling, { column, row }: Tiling['sheets'][number], box: Bounds): Shape[] {
  const { left, top, right, bottom } = box;
  const { x, y } = middleOf(box);
  const sides = [
    { step: [-1, 0], strip: { ...box, right: left + OVERLAP }, label: { x: left - 3.5 * MM, y } },
    { step: [1, 0], strip: { ...box, left: right - OVERLAP }, label: { x: right + 3.5 * MM, y } },
    { step: [0, -1], strip: { ...box, bottom: top + OVERLAP }, label: { x, y: top - 2.5 * MM } },
    { step: [0, 1], strip: { ...box, top: bottom - OVERLAP }, label: { x, y: bottom + 2.5 * MM } },
  ] as const;
  return sides.flatMap(({ step: [across, down], strip, label }) => {
    const neighbour = sheets.find((sheet) => sheet.column === column + across && sheet.row === row + down);
    if (!neighbour) return [];
    const [middle, reach, inset] = [middleOf(strip), 4 * MM, OVERLAP / 2];
    const spots = across
      ? [top + inset, y, bottom - inset].map((y) => ({ ...middle, y }))
      : [left + inset, x, right - inset].map((x) => ({ ...middle, x }));
    const crosses = penOf(spots, (pen, at) =>
      pen
        .circle(at, 3)
        .trace(at.x - 6, at.y, at.x + 6, at.y)
        .trace(at.x, at.y - 6, at.x, at.y + 6),
    );
    const ticks = penOf(across ? [strip.left, strip.right] : [strip.top, strip.bottom], (pen, at) =>
      across
        ? pen.trace(at, top - 2, at, top - reach).trace(at, bottom + 2, at, bottom + reach)
        : pen.trace(left - 2, at, left - reach, at).trace(right + 2, at, right + reach, at),
    );
    return [
      crosses.shape({ stroke: PAPER, width: 1.5, alpha: 0.8 }),
      crosses.shape({ stroke: INK, width: 0.4 }),
      ticks.shape({ stroke: INK, width: 0.5, butt: true }),
      text(neighbour.name, label, { font: 'label', size: 8, fill: FAINT, maxWidth: 5 * MM }),
    ];
  });
}

export function mapSheets(press: Press, tiling: Tiling, draw: (region: Bounds) => Shape[]): Page[] {
  const { paper, scale } = tiling;
  return tiling.sheets.map((sheet) => ({
    ...paper,
    marks() {
      const { region, name } = sheet;
      const box = boxAt(EDGE, EDGE, widthOf(region) * scale, heightOf(region) * scale);
      const map = placed(draw(region), { x: EDGE - region.left * scale, y: EDGE - region.top * scale }, scale);
      const y = paper.height - 12 * MM;
      return [
        clipped([map], new Pen().box(box)),
        ...overlapMarks(tiling, sheet, box),
        line(name, EDGE + 4 * MM, y, { ...TYPES.heading, size: 16 }),
        ...ruler(press, EDGE + 22 * MM, y),
      ];
    },
  }));
}

/** The sheets' outlines and names, to lay over a small picture of the whole map. */
export function sheetIndex({ sheets, bounds, columns, rows }: Tiling): Shape[] {
  const size = Math.min(widthOf(bounds) / Math.max(columns * 4.5, 22), heightOf(bounds) / (rows * 3));
  return [
    penOf(sheets, (pen, { region }) => pen.box(region)).shape({ stroke: ACCENT, width: size / 16 }),
    ...sheets.map(({ name, region }) => {
      const { x, y } = middleOf(region);
      const at = { x: Math.min(x, bounds.right - size * 0.8), y: Math.min(y, bounds.bottom - size * 0.6) };
      return text(name, at, { font: 'figure', size, fill: ACCENT, halo: PAPER });
    }),
  ];
}
