import type { Emblem } from '../../board/pieces.ts';
import { INK } from '../drawing/colours.ts';
import { grown, ORIGIN } from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import { image, placed, type Shape } from '../drawing/shapes.ts';
import { drawSymbol } from './symbols.ts';

/** Of a unit's picture on a square counter. */
export const PORTRAIT = { width: 48, height: 34 };

export const FIELD = '#fbf5e2';

/**
 * A unit's own picture in a frame, centred on 0,0, with its own symbol in a corner; or that symbol alone. A `field` of
 * another colour than the usual shows round a picture.
 */
export function drawEmblem({ symbol, picture }: Emblem, field = FIELD): Shape[] {
  if (picture === undefined) return drawSymbol(symbol ?? 'unknown', field);
  const portrait = image(picture, { ...ORIGIN, ...PORTRAIT, angle: 0 }, { crop: true });
  const edge = new Pen().box(portrait.bounds);
  return [
    edge.shape({ fill: field }),
    portrait,
    ...(field === FIELD ? [] : [new Pen().box(grown(portrait.bounds, -2)).shape({ stroke: field, width: 4 })]),
    ...(symbol === undefined ? [] : [placed(drawSymbol(symbol, field), { x: -15.2, y: 11.5 }, 0.42)]),
    edge.shape({ stroke: INK, width: 1.5 }),
  ];
}
