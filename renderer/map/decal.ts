import { Container, type Sprite } from 'pixi.js';
import { type Bounds, encloses, grown, intersection, overlap } from '../../src/art/geometry.ts';
import { extentOf, type Shape } from '../../src/art/shapes.ts';
import type { Viewpoint } from './camera.ts';
import { print } from './print.ts';

/** Device pixels printed beyond the view, so that a short pan needs no new print. */
const SPARE = 160;

/** Some shapes on screen. Only the part in view is printed, so the cost is bounded at any zoom. */
export class Decal {
  readonly node = new Container();
  private shapes: readonly Shape[] = [];
  private extent = extentOf([]);
  private printed: { sprite: Sprite; region: Bounds; resolution: number } | null = null;

  show(shapes: readonly Shape[]): void {
    this.shapes = shapes;
    this.extent = extentOf(shapes);
    this.discard();
  }

  refresh({ region: view, resolution, zooming }: Viewpoint): void {
    const { extent, printed } = this;
    if (!overlap(extent, view)) {
      this.discard();
      return;
    }
    const sharpEnough = zooming || printed?.resolution === resolution;
    if (printed && sharpEnough && encloses(printed.region, intersection(extent, view))) return;
    this.discard();
    const region = intersection(grown(extent, 1 / resolution), grown(view, SPARE / resolution));
    this.printed = { sprite: this.node.addChild(print(this.shapes, region, resolution)), region, resolution };
  }

  destroy(): void {
    this.node.destroy({ children: true });
  }

  /** Frees the print; the next refresh makes another. */
  discard(): void {
    this.printed?.sprite.destroy();
    this.printed = null;
  }
}
