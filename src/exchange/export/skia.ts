import type { CanvasKit, Image } from 'canvaskit-wasm';
import type { ImageShape } from '../../art/drawing/shapes.ts';

let loading: Promise<CanvasKit> | undefined;

/** Skia, which also paints the window's canvas, as WebAssembly. */
export function skia(): Promise<CanvasKit> {
  loading ??= import('canvaskit-wasm').then((module) => module.default());
  return loading;
}

const MOST_PIXELS = 100_000_000;

export const bytesOf = (dataUrl: string): Buffer => Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');

/** Null for one that is damaged or vast, which is left out as it is on the screen. The caller must delete it. */
export function decoded(kit: CanvasKit, dataUrl: string): Image | null {
  const image = kit.MakeImageFromEncoded(bytesOf(dataUrl));
  if (!image || image.width() * image.height() <= MOST_PIXELS) return image;
  image.delete();
  return null;
}

/** The size at which a picture of so many pixels is drawn, about the middle of its shape, before it is cut to that. */
export function spreadOf({ width, height, crop }: ImageShape, across: number, down: number): [number, number] {
  const zoom = Math.max(width / across, height / down);
  return crop ? [across * zoom, down * zoom] : [width, height];
}
