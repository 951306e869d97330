import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { type Bounds, heightOf, widthOf } from '../../src/art/drawing/geometry.ts';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import { paint } from './paint.ts';

/** Forgives the error of dividing by a resolution and multiplying again. */
const SLACK = 1e-6;

/** Prints a region of a sprite that `print` made again, from the shapes that `draw` gives for it. */
export function reprint(sprite: Sprite, region: Bounds, resolution: number, draw: (region: Bounds) => Shape[]): void {
  const { source } = sprite.texture;
  const context = (source.resource as HTMLCanvasElement).getContext('2d');
  if (!context) return;
  // To whole pixels, or the patch would show a seam.
  const [left, top] = [Math.floor(region.left * resolution), Math.floor(region.top * resolution)];
  const [right, bottom] = [Math.ceil(region.right * resolution), Math.ceil(region.bottom * resolution)];
  const patch = {
    left: left / resolution,
    top: top / resolution,
    right: right / resolution,
    bottom: bottom / resolution,
  };
  const box = [patch.left, patch.top, widthOf(patch), heightOf(patch)] as const;
  context.save();
  context.beginPath();
  context.rect(...box);
  context.clip();
  context.clearRect(...box);
  paint(context, draw(patch), patch);
  context.restore();
  source.update();
}

/** A region of some shapes as a sprite in their own coordinates. `resolution` is in device pixels to a map unit. */
export function print(shapes: readonly Shape[], region: Bounds, resolution: number): Sprite {
  const [left, top] = [Math.floor(region.left * resolution + SLACK), Math.floor(region.top * resolution + SLACK)];
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(region.right * resolution - SLACK) - left);
  canvas.height = Math.max(1, Math.ceil(region.bottom * resolution - SLACK) - top);
  const context = canvas.getContext('2d');
  if (context) {
    context.setTransform(resolution, 0, 0, resolution, -left, -top);
    paint(context, shapes, region);
  }
  const texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
  const sprite = new Sprite({ texture, x: left / resolution, y: top / resolution, scale: 1 / resolution });
  sprite.once('destroyed', () => {
    texture.destroy(true);
    canvas.width = 0;
  });
  return sprite;
}
