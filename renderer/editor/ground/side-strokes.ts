import { signal } from '@preact/signals';
import { around } from '../../../src/art/drawing/geometry.ts';
import { item } from '../../../src/board/basics.ts';
import { turned } from '../../../src/board/facing.ts';
import { NOWHERE } from '../../../src/board/grid.ts';
import type { Edit } from '../../../src/scenario/edit/draft.ts';
import {
  cornerNear,
  type Hexside,
  sameVertex,
  sideNear,
  sidesAlong,
  vertexOf,
} from '../../../src/scenario/edit/ground/corners.ts';
import type { Spot } from '../../map/types.ts';
import type { Bench } from '../bench.ts';
import type { Tool } from '../hand.ts';
import { pin, struck } from './marks.ts';
import { hexNear } from './strokes.ts';

/** Of the hex under the keyboard's cursor: the corner that it points at, and the side that runs clockwise from it. */
const keyedCorner = signal(0);

/** The hexsides of the drag that is under way. */
const drawn = signal<readonly Hexside[]>([]);

interface Lining {
  hint: string;
  /** From the first corner to the last, whatever the way between. */
  straight: boolean;
  /** The line itself stays in view while it is drawn. */
  shown: boolean;
  colour(spot: Spot): string;
  begin(spot: Spot): (sides: readonly Hexside[]) => Edit;
}

/** A tool that is dragged from corner to corner. A click takes one side. */
export function liningTool(bench: Bench, { hint, straight, shown, colour, begin }: Lining): Tool {
  const { hand, board } = bench;
  const aimAt = (spot: Spot) => {
    const { grid } = board.value;
    const hex = hexNear(grid, spot);
    const corner = hand.byKeys.value ? keyedCorner.value : cornerNear(grid, hex, spot.point);
    const side = hand.byKeys.value ? hex * 6 + corner : sideNear(grid, hex, spot.point);
    return { side, vertex: vertexOf(grid, hex, corner), point: around(grid.corners(hex), corner) };
  };
  const turn = (sixths: number) => () => {
    keyedCorner.value = turned(keyedCorner.value, sixths);
    hand.pointAt(hand.spot.value?.hex ?? NOWHERE);
  };
  return {
    hint,
    commands: { turnRight: turn(1), turnLeft: turn(-1) },
    press(spot) {
      if (spot.hex === NOWHERE) return undefined;
      const [start, editOf] = [aimAt(spot), begin(spot)];
      const way = [start.vertex];
      return {
        move(next) {
          const { vertex } = aimAt(next);
          if (sameVertex(vertex, item(way, way.length - 1))) return;
          way.push(vertex);
          drawn.value = sidesAlong(board.peek().grid, straight ? [start.vertex, vertex] : way);
          bench.attemptAtRest(editOf(drawn.value), shown ? [] : struck(board.peek(), drawn.value, colour(spot)));
        },
        release() {
          bench.edit(editOf(way.length === 1 ? [start.side] : drawn.value));
          drawn.value = [];
        },
        cancel: () => (drawn.value = []),
      };
    },
    preview(spot) {
      const dragging = drawn.value.length > 0;
      if (!dragging && (spot.hex === NOWHERE || spot.hex >= board.value.grid.size)) return [];
      const { side, point } = aimAt(spot);
      return [...struck(board.value, dragging ? (shown ? drawn.value : []) : [side], colour(spot)), pin(point)];
    },
  };
}
