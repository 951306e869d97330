import { inLanguage, type Language } from '../../../board/basics.ts';
import type { Counter } from '../../../board/pieces.ts';
import { INK, SHADOW } from '../../drawing/colours.ts';
import { clamp, times } from '../../drawing/geometry.ts';
import { Pen, penOf } from '../../drawing/pen.ts';
import { placed, type Shape, text, textWidth } from '../../drawing/shapes.ts';
import { drawEmblem } from '../emblem.ts';
import { bandColour } from './tile.ts';

const CARD = '#fbf5e2';
const LONGEST = 68;
const CHEVRON = 9.5;
const EMBLEM = 26;

const slip = (half: number, top: number, bottom: number) => new Pen().box({ left: -half, top, right: half, bottom }, 3);

/**
 * A unit's name on a slip of paper, centred on 0,0. Its emblem, chevrons and figures are on a tab, which hangs below the name
 * if `outward` is 1 and stands above it if -1.
 */
export function drawPlate(
  { name, rank, figures, band, emblem }: Counter,
  language: Language,
  outward: number,
): Shape[] {
  const words = inLanguage(name, language);
  const size = clamp((LONGEST * 1.15) / textWidth(words, 'label', 1), 11.5, 14);
  const length = clamp(textWidth(words, 'label', size), 26, LONGEST);
  const figure = figures.join(' ');
  const [stripes, digits] = [rank * CHEVRON, Math.min(40, textWidth(figure, 'figure', 12.5))];
  const flag = emblem ? EMBLEM : 0;
  const tab = flag + stripes + digits + (stripes && digits ? 2 : 0);
  const y = outward * 13;
  const paper = [slip(length / 2 + 3, -7.5, 7.5), ...(tab > 0 ? [slip(tab / 2 + 3.5, y - 6.5, y + 6.5)] : [])];
  const ends =
    band === undefined
      ? []
      : [slip(length / 2 + 8, -7.5, 7.5).shape({ fill: bandColour(band), stroke: INK, width: 0.9 })];
  const chevrons = penOf(
    times(rank, (index) => flag + (index + 0.5) * CHEVRON - tab / 2),
    (pen, x) => pen.trace(x - 3.2, y + 2.4, x, y - 2.4, x + 3.2, y + 2.4),
  );
  return [
    placed(
      paper.map((pen) => pen.shape({ fill: SHADOW, alpha: 0.35 })),
      { x: 1, y: 1.8 },
    ),
    ...ends,
    ...paper.map((pen) => pen.shape({ stroke: INK, width: 1.8 })),
    ...paper.map((pen) => pen.shape({ fill: CARD })),
    text(words, { x: 0, y: -0.3 }, { font: 'label', size, fill: INK, maxWidth: length + 2 }),
    ...(emblem
      ? [placed(drawEmblem(emblem), { x: (flag - tab) / 2 - 2, y: outward * (emblem.picture ? 17 : 14.5) }, 0.58)]
      : []),
    chevrons.shape({ stroke: '#9a6a08', width: 2.2 }),
    ...(figure
      ? [text(figure, { x: (tab - digits) / 2, y }, { font: 'figure', size: 12.5, fill: INK, maxWidth: digits + 2 })]
      : []),
  ];
}
