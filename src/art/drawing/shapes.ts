import type { Point } from '../../board/grid.ts';
import { type Bounds, boundsOf, cornersOf, grown, type Lie, union } from './geometry.ts';

export type { Bounds } from './geometry.ts';

/** Lines have round joins, and round ends unless `butt`. Fills follow the non-zero rule. */
export interface Style {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly number[];
  readonly butt?: boolean;
  readonly alpha?: number;
}

export interface PathShape extends Style {
  readonly kind: 'path';
  /** SVG path data. */
  readonly d: string;
  readonly bounds: Bounds;
}

const SERIF = "Alegreya, Georgia, 'Times New Roman', serif";
const SANS = "'Source Sans 3', 'Segoe UI', Helvetica, Arial, sans-serif";

/** `advance` is a typical letter's width, as a share of the size. */
export const FONTS = {
  place: { family: SERIF, style: 'italic', weight: 500, advance: 0.42 },
  label: { family: SANS, style: 'normal', weight: 600, advance: 0.5 },
  figure: { family: SANS, style: 'normal', weight: 700, advance: 0.53 },
} as const;
export type Font = keyof typeof FONTS;

export interface Lettering {
  readonly font: Font;
  readonly size: number;
  readonly fill: string;
  readonly halo?: string;
  /** Longer text is condensed to this. */
  readonly maxWidth?: number;
}

/** One line, centred on `x`, with its baseline at `y`. */
export interface TextShape extends Lettering, Readonly<Point> {
  readonly kind: 'text';
  readonly text: string;
  readonly bounds: Bounds;
}

/** Shapes that are scaled, then moved to `x`, `y`. `clip` is path data in their own coordinates. */
export interface GroupShape extends Readonly<Point> {
  readonly kind: 'group';
  readonly shapes: readonly Shape[];
  readonly scale: number;
  readonly clip?: string;
  readonly bounds: Bounds;
}

/** A PNG, JPEG or WebP data URL. It is stretched to fill its rectangle, unless it is cut to that by `crop`. */
export interface ImageShape extends Lie {
  readonly kind: 'image';
  readonly source: string;
  readonly crop?: boolean;
  readonly alpha?: number;
  readonly bounds: Bounds;
}

/** Nothing of a shape is drawn outside its bounds. */
export type Shape = PathShape | TextShape | ImageShape | GroupShape;

/** The width of the line that makes a halo, as a share of the text's size. */
export const HALO = 0.26;
const FIRST_WIDE_LETTER = '\u2e80';

/** An estimate, since there is no font to measure with here. */
export function textWidth(words: string, font: Font, size: number): number {
  return size * [...words].reduce((sum, letter) => sum + (letter >= FIRST_WIDE_LETTER ? 1 : FONTS[font].advance), 0);
}

/** Text whose capitals are centred on a point. */
export function text(words: string, { x, y }: Point, lettering: Lettering): TextShape {
  const { size, maxWidth = Infinity } = lettering;
  const half = Math.min(maxWidth, words.length * size) / 2;
  const bounds = grown({ left: x - half, top: y - size / 2, right: x + half, bottom: y + size / 2 }, size * HALO);
  return { kind: 'text', text: words, x, y: y + size * 0.33, ...lettering, bounds };
}

export function image(source: string, lie: Lie, style: Pick<ImageShape, 'crop' | 'alpha'> = {}): ImageShape {
  const { x, y, width, height, angle } = lie;
  return { kind: 'image', source, x, y, width, height, angle, ...style, bounds: boundsOf(cornersOf(lie)) };
}

export const extentOf = (shapes: readonly Shape[]): Bounds => union(shapes.map(({ bounds }) => bounds));

export function placed(shapes: readonly Shape[], { x, y }: Point, scale = 1): GroupShape {
  const { left, top, right, bottom } = extentOf(shapes);
  const bounds = { left: x + left * scale, top: y + top * scale, right: x + right * scale, bottom: y + bottom * scale };
  return { kind: 'group', shapes, x, y, scale, bounds };
}

export function clipped(shapes: readonly Shape[], to: { d: string; bounds: Bounds }): GroupShape {
  return { kind: 'group', shapes, x: 0, y: 0, scale: 1, clip: to.d, bounds: to.bounds };
}

/** The shapes that draw something. */
export const inked = (shapes: readonly Shape[]): Shape[] => shapes.filter(({ bounds }) => bounds.left <= bounds.right);
