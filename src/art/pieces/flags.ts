import { lowest, type Pair } from '../../board/basics.ts';
import type { Board } from '../../board/board.ts';
import type { Point } from '../../board/grid.ts';
import type { Flag } from '../../board/pieces.ts';
import { GOLD, INK, inkOn, PAPER, SHADOW } from '../drawing/colours.ts';
import { bearing, frame, mean, polar, shift } from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import { placed, type Shape, text } from '../drawing/shapes.ts';
import { Lattice } from '../land/lattice.ts';
import { outlineOf } from '../land/outline.ts';
import { mapBounds } from '../land/sheet.ts';

/** Objectives and exits, in the colour of the side that holds or may use them. */
export function drawFlags(board: Board, flags: readonly Flag[], colours: Pair<string>): Shape[] {
  return flags.flatMap((flag) => {
    const colour = flag.side === null ? GOLD : colours[flag.side];
    return flag.kind === 'objective' ? objective(board, flag, colour) : exit(board, flag, colour);
  });
}

/** The pennant stands at the upper left, clear of the counters in the middle and the name at the foot. */
function objective(board: Board, { spaces, points }: Flag, colour: string): Shape[] {
  const hexes = spaces.flatMap((space) => board.hexesOf(space)).map((hex) => board.grid.centre(hex));
  const corner = lowest(hexes, ({ x, y }) => x * 0.6 + y);
  if (!corner) return [];
  const outline = outlineOf(board, spaces, 4.5);
  // A map of single hexes is seen from farther off, and a counter fills the hex, so the pennant stands outside it.
  const [scale, bold] = board.scale === 'zones' ? [1, 1] : [1.35, 1.4];
  const { left, top } = mapBounds(board);
  const outside = { x: Math.max(left + 6, corner.x - 52), y: Math.max(top + 70, corner.y - 10) };
  const foot = board.scale === 'zones' ? shift(corner, -20, 4) : outside;
  return [
    outline.shape({ stroke: INK, width: 6.2 * bold, alpha: 0.75 }),
    outline.shape({ stroke: PAPER, width: 4.4 * bold }),
    outline.shape({ stroke: colour, width: 4.4 * bold, dash: [13 * bold ** 2, 5], butt: true }),
    placed(pennant(colour, points), foot, scale),
  ];
}

function pennant(colour: string, points: number): Shape[] {
  const cloth = new Pen().trace(0, -46, 40, -46, 32, -33, 40, -20, 0, -20).close();
  const pole = new Pen().trace(0, 0, 0, -48);
  const lettering = { font: 'figure', size: 22, fill: inkOn(colour), maxWidth: 27 } as const;
  return [
    placed([cloth.shape({ fill: SHADOW, alpha: 0.3 })], { x: 2.5, y: 3 }),
    pole.shape({ stroke: PAPER, width: 5.4 }),
    cloth.shape({ stroke: PAPER, width: 4 }),
    cloth.shape({ fill: colour, stroke: INK, width: 1.2 }),
    pole.shape({ stroke: INK, width: 2.8 }),
    ...(points === 0 ? [] : [text(String(points), { x: 17, y: -33 }, lettering)]),
  ];
}

/** An arrow off the map from each space; in a space that is not on the edge, it points up. */
function exit(board: Board, { spaces }: Flag, colour: string): Shape[] {
  const lattice = new Lattice(board);
  return spaces.flatMap((space) => {
    const gates = board.hexesOf(space).flatMap((hex) => {
      const site = lattice.of(hex);
      const outside = lattice.neighbours(site).filter((next) => !board.ground.cells[next.hex]);
      return outside.length > 0 ? [{ site, outside }] : [];
    });
    const gate = lowest(gates, ({ site, outside }) => -outside.length - (board.hexHasRoad(site.hex) ? 6 : 0));
    if (!gate) return arrow(lattice.of(space), -Math.PI / 2, colour);
    return arrow(gate.site, bearing(gate.site, mean(gate.outside)), colour);
  });
}

function arrow(from: Point, angle: number, colour: string): Shape[] {
  const at = frame(polar(from, angle, 26), angle);
  const pen = new Pen().polygon([at(-17, -7), at(2, -7), at(2, -16), at(21, 0), at(2, 16), at(2, 7), at(-17, 7)]);
  return [pen.shape({ stroke: PAPER, width: 5 }), pen.shape({ fill: colour, stroke: INK, width: 1.3 })];
}
