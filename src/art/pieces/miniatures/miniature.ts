import { inLanguage, type Language } from '../../../board/basics.ts';
import { type Counter, HULLS, type Hull, type Miniature } from '../../../board/pieces.ts';
import { blend, darker, GOLD, INK, lighter, PAPER, SHADOW } from '../../drawing/colours.ts';
import { around, clamp, ORIGIN, times } from '../../drawing/geometry.ts';
import { Pen } from '../../drawing/pen.ts';
import { clipped, image, inked, placed, type Shape, text, textWidth } from '../../drawing/shapes.ts';
import { drawBadge } from '../badges.ts';
import { faceOf, facingFrame, inkFor, type Layers, type Rim, tile } from '../close-order/tile.ts';
import { drawEmblem } from '../emblem.ts';
import { drawHull, HULL_SIZES } from './hulls.ts';
import { drawMan } from './men.ts';

const RADIUS = 42;
const RIM = 7.5;
/** Bearings on a base's edge, clear of the weapon and the name. The first marker goes at the first of them. */
const LEDGES = [-52, -98, 118, -138, 42, 80];

const isHull = (body: Miniature['body']): body is Hull => HULLS.some((hull) => hull === body);

/** A man's round base, or the ground that a vehicle covers. A marker is round whatever it hides. */
export function baseOf({ miniature, faceDown }: Counter, heading: number): Rim {
  if (!miniature || faceDown || !isHull(miniature.body)) return (gap) => new Pen().circle(ORIGIN, RADIUS + gap);
  const [at, [width, length]] = [facingFrame(heading), HULL_SIZES[miniature.body]];
  return (gap) => {
    const [x, y] = [width + gap, length + gap];
    return new Pen().loop([at(0, -y - 7), at(x, 4 - y), at(x, y), at(-x, y), at(-x, 4 - y)], 0.14);
  };
}

function printedIn(ink: string, shape: Shape): Shape {
  if (shape.kind === 'group') return { ...shape, shapes: shape.shapes.map((part) => printedIn(ink, part)) };
  if (shape.kind !== 'path') return shape;
  return { ...shape, ...(shape.fill === INK && { fill: ink }), ...(shape.stroke === INK && { stroke: ink }) };
}

function figure(counter: Counter, man: Shape[], colour: string): Shape[] {
  const { spent, faceDown, emblem } = counter;
  const [base, face] = [baseOf(counter, 0), faceOf(counter, colour)];
  if (faceDown) {
    const query = text('?', ORIGIN, { font: 'figure', size: 54, fill: inkFor(face) });
    return tile(base, face, colour, [base(-RIM).shape({ stroke: inkFor(face), width: 1.6, dash: [6, 5] }), query]);
  }
  const ground = base(-RIM).shape(spent ? { fill: '#a8a59b' } : { stroke: lighter(colour, 0.45), width: 1.2 });
  const size = 2 * (RADIUS - RIM);
  const portrait =
    emblem?.picture && image(emblem.picture, { ...ORIGIN, width: size, height: size, angle: 0 }, { crop: true });
  const print = portrait
    ? [clipped([portrait], base(-RIM))]
    : man.map((shape) => printedIn(spent ? INK : inkFor(face), shape));
  const worn = spent ? [base(-RIM / 2).shape({ stroke: colour, width: RIM - 2, dash: [9, 6], butt: true })] : [];
  return tile(base, face, colour, [ground, ...print, ...worn]);
}

function vehicle(
  counter: Counter,
  hull: Hull,
  { arm, turret = 0 }: Miniature,
  colour: string,
  heading: number,
): Shape[] {
  const base = baseOf(counter, heading);
  const paint = counter.spent ? blend(colour, '#a9a69c', 0.6) : colour;
  return [
    placed([base(0).shape({ fill: SHADOW, alpha: 0.35 })], { x: 1.5, y: 2.5 }),
    base(0).shape({
      fill: lighter(paint, 0.55),
      stroke: darker(colour, 0.7),
      width: 2,
      ...(counter.spent && { dash: [6, 4] }),
    }),
    ...inked(drawHull(hull, arm, heading, turret, paint)),
  ];
}

function namePlate({ name, figures }: Counter, language: Language): Shape[] {
  const words = [inLanguage(name, language), ...figures].filter(Boolean).join(' · ');
  if (words === '') return [];
  const size = clamp(84 / textWidth(words, 'label', 1), 11.5, 15);
  const half = Math.min(42, textWidth(words, 'label', size) / 2 + 4);
  return [
    new Pen().box({ left: -half, top: 31, right: half, bottom: 47 }, 4).shape({ fill: PAPER, stroke: INK, width: 1.2 }),
    text(words, { x: 0, y: 39 }, { font: 'label', size, fill: INK, maxWidth: 2 * half - 5 }),
  ];
}

/** A pip for each point, along the top. One that has been spent is small and dark. */
const pips = ({ left, of }: NonNullable<Miniature['points']>): Shape[] =>
  times(Math.max(left, of), (index) => index).map((index, _, all) =>
    new Pen()
      .circle(facingFrame((index - (all.length - 1) / 2) * 23 + 8)(0, -RADIUS - 2), index < left ? 8 : 5)
      .shape({ fill: index < left ? GOLD : '#4a4335', stroke: index < left ? INK : PAPER, width: 2 }),
  );

/** Centred on 0,0. */
export function drawMiniature(
  counter: Counter,
  miniature: Miniature,
  colour: string,
  language: Language,
  distant: boolean,
  heading: number,
): Layers {
  const { body, arm, points } = miniature;
  const { badges, emblem, faceDown, carrier } = counter;
  if (faceDown) return { body: figure(counter, [], colour), tags: [] };
  const ownLook = isHull(body) || !emblem?.picture ? emblem : emblem.symbol && { symbol: emblem.symbol };
  const markers = badges.map((badge, index) =>
    placed(drawBadge(badge), facingFrame(around(LEDGES, index))(0, -37), distant ? 1.4 : 1.15),
  );
  return {
    body: isHull(body)
      ? vehicle(counter, body, miniature, colour, heading)
      : figure(counter, drawMan(body, arm), colour),
    tags: [
      ...(distant || carrier !== null ? [] : namePlate(counter, language)),
      ...(ownLook ? [placed(drawEmblem(ownLook), { x: 28, y: 17 }, 0.6)] : []),
      ...markers.reverse(),
      ...(points ? pips(points) : []),
    ],
  };
}
