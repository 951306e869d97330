import type { Chit } from '../../../board/pieces.ts';
import { darker, INK, RED, SHADOW } from '../../drawing/colours.ts';
import { ORIGIN, squareAbout } from '../../drawing/geometry.ts';
import { Pen } from '../../drawing/pen.ts';
import { placed, type Shape, text } from '../../drawing/shapes.ts';

const CARD = '#fbf1d3';
/** Not red, which from afar would pass for a rout. */
const WAX = '#4a2768';

/** A shield, an arrow, crossed swords, and an arrow that turns back. */
const ICONS: Record<Chit['order'], (fill: string) => Shape> = {
  hold: (fill) => new Pen().trace(0, 8, -6.2, 2.5, -6.2, -6.5, 6.2, -6.5, 6.2, 2.5).close().shape({ fill }),
  move: (fill) =>
    new Pen().trace(-7.5, -2.4, -0.5, -2.4, -0.5, -7, 8, 0, -0.5, 7, -0.5, 2.4, -7.5, 2.4).close().shape({ fill }),
  charge: (stroke) =>
    new Pen()
      .trace(-6.3, 6.3, 6.3, -6.3)
      .trace(6.3, 6.3, -6.3, -6.3)
      .trace(-6.3, 1.6, -1.6, 6.3)
      .trace(6.3, 1.6, 1.6, 6.3)
      .shape({ stroke, width: 2.3 }),
  retreat: (stroke) =>
    new Pen()
      .trace(-2.5, -1, -7, 3, -2.5, 7)
      .trace(-7, 3, 2, 3)
      .curve({ x: 11, y: -1.5 }, { x: 2, y: -6 })
      .trace(2, -6, -3, -6)
      .shape({ stroke, width: 2.4 }),
};

const TINTS: Record<Chit['order'], string> = { hold: INK, move: '#17579c', charge: RED, retreat: '#7a2fa8' };

/** Centred on 0,0: a square of card, or a blob of wax while it is sealed. */
export function drawChit({ order, sealed }: Chit): Shape[] {
  const edge = sealed ? new Pen().puff(ORIGIN, 12, 9) : new Pen().box(squareAbout(ORIGIN, 10.5), 2.2);
  return [
    placed([edge.shape({ fill: SHADOW, alpha: 0.45 })], { x: 1, y: 2 }),
    ...(sealed ? [edge.shape({ stroke: CARD, width: 2.8 })] : []),
    edge.shape({ fill: sealed ? WAX : CARD, stroke: sealed ? darker(WAX, 0.5) : INK, width: 1 }),
    ICONS[order](sealed ? CARD : TINTS[order]),
  ];
}

/** A figure on a square of dark card, centred on 0,0. */
export function drawToken(figure: string): Shape[] {
  const edge = new Pen().box(squareAbout(ORIGIN, 10.5), 2.2);
  return [
    edge.shape({ stroke: CARD, width: 3 }),
    edge.shape({ fill: '#17579c', stroke: INK, width: 1 }),
    text(figure, ORIGIN, { font: 'figure', size: 15, fill: CARD, maxWidth: 17 }),
  ];
}
