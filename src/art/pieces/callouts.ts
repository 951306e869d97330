import { inLanguage, type Language } from '../../board/basics.ts';
import { INK, PAPER } from '../drawing/colours.ts';
import { type Bounds, grown, middleOf, overlap, shift } from '../drawing/geometry.ts';
import { type Shape, text, textWidth } from '../drawing/shapes.ts';
import { isDistant, type Stand, squareOf } from './stacks.ts';

/** In CSS pixels: the lettering, its greatest width, and the least piece that is worth naming. */
const [SIZE, WIDEST, LEAST_PIECE] = [10.5, 74, 18];

/**
 * The names of pieces that are too small for their own lettering, at `scale` CSS pixels to a map unit. Each goes beside
 * its piece where it hides no other piece or name, or else is left out.
 */
export function drawCallouts(
  stands: readonly Stand[],
  language: Language,
  scale: number,
  names: readonly Bounds[],
): Shape[] {
  const size = SIZE / scale;
  const taken = [...names, ...stands.map((stand) => grown(squareOf(stand), -stand.size / 8))];
  return stands.flatMap((stand) => {
    if (!isDistant(stand, scale) || stand.size * scale < LEAST_PIECE || stand.counter.faceDown) return [];
    const words = inLanguage(stand.counter.name, language);
    const width = Math.min(WIDEST / scale, textWidth(words, 'label', size));
    const [across, down] = [(stand.size + width) / 2 + size / 2, (stand.size + size) / 2 + size / 5];
    const room = [shift(stand, 0, down), shift(stand, across, 0), shift(stand, -across, 0), shift(stand, 0, -down)]
      .map(({ x, y }) => ({ left: x - width / 2, top: y - size / 2, right: x + width / 2, bottom: y + size / 2 }))
      .find((box) => !taken.some((other) => overlap(box, other)));
    if (!room) return [];
    taken.push(room);
    return [text(words, middleOf(room), { font: 'label', size, fill: INK, halo: PAPER, maxWidth: width })];
  });
}
