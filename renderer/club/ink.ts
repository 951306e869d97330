import { signal } from '@preact/signals';
import { bearing, between, distance, frame } from '../../src/art/drawing/geometry.ts';
import { Pen } from '../../src/art/drawing/pen.ts';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import type { Point } from '../../src/board/grid.ts';
import type { Drag, Spot } from '../map/types.ts';

export type Arrow = [from: Point, to: Point];

/** The oldest is rubbed out to make room. */
const MOST_ARROWS = 30;
const [COLOUR, EDGE] = ['#e0189a', '#ffffff'];
const HEAD = 34;

/** A presenter's pointer, and the arrows drawn with it. A drag draws one, and a click rubs them all out. */
export class Ink {
  readonly isOn = signal(false);
  readonly dot = signal<Point | null>(null);
  readonly arrows = signal<Arrow[]>([]);

  point(spot: Spot | null): void {
    this.dot.value = this.isOn.value && spot ? spot.point : null;
  }

  press({ point: from }: Spot): Drag {
    const before = this.arrows.value;
    return {
      move: ({ point }) => {
        this.arrows.value = [...before.slice(1 - MOST_ARROWS), [from, point]];
      },
      release: (_, moved) => {
        if (!moved) this.arrows.value = [];
      },
      cancel: () => {
        this.arrows.value = before;
      },
    };
  }
}

/** In a colour that nothing else on the map has. */
export const drawArrows = (arrows: readonly Arrow[]): Shape[] =>
  arrows.flatMap(([from, to]) => {
    const neck = between(to, from, Math.min(1, HEAD / distance(from, to)));
    const at = frame(neck, bearing(from, to));
    const [shaft, head] = [new Pen().line(from, neck), new Pen().polygon([at(-4, -19), at(HEAD, 0), at(-4, 19)])];
    return [
      shaft.shape({ stroke: EDGE, width: 17 }),
      head.shape({ stroke: EDGE, width: 6 }),
      shaft.shape({ stroke: COLOUR, width: 11 }),
      head.shape({ fill: COLOUR }),
    ];
  });
