import { signal } from '@preact/signals';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import { cached } from '../../src/board/basics.ts';

// The browser keeps the pixels of an image only while it has room, and decodes them again when they are drawn.
const images = new Map<string, HTMLImageElement>();

/** Counts the images that have loaded or failed to. What was painted before may lack one. */
export const arrivals = signal(0);

function elementFor(source: string): HTMLImageElement {
  return cached(images, source, () => {
    const arrived = () => void arrivals.value++;
    return Object.assign(new Image(), { onload: arrived, onerror: arrived, src: source });
  });
}

/** Null until it has loaded, and for ever if it is damaged. */
export function imageFrom(source: string): HTMLImageElement | null {
  const image = elementFor(source);
  return image.complete && image.naturalWidth > 0 ? image : null;
}

export const isDamaged = (source: string): boolean => elementFor(source).complete && !imageFrom(source);

/** How many images among some shapes cannot be painted yet. */
export const missingIn = (shapes: readonly Shape[]): number =>
  shapes.reduce(
    (sum, shape) =>
      sum +
      (shape.kind === 'group' ? missingIn(shape.shapes) : Number(shape.kind === 'image' && !imageFrom(shape.source))),
    0,
  );
