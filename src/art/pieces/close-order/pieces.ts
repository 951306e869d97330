import type { Language } from '../../../board/basics.ts';
import type { Counter, Ranks } from '../../../board/pieces.ts';
import { darker, GOLD, INK, lighter } from '../../drawing/colours.ts';
import { arcBetween, type Frame, ORIGIN, shift, TURN, turnBetween } from '../../drawing/geometry.ts';
import { Pen } from '../../drawing/pen.ts';
import { image, placed, type Shape, text } from '../../drawing/shapes.ts';
import { drawBadge } from '../badges.ts';
import { drawEmblem } from '../emblem.ts';
import { baseOf, drawMiniature } from '../miniatures/miniature.ts';
import { drawBlock } from './block.ts';
import { drawChit, drawToken } from './chits.ts';
import { drawPlate } from './plate.ts';
import { drawRanks } from './ranks.ts';
import {
  bandColour,
  disc,
  faceOf,
  facingFrame,
  inkFor,
  isPointed,
  type Layers,
  printedTile,
  type Rim,
  shield,
  tile,
  trimmings,
  WHITE,
} from './tile.ts';

/** How a piece is seen. */
export interface Sight {
  /** Too small for lettering, so that all the rest is drawn larger. */
  readonly distant?: boolean;
  /** Where it points while it is turning to its facing. */
  readonly heading?: number;
}

export const rimOf = (counter: Counter, heading = counter.facing ?? 0): Rim =>
  counter.miniature ? baseOf(counter, heading) : isPointed(counter) ? shield(heading) : disc;

/** Troops in close order, a commander or a miniature, centred on 0,0. */
export function drawPiece(counter: Counter, colour: string, language: Language, sight: Sight): Layers {
  const { ranks, facing = 0, faceDown } = counter;
  const { distant = false, heading = facing } = sight;
  if (counter.miniature) return drawMiniature(counter, counter.miniature, colour, language, distant, heading);
  if (!ranks && isPointed(counter) && !faceDown) return drawBlock(counter, colour, language, distant, heading);
  // A commander's picture takes the place of his star.
  const emblem = !ranks && counter.emblem?.picture ? undefined : counter.emblem;
  const face = faceOf(counter, colour);
  const rim = rimOf(counter, heading);
  if (faceDown) return { body: tile(rim, face, colour, []), tags: [] };
  // The name lies on the rear half, so that it never hides the point.
  const foot = ranks && arcBetween(facing, 180) < 80 ? -1 : 1;
  const print = ranks ? troops(counter, ranks, face, heading, distant ? 0 : foot) : commander(counter, face, distant);
  return {
    body: printedTile(counter, rim, colour, print, distant),
    tags: [
      ...(distant
        ? []
        : [placed(drawPlate({ ...counter, emblem }, language, foot), { x: 0, y: foot * (ranks ? 29 : 23) })]),
      ...(distant && emblem ? [placed(drawEmblem(emblem), facingFrame(ranks ? facing : 0)(0, 31), 0.8)] : []),
      ...markers(counter, distant, foot),
    ],
  };
}

/** `foot` is 1 or -1 if the ranks must make room for a name below or above them. */
function troops(counter: Counter, ranks: Ranks, face: string, heading: number, foot: number): Shape[] {
  const { symbol, band, badges } = counter;
  const at = facingFrame(heading);
  const ink = inkFor(face);
  const area = (...corners: [number, number][]) => new Pen().polygon(corners.map(([x, y]) => at(x, y)));
  const smaller = facingFrame(heading, foot ? 0.82 : 1);
  const field: Frame = (x, y) => shift(smaller(x, y - (foot ? 0 : 1)), 0, -foot * 4);
  const half = area([48, -36], [48, 42], [-48, 42]).shape({ fill: darker(face, ink === WHITE ? 0.5 : 0.3) });
  return [
    ...(symbol === 'cavalry' ? [half] : []),
    ...trimmings(band, face, heading),
    ...drawRanks(ranks, symbol, badges.includes('disorder'), field, { ink, shade: face }),
  ];
}

/** A star, or his rating, in a ring of his brigade's colour. With no brigade of his own, the ring and the star are gold. */
function commander({ band, emblem, rating }: Counter, face: string, distant: boolean): Shape[] {
  const star = new Pen().star(distant ? ORIGIN : { x: 0, y: -3 }, 5, distant ? 21 : 18, distant ? 8.6 : 7.4, -TURN / 4);
  const portrait =
    emblem?.picture && image(emblem.picture, { ...ORIGIN, width: 50, height: 50, angle: 0 }, { crop: true });
  return [
    ...(portrait ? [portrait] : []),
    disc(-4).shape({ stroke: band === undefined ? GOLD : bandColour(band), width: 8 }),
    disc(-8).shape({ stroke: band === undefined ? INK : lighter(face, 0.8), width: 1.1 }),
    ...(rating
      ? [
          text(
            rating,
            { x: 0, y: distant ? 0 : -5 },
            { font: 'figure', size: distant ? 42 : 32, fill: inkFor(face), halo: portrait && face },
          ),
        ]
      : []),
    ...(portrait || rating
      ? []
      : [star.shape(band === undefined ? { fill: GOLD, stroke: INK, width: 1.2 } : { fill: inkFor(face) })]),
  ];
}

/** Bearings on a piece's edge: of its chit and its first badge, and the span that more badges spread over. */
interface Ledges {
  readonly chit: number;
  readonly badge: number;
  readonly span: number;
}

/** Clear of the point, the name and the neighbours' markers. */
function ledges({ ranks, facing = 0 }: Counter, distant: boolean, foot: number): Ledges {
  if (!ranks) return { chit: 50, badge: -50, span: -40 };
  if (distant) return { chit: facing - 140, badge: facing + 140, span: 45 };
  // Worked out for a name at the foot, and mirrored for one at the head.
  const mirrored = (bearing: number) => (foot > 0 ? bearing : 180 - bearing);
  const point = turnBetween(0, mirrored(facing));
  const away = point > 0 ? -1 : 1;
  const chit = Math.abs(point) > 45 ? 8 : -60 - Math.abs(point) * 0.8;
  return { chit: mirrored(away * chit), badge: mirrored(away * 60), span: away * foot * 36 };
}

function markers(counter: Counter, distant: boolean, foot: number): Shape[] {
  const { chit, badge, span } = ledges(counter, distant, foot);
  const at = (bearing: number) => facingFrame(bearing)(0, counter.ranks && !distant ? -38 : -33);
  const badges = counter.badges.toSorted((a, b) => Number(a === 'disorder') - Number(b === 'disorder'));
  const step = span / Math.max(1, badges.length - 1);
  const size = distant ? 1.65 : 1.05;
  const tokens = badges.map((kind, index) =>
    placed(drawBadge(kind), at(badge + index * step), kind === 'disorder' ? size * 0.8 : size),
  );
  const beside = counter.chit ? drawChit(counter.chit) : counter.token && drawToken(counter.token);
  return [...(beside ? [placed(beside, at(chit), distant ? 1.45 : 1)] : []), ...tokens.reverse()];
}
