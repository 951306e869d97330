import {
  type Bounds,
  clamp,
  heightOf,
  middleOf,
  ORIGIN,
  shift,
  squareAbout,
  widthOf,
} from '../../src/art/drawing/geometry.ts';
import type { Point } from '../../src/board/grid.ts';

/** What the layers need to know to print themselves. */
export interface Viewpoint {
  /** The part of the map that shows. */
  readonly region: Bounds;
  /** Device pixels to a map unit. */
  readonly resolution: number;
  /** A zoom is under way, so old prints are stretched instead of being made again. */
  readonly zooming: boolean;
}

const CLOSEST = 3;
const LARGEST_FIT = 1.8;
/** In CSS pixels: the table left around a fitted sheet, and how much more a drag may uncover. */
const [BORDER, PLAY] = [8, 120];

/** Which part of the sheet is on screen. Screen points are in CSS pixels from the view's top left corner. */
export class Camera {
  private sheet = squareAbout(ORIGIN, 1);
  private size = { width: 1, height: 1, density: 1 };
  private scale = 1;
  private fitted = true;
  /** The point of the map in the middle of the view. */
  centre = ORIGIN;

  get resolution(): number {
    return this.scale * this.size.density;
  }

  /** Where the map's origin is drawn, in whole device pixels, so that prints land on the screen unblurred. */
  get offset(): Point {
    const { x, y } = this.toScreen(ORIGIN);
    return { x: Math.round(x * this.size.density), y: Math.round(y * this.size.density) };
  }

  get region(): Bounds {
    const [from, to] = [this.toMap(ORIGIN), this.toMap({ x: this.size.width, y: this.size.height })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  toScreen({ x, y }: Point): Point {
    const { centre, scale, size } = this;
    return { x: (x - centre.x) * scale + size.width / 2, y: (y - centre.y) * scale + size.height / 2 };
  }

  toMap({ x, y }: Point): Point {
    return shift(this.centre, (x - this.size.width / 2) / this.scale, (y - this.size.height / 2) / this.scale);
  }

  /** A sheet that was fitted stays so. */
  resize(width: number, height: number, density: number): void {
    this.size = { width, height, density };
    if (this.fitted) this.fit();
    else this.zoom(1);
  }

  fit(sheet = this.sheet): void {
    this.sheet = sheet;
    this.scale = this.fittingScale();
    this.centre = middleOf(sheet);
    this.fitted = true;
  }

  /** Sets what can be brought into view, and is fitted next time. The view stays put. */
  roam(sheet: Bounds): void {
    this.sheet = sheet;
  }

  /** The map stays still under the anchor. Zooming all the way out fits it. */
  zoom(factor: number, anchor = this.toScreen(this.centre)): void {
    const before = this.toMap(anchor);
    this.scale = Math.min(this.scale * factor, CLOSEST);
    const after = this.toMap(anchor);
    if (this.scale <= this.fittingScale() * 1.001) this.fit();
    else this.lookAt(shift(this.centre, before.x - after.x, before.y - after.y));
  }

  frame(bounds: Bounds): void {
    this.zoom(Math.min(this.size.width / widthOf(bounds), this.size.height / heightOf(bounds)) / this.scale);
    if (!this.fitted) this.lookAt(middleOf(bounds));
  }

  drag(right: number, down: number): void {
    this.lookAt(shift(this.centre, -right / this.scale, -down / this.scale));
  }

  lookAt({ x, y }: Point): void {
    const middle = middleOf(this.sheet);
    const leeway = (sheet: number, view: number) => Math.max(0, sheet - view / this.scale) / 2 + PLAY / this.scale;
    const [across, down] = [
      leeway(widthOf(this.sheet), this.size.width),
      leeway(heightOf(this.sheet), this.size.height),
    ];
    this.centre = { x: clamp(x, middle.x - across, middle.x + across), y: clamp(y, middle.y - down, middle.y + down) };
    this.fitted = false;
  }

  /** The nearest centre from which the bounds show, or their middle if they are too large. */
  centreToShow(bounds: Bounds): Point {
    const { region, centre, sheet } = this;
    const slide = (from: number, to: number, start: number, end: number) =>
      to - from > end - start ? (from + to - start - end) / 2 : clamp(0, to - end, from - start);
    return shift(
      centre,
      slide(Math.max(bounds.left, sheet.left), Math.min(bounds.right, sheet.right), region.left, region.right),
      slide(Math.max(bounds.top, sheet.top), Math.min(bounds.bottom, sheet.bottom), region.top, region.bottom),
    );
  }

  private fittingScale(): number {
    const room = (length: number) => Math.max(1, length - 2 * BORDER);
    const { size, sheet } = this;
    return Math.min(LARGEST_FIT, room(size.width) / widthOf(sheet), room(size.height) / heightOf(sheet));
  }
}
