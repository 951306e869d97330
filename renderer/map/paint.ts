import { type Bounds, overlap, radians } from '../../src/art/drawing/geometry.ts';
import {
  FONTS,
  type GroupShape,
  HALO,
  type ImageShape,
  type PathShape,
  type Shape,
  type TextShape,
} from '../../src/art/drawing/shapes.ts';
import { imageFrom } from './images.ts';

/** Draws shapes under the context's transform, and leaves its state as it was. Skips those outside the region. */
export function paint(context: CanvasRenderingContext2D, shapes: readonly Shape[], region?: Bounds): void {
  context.save();
  context.lineJoin = 'round';
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  for (const shape of shapes) {
    if (region && !overlap(shape.bounds, region)) continue;
    if (shape.kind === 'path') paintPath(context, shape);
    else if (shape.kind === 'text') paintText(context, shape);
    else if (shape.kind === 'image') paintImage(context, shape);
    else paintGroup(context, shape, region);
  }
  context.restore();
}

function paintPath(context: CanvasRenderingContext2D, { d, fill, stroke, width, dash, butt, alpha }: PathShape): void {
  const path = new Path2D(d);
  context.globalAlpha = alpha ?? 1;
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width ?? 1;
    context.lineCap = butt ? 'butt' : 'round';
    context.setLineDash(dash ?? []);
    context.stroke(path);
  }
}

function paintText(
  context: CanvasRenderingContext2D,
  { text, x, y, font, size, fill, halo, maxWidth }: TextShape,
): void {
  const { style, weight, family } = FONTS[font];
  context.globalAlpha = 1;
  context.font = `${style} ${weight} ${size}px ${family}`;
  if (halo) {
    context.strokeStyle = halo;
    context.lineWidth = size * HALO;
    context.setLineDash([]);
    context.strokeText(text, x, y, maxWidth);
  }
  context.fillStyle = fill;
  context.fillText(text, x, y, maxWidth);
}

/** One that has not loaded is left out. */
function paintImage(
  context: CanvasRenderingContext2D,
  { source, x, y, width, height, angle, crop, alpha }: ImageShape,
): void {
  const image = imageFrom(source);
  if (!image) return;
  const { naturalWidth: across, naturalHeight: down } = image;
  const zoom = Math.min(across / width, down / height);
  const [wide, high] = crop ? [width * zoom, height * zoom] : [across, down];
  context.save();
  context.globalAlpha = alpha ?? 1;
  context.imageSmoothingQuality = 'medium';
  context.translate(x, y);
  context.rotate(radians(angle));
  context.drawImage(image, (across - wide) / 2, (down - high) / 2, wide, high, -width / 2, -height / 2, width, height);
  context.restore();
}

function paintGroup(
  context: CanvasRenderingContext2D,
  { shapes, x, y, scale, clip }: GroupShape,
  region?: Bounds,
): void {
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  if (clip) context.clip(new Path2D(clip));
  paint(context, shapes, x === 0 && y === 0 && scale === 1 ? region : undefined);
  context.restore();
}
