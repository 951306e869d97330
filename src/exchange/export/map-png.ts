import { widthOf } from '../../art/drawing/geometry.ts';
import { HEX_WIDTH } from '../../art/land/lattice.ts';
import type { ExportOptions } from '../../board/exports.ts';
import { remark } from '../../board/problems.ts';
import { MOST_HEXES_IN_DETAIL, pictureOf } from './drawing.ts';
import { rasterise } from './raster.ts';
import { type Product, Refusal, type Subject } from './subject.ts';
import { Typesetter } from './typesetter.ts';

const MOST_PIXELS = 200_000_000;
const TALLEST = 32_000;
/** In pixels: in a smaller hex, trees and houses are only specks. */
const LEAST_DETAILED_HEX = 32;

export async function mapPng(subject: Subject, options: ExportOptions): Promise<Product> {
  const { draw, bounds, width, height, hexes } = pictureOf(subject, options, 2);
  if (width * height > MOST_PIXELS || height > TALLEST) {
    const widest = Math.floor(width * Math.min(Math.sqrt(MOST_PIXELS / (width * height)), TALLEST / height)) - 1;
    throw new Refusal(remark('export.tooManyPixels', { width, height, widest }));
  }
  const detail = hexes <= MOST_HEXES_IN_DETAIL || (HEX_WIDTH * width) / widthOf(bounds) >= LEAST_DETAILED_HEX;
  const type = new Typesetter();
  const content = await rasterise((region) => draw(region, detail), bounds, { width, height }, type);
  return { content, warnings: type.warnings() };
}
