import { inLanguage, type Language } from '../../../board/basics.ts';
import type { Counter } from '../../../board/pieces.ts';
import { around, clamp } from '../../drawing/geometry.ts';
import { placed, type Shape, text, textWidth } from '../../drawing/shapes.ts';
import { drawBadge } from '../badges.ts';
import { drawEmblem } from '../emblem.ts';
import { drawChit, drawToken } from './chits.ts';
import { faceOf, facingFrame, inkFor, type Layers, printedTile, shield, trimmings } from './tile.ts';

const WIDEST = 60;

/** Bearings on the rim, clear of the figures. The first marker goes at the first of them. */
const LEDGES = [48, -48, 88, -88, 0];

/** A counter that faces one way, and is printed upright as a square one is: its name, its symbol, and its figures. */
export function drawBlock(
  counter: Counter,
  colour: string,
  language: Language,
  distant: boolean,
  heading: number,
): Layers {
  const { name, symbol, emblem = { symbol }, figures, band } = counter;
  const face = faceOf(counter, colour);
  const fill = inkFor(face);
  const words = inLanguage(name, language);
  const size = clamp((WIDEST * 1.1) / textWidth(words, 'label', 1), 10.5, 13);
  const row = (y: number, size: number) =>
    text(figures.join('·'), { x: 0, y }, { font: 'figure', size, fill, maxWidth: WIDEST });
  const print = distant
    ? [placed(drawEmblem(emblem), { x: 0, y: -13 }, 0.92), row(13, 27)]
    : [
        text(words, { x: 0, y: -19 }, { font: 'label', size, fill, halo: face, maxWidth: WIDEST - 4 }),
        placed(drawEmblem(emblem), { x: 0, y: -2 }, 0.72),
        row(18, 19),
      ];
  return {
    body: printedTile(counter, shield(heading), colour, [...trimmings(band, face, heading), ...print], distant),
    tags: markers(counter, distant),
  };
}

function markers({ badges, chit, token }: Counter, distant: boolean): Shape[] {
  const all = [...badges.map(drawBadge), ...(chit ? [drawChit(chit)] : []), ...(token ? [drawToken(token)] : [])];
  const at = (index: number) => facingFrame(around(LEDGES, index))(0, distant ? -38 : -41);
  return all.map((shapes, index) => placed(shapes, at(index), distant ? 1.5 : 1.1)).reverse();
}
