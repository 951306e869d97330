import { Container, type Sprite } from 'pixi.js';
import { type Bounds, encloses, grown, intersection, overlap } from '../../src/art/drawing/geometry.ts';
import { extentOf, type Shape } from '../../src/art/drawing/shapes.ts';
import type { Viewpoint } from './camera.ts';
import { arrivals, missingIn } from './images.ts';
import { print } from './print.ts';

/** Device pixels printed beyond the view, so that a short pan needs no new print. */
const SPARE = 160;

/** The shapes for a region, at so many CSS pixels to a map unit. */
export type Drawing = (region: Bounds, scale: number) => readonly Shape[];

/** Some shapes on screen. Only the part in view is printed, so the cost is bounded at any zoom. */
export class Decal {
  readonly node = new Container();
  private draw: Drawing = () => [];
  private extent = extentOf([]);
  private printed: { sprite: Sprite | null; region: Bounds; resolution: number } | null = null;
  /** The count of arrivals when a print was made without one of its images. */
  private lacking: number | null = null;

  show(shapes: readonly Shape[]): void {
    this.spread(extentOf(shapes), () => shapes);
  }

  /** For what is too large to draw whole, or is drawn to suit the zoom. */
  spread(extent: Bounds, draw: Drawing): void {
    this.draw = draw;
    this.extent = extent;
    this.discard();
  }

  refresh({ region: view, resolution, zooming }: Viewpoint): void {
    if (this.lacking !== null && this.lacking !== arrivals.peek()) this.discard();
    const { extent, printed } = this;
    if (!overlap(extent, view)) {
      this.discard();
      return;
    }
    const sharpEnough = zooming || printed?.resolution === resolution;
    if (printed && sharpEnough && encloses(printed.region, intersection(extent, view))) return;
    this.discard();
    const region = intersection(grown(extent, 1 / resolution), grown(view, SPARE / resolution));
    const shapes = this.draw(region, resolution / devicePixelRatio);
    this.lacking = missingIn(shapes) > 0 ? arrivals.peek() : null;
    const inked = grown(extentOf(shapes), 1 / resolution);
    const sprite = overlap(inked, region)
      ? this.node.addChild(print(shapes, intersection(inked, region), resolution))
      : null;
    this.printed = { sprite, region, resolution };
  }

  destroy(): void {
    this.node.destroy({ children: true });
  }

  /** Frees the print; the next refresh makes another. */
  discard(): void {
    this.printed?.sprite?.destroy();
    this.printed = null;
  }
}
