import { around, clamp, distance } from '../../../src/art/drawing/geometry.ts';
import type { Point } from '../../../src/board/grid.ts';

/** Four bytes a pixel, row by row. */
interface Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

/** Whether four corners run clockwise round a figure with no dent, as those of a table do from anywhere. */
export const isQuadrangle = (corners: readonly Point[]): boolean =>
  corners.every((corner, index) => {
    const [before, after] = [around(corners, index - 1), around(corners, index + 1)];
    return (corner.x - before.x) * (after.y - corner.y) - (corner.y - before.y) * (after.x - corner.x) > 1e-4;
  });

/** The perspective that takes the corners of the unit square, clockwise from 0,0, to these. */
function perspective(corners: readonly Point[]): (u: number, v: number) => Point {
  const [a, b, c, d] = corners as [Point, Point, Point, Point];
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const across = (skewX * (d.y - c.y) - (d.x - c.x) * skewY) / area;
  const down = ((b.x - c.x) * skewY - skewX * (b.y - c.y)) / area;
  return (u, v) => {
    const [toB, toD] = [u * (1 + across), v * (1 + down)];
    const depth = 1 + across * u + down * v;
    return {
      x: (a.x * (1 - u - v) + b.x * toB + d.x * toD) / depth,
      y: (a.y * (1 - u - v) + b.y * toB + d.y * toD) / depth,
    };
  };
}

/** What lies within four corners, as if seen from straight above. They are given as shares of the picture's sides. */
export function straightened(from: Pixels, shares: readonly Point[]): Pixels {
  const corners = shares.map(({ x, y }) => ({ x: x * from.width, y: y * from.height }));
  const side = (index: number) => distance(around(corners, index), around(corners, index + 1));
  const length = (index: number) => Math.max(1, Math.round(Math.max(side(index), side(index + 2))));
  const [width, height] = [length(0), length(1)];
  const data = new Uint8ClampedArray(width * height * 4);
  const [seen, source] = [perspective(corners), from.data];
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const point = seen((column + 0.5) / width, (row + 0.5) / height);
      const x = clamp(point.x - 0.5, 0, from.width - 1);
      const y = clamp(point.y - 0.5, 0, from.height - 1);
      const first = (Math.floor(y) * from.width + Math.floor(x)) * 4;
      const right = x % 1;
      const down = y % 1;
      for (let upper = first; upper < first + 4; upper++) {
        const lower = upper + from.width * 4;
        const top = (source[upper] ?? 0) * (1 - right) + (source[upper + 4] ?? 0) * right;
        const bottom = (source[lower] ?? 0) * (1 - right) + (source[lower + 4] ?? 0) * right;
        data[at++] = top * (1 - down) + bottom * down;
      }
    }
  }
  return { data, width, height };
}
