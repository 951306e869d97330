import { INK } from '../../../art/drawing/colours.ts';
import { type Bounds, heightOf, middleOf, widthOf } from '../../../art/drawing/geometry.ts';
import { Pen } from '../../../art/drawing/pen.ts';
import { clipped, placed, type Shape } from '../../../art/drawing/shapes.ts';
import type { ExportOptions } from '../../../board/exports.ts';
import type { Wording } from '../../../texts/wording.ts';
import type { Face } from '../fonts.ts';
import type { Subject } from '../subject.ts';
import type { Typesetter } from '../typesetter.ts';

// A page is measured in points, from its top left corner.

export const MM = 72 / 25.4;

export interface Size {
  width: number;
  height: number;
}

export const PAPER_SIZES: Record<ExportOptions['paper'], Size> = {
  a4: { width: 210 * MM, height: 297 * MM },
  letter: { width: 612, height: 792 },
};

export interface Type {
  face: Face;
  size: number;
  fill: string;
}

export const [FAINT, ACCENT, RULE, SHADE] = ['#675d49', '#8c2f1e', '#c9bd9f', '#f5f0e2'];

export const TYPES = {
  title: { face: 'title', size: 26, fill: INK },
  subtitle: { face: 'place', size: 14, fill: FAINT },
  heading: { face: 'title', size: 14, fill: ACCENT },
  minor: { face: 'figure', size: 10, fill: INK },
  body: { face: 'body', size: 10, fill: INK },
  small: { face: 'body', size: 8.5, fill: INK },
  strong: { face: 'label', size: 8.5, fill: INK },
  changed: { face: 'figure', size: 8.5, fill: ACCENT },
  note: { face: 'body', size: 7.5, fill: FAINT },
} as const satisfies Record<string, Type>;

/** Text that starts at `x`, with its baseline at `y`. */
export interface Line extends Type {
  kind: 'line';
  text: string;
  x: number;
  y: number;
}

export type Mark = Shape | Line;

export const line = (text: string, x: number, y: number, type: Type): Line => ({ kind: 'line', text, x, y, ...type });

export const moved = (marks: readonly Mark[], x: number, y: number): Mark[] =>
  marks.map((mark) => (mark.kind === 'line' ? { ...mark, x: mark.x + x, y: mark.y + y } : placed([mark], { x, y })));

export const boxAt = (left: number, top: number, width: number, height: number): Bounds => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

/** A region of some shapes, as large as fits in the middle of a box. */
export function fitted(shapes: readonly Shape[], region: Bounds, box: Bounds): Shape {
  const scale = Math.min(widthOf(box) / widthOf(region), heightOf(box) / heightOf(region));
  const [from, to] = [middleOf(region), middleOf(box)];
  return placed(
    [clipped(shapes, new Pen().box(region))],
    { x: to.x - from.x * scale, y: to.y - from.y * scale },
    scale,
  );
}

/** Its marks are made only as it is printed, since a large map has many pages. */
export interface Page extends Size {
  marks(): Mark[];
}

/** Pages that belong together, and that go to the same hands. */
export interface Section {
  title: string;
  pages: Page[];
}

/** What every part of a pack is made with. `words` know no unit's name. */
export interface Press {
  subject: Subject;
  options: ExportOptions;
  paper: Size;
  type: Typesetter;
  words: Wording;
}
