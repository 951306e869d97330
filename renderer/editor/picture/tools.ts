import { type Signal, signal } from '@preact/signals';
import { GOLD, INK, PAPER, RED } from '../../../src/art/drawing/colours.ts';
import {
  clamp,
  cornersOf,
  distance,
  type Lie,
  polar,
  radians,
  squareAbout,
} from '../../../src/art/drawing/geometry.ts';
import { Pen, penOf } from '../../../src/art/drawing/pen.ts';
import { inked, type Shape } from '../../../src/art/drawing/shapes.ts';
import { lowest } from '../../../src/board/basics.ts';
import { NOWHERE, type Point } from '../../../src/board/grid.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { ARROWS } from '../../common/map-keys.ts';
import type { Drag, Spot } from '../../map/types.ts';
import { remark } from '../../notices.ts';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import type { BorrowedTool, Tool } from '../hand.ts';
import { covers, matched, moved, pointOf, pulled, shareOf, turned } from './aligning.ts';
import { lying } from './laying.ts';
import { isQuadrangle } from './warp.ts';

/** In CSS pixels: half a handle, how near a press must be to take it, and how far inside the edge the one that turns is. */
const [HANDLE, GRASP, STALK] = [6, 14, 34];

/** The map units in a CSS pixel. */
function pixelOn({ hand }: Bench): number {
  void hand.moves.value;
  return 1 / (hand.map.value?.scale() ?? 1);
}

const outlined = (pen: Pen, colour: string, pixel: number): Shape[] =>
  inked([pen.shape({ stroke: INK, width: 4 * pixel }), pen.shape({ stroke: colour, width: 2 * pixel })]);

const knobOf = (lie: Lie, pixel: number) =>
  polar(pointOf(lie, { x: 0.5, y: 0 }), radians(lie.angle + 90), STALK * pixel);

/** Moves, sizes and turns the picture. */
export function aligner(bench: Bench, lie: Lie): Tool {
  const dragging = (to: (spot: Spot) => Lie): Drag => ({
    move: (spot) => bench.attempt(lying(to(spot))),
    release: (spot, hasMoved) => hasMoved && bench.edit(lying(to(spot))),
  });
  return {
    hint: ui('picture.hint'),
    press({ point }) {
      const pixel = pixelOn(bench);
      const isNear = (handle: Point) => distance(handle, point) <= GRASP * pixel;
      const corner = cornersOf(lie).findIndex(isNear);
      if (corner >= 0) return dragging((to) => pulled(lie, corner, to.point, to.shift));
      if (isNear(knobOf(lie, pixel))) return dragging((to) => turned(lie, point, to.point));
      if (covers(lie, point)) return dragging((to) => moved(lie, to.point.x - point.x, to.point.y - point.y));
      return undefined;
    },
    key({ key, shiftKey }) {
      const [way, step] = [ARROWS[key], pixelOn(bench) * (shiftKey ? 10 : 1)];
      const now = bench.whole.peek().map.underlay;
      if (way && now) bench.edit(lying(moved(now, way.x * step, way.y * step)), 'nudge');
      return way !== undefined;
    },
    mark() {
      const pixel = pixelOn(bench);
      const knob = knobOf(lie, pixel);
      const handles = penOf(cornersOf(lie), (pen, corner) => pen.box(squareAbout(corner, HANDLE * pixel)));
      return [
        ...outlined(new Pen().polygon(cornersOf(lie)).line(pointOf(lie, { x: 0.5, y: 0 }), knob), GOLD, pixel),
        handles.circle(knob, (HANDLE + 1) * pixel).shape({ fill: PAPER, stroke: INK, width: 1.5 * pixel }),
      ];
    },
  };
}

const sights = (points: readonly Point[], pixel: number): Pen =>
  penOf(points, (pen, point) => {
    pen.circle(point, 9 * pixel);
    for (const angle of [0, 90, 180, 270].map(radians))
      pen.line(polar(point, angle, 4 * pixel), polar(point, angle, 15 * pixel));
  });

/** Takes a spot of the picture and then its hex, twice. */
export function matcher(bench: Bench, owner: string): BorrowedTool {
  const points = signal<readonly Point[]>([]);
  const aimOf = ({ point, hex }: Spot) =>
    points.value.length % 2 === 0 ? point : hex === NOWHERE ? null : bench.board.value.grid.centre(hex);
  const take = (point: Point) => {
    const [spot, place, other] = points.value;
    const lie = bench.whole.value.map.underlay;
    if (!spot || !place || !other || !lie) {
      points.value = [...points.value, point];
      return;
    }
    const found = matched(lie, [spot, place], [other, point]);
    if (!found) {
      points.value = [spot, place];
      remark(ui('picture.tooClose'));
      return;
    }
    bench.edit(lying(found));
    bench.hand.drop();
  };
  const drawn = (some: readonly Point[]) => {
    const pixel = pixelOn(bench);
    return outlined(
      sights(some, pixel)
        .line(...some.slice(0, 2))
        .line(...some.slice(2)),
      GOLD,
      pixel,
    );
  };
  return {
    owner,
    get hint() {
      return ui(`picture.match.${points.value.length}`);
    },
    click() {
      const aim = bench.hand.spot.value && aimOf(bench.hand.spot.value);
      if (aim) take(aim);
    },
    mark: () => drawn(points.value),
    preview: (spot) => drawn([...points.value, aimOf(spot) ?? spot.point]),
  };
}

/** Brings the nearest of four corners to the pointer. They are kept as shares of the picture's sides. */
export function straightener(bench: Bench, owner: string, corners: Signal<readonly Point[]>): BorrowedTool {
  const placed = () => corners.value.flatMap((corner) => (bench.scan.value ? pointOf(bench.scan.value, corner) : []));
  return {
    owner,
    hint: ui('picture.straighten.hint'),
    press({ point }) {
      const [lie, before, points] = [bench.scan.value, corners.value, placed()];
      if (!lie) return undefined;
      const nearest = lowest([...points.entries()], ([, corner]) => distance(corner, point))?.[0] ?? 0;
      const move = (to: Spot) => {
        const { x, y } = shareOf(lie, to.point);
        corners.value = setAt(before, [nearest], { x: clamp(x, 0, 1), y: clamp(y, 0, 1) });
      };
      return { move, release: move, cancel: () => (corners.value = before) };
    },
    mark: () =>
      outlined(
        sights(placed(), pixelOn(bench)).polygon(placed()),
        isQuadrangle(corners.value) ? GOLD : RED,
        pixelOn(bench),
      ),
  };
}
