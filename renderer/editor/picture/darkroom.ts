import { PORTRAIT } from '../../../src/art/pieces/emblem.ts';
import type { Point } from '../../../src/board/grid.ts';
import { ui } from '../../texts/index.ts';
import { straightened } from './warp.ts';

// Every picture is encoded afresh, which also leaves behind what a camera notes in it, such as where it was taken.

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

const [LONGEST_SIDE, MOST_PIXELS, MOST_BYTES] = [4096, 10_000_000, 2 * 1024 * 1024];
const QUALITIES = [0.9, 0.8, 0.7];
/** Pixels to a counter's unit. */
const PORTRAIT_DETAIL = 5;

/** Upright, as its EXIF orientation says. */
async function decoded(file: File): Promise<ImageBitmap> {
  try {
    return await createImageBitmap(file);
  } catch {
    throw new Error(ui('picture.unreadable', { name: file.name }));
  }
}

function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no canvas to draw on.');
  context.imageSmoothingQuality = 'high';
  return context;
}

const urlOf = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** Small enough to mail. It gives up some quality first, and then size. */
async function asScan(picture: ImageBitmap): Promise<string> {
  const { width, height } = picture;
  let scale = Math.min(1, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  for (; ; scale *= 0.75) {
    const context = blank(width * scale, height * scale);
    const { canvas } = context;
    context.fillStyle = '#ffffff';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    for (const quality of QUALITIES) {
      const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality });
      if (blob.size <= MOST_BYTES) return urlOf(blob);
    }
  }
}

/** A picture to go under the grid, as a data URL, with its width over its height. */
export async function scanFrom(file: File): Promise<{ source: string; aspect: number }> {
  const picture = await decoded(file);
  const aspect = picture.width / picture.height;
  return { source: await asScan(picture).finally(() => picture.close()), aspect };
}

/** The middle of a wide picture, or the upper part of a tall one, where a face is. */
export async function portraitFrom(file: File): Promise<string> {
  const picture = await decoded(file);
  const context = blank(PORTRAIT.width * PORTRAIT_DETAIL, PORTRAIT.height * PORTRAIT_DETAIL);
  const { canvas } = context;
  const scale = Math.max(canvas.width / picture.width, canvas.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 4, width, height);
  picture.close();
  return urlOf(await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 }));
}

/** The corners are shares of the picture's sides. */
export async function straightScan(image: HTMLImageElement, corners: readonly Point[]): Promise<string> {
  const context = blank(image.naturalWidth, image.naturalHeight);
  context.drawImage(image, 0, 0);
  const { data, width, height } = straightened(
    context.getImageData(0, 0, image.naturalWidth, image.naturalHeight),
    corners,
  );
  const picture = await createImageBitmap(new ImageData(data, width, height));
  return asScan(picture).finally(() => picture.close());
}
