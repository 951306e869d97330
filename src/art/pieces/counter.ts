import { inLanguage, item, type Language } from '../../board/basics.ts';
import type { Badge, Counter } from '../../board/pieces.ts';
import { blend, darker, INK, inkOn, lighter, PAPER, RED, SHADOW } from '../drawing/colours.ts';
import { type Bounds, clamp, grown, ORIGIN, squareAbout, times } from '../drawing/geometry.ts';
import { Pen, penOf } from '../drawing/pen.ts';
import { clipped, inked, placed, type Shape, text, textWidth } from '../drawing/shapes.ts';
import { drawBadge } from './badges.ts';
import { drawPiece, type Sight } from './close-order/pieces.ts';
import { fillsHex, type Layers } from './close-order/tile.ts';
import { drawEmblem, FIELD } from './emblem.ts';

/** The side of a counter, in map units: about a hex and a quarter. */
export const COUNTER_SIZE = 86;

const HALF = COUNTER_SIZE / 2;
const FACE: Bounds = { ...squareAbout(ORIGIN, HALF), bottom: HALF - 3 };
const CORNER = 8;
const TEXT_WIDTH = COUNTER_SIZE - 8;

/** Holds any counter with its shadow and badges. */
export const COUNTER_BOUNDS: Bounds = squareAbout(ORIGIN, HALF + 14);

/** A counter centred on 0,0. `colour` is its side's, as #rrggbb. */
export function drawCounter(counter: Counter, colour: string, language: Language, sight: Sight = {}): Shape[] {
  const { body, tags } = counterLayers(counter, colour, language, sight);
  return [...body, ...tags];
}

export function counterLayers(counter: Counter, colour: string, language: Language, sight: Sight): Layers {
  if (fillsHex(counter)) return drawPiece(counter, colour, language, sight);
  return { body: squareCounter(counter, colour, language), tags: [] };
}

function squareCounter(counter: Counter, colour: string, language: Language): Shape[] {
  const face = counter.spent ? blend(colour, '#d5d2c8', 0.66) : colour;
  const print = counter.faceDown ? back(face) : front(counter, face, language);
  return inked([
    ...cardboard(face, colour),
    ...(counter.spent ? spentMarks(colour) : []),
    ...print,
    ...tabs(counter),
    ...badges(counter),
  ]);
}

/** The badges that must be seen across a room: they are larger, and tint the symbol's field. */
const ALARMS: Partial<Record<Badge, string>> = { warning: '#ffd84a', danger: '#ff8f73' };

/** In a column down the right edge, above the figures if there is room, and overlapping if they are many. */
function badges(counter: Counter): Shape[] {
  const scales = counter.badges.map((badge) => (badge in ALARMS ? 1.5 : 1));
  const total = scales.reduce((sum, scale) => sum + scale, 0);
  const step = Math.min(21, 74 / total);
  let top = Math.max(4 - HALF, Math.min(-2 - (total * step) / 2, 14 - total * step));
  return counter.badges.map((badge, index) => {
    const scale = item(scales, index);
    top += scale * step;
    return placed(drawBadge(badge), { x: HALF - 7 * scale, y: top - (scale * step) / 2 }, scale);
  });
}

/** Support weapons, and any token, hang on the left edge. */
function tabs({ weapons = [], token }: Counter): Shape[] {
  const all = [...weapons.map((words) => ({ words, fill: INK })), ...(token ? [{ words: token, fill: RED }] : [])];
  return all.map(({ words, fill }, index) => {
    const tab = new Pen().box({ left: -18, top: -10.5, right: 18, bottom: 10.5 }, 4);
    const print = text(words, ORIGIN, { font: 'figure', size: 18, fill: PAPER, maxWidth: 32 });
    const y = -4 + (index - (all.length - 1) / 2) * 22;
    return placed([tab.shape({ fill, stroke: PAPER, width: 1.8 }), print], { x: 6 - HALF, y });
  });
}

function cardboard(face: string, colour: string): Shape[] {
  const body = new Pen().box(squareAbout(ORIGIN, HALF), CORNER);
  const shadow = (spread: number) => new Pen().box(squareAbout({ x: 2, y: 3 }, HALF + spread), CORNER + spread);
  return [
    ...[4, 2.2, 0.6].map((spread) => shadow(spread).shape({ fill: SHADOW, alpha: 0.14 })),
    body.shape({ fill: darker(colour, 0.5) }),
    new Pen().box(FACE, CORNER).shape({ fill: face }),
    new Pen().box(grown(FACE, -1.6), CORNER - 1.5).shape({ stroke: lighter(face, 0.5), width: 1.3, alpha: 0.7 }),
    body.shape({ stroke: darker(colour, 0.75), width: 1.3 }),
  ];
}

/** A spent counter is pale and striped, and keeps a rim of its side's colour. */
function spentMarks(colour: string): Shape[] {
  const inside = new Pen().box(grown(FACE, -2.4), CORNER - 2);
  const stripes = penOf(
    times(9, (index) => (index - 4) * 19),
    (pen, x) => pen.trace(x - HALF, HALF, x + HALF, -HALF),
  );
  return [
    clipped([stripes.shape({ stroke: colour, width: 5, alpha: 0.16 })], inside),
    inside.shape({ stroke: colour, width: 3.4 }),
  ];
}

function front(counter: Counter, face: string, language: Language): Shape[] {
  const { name, symbol, emblem = { symbol }, figures, rank, spent } = counter;
  const field = counter.badges.map((badge) => ALARMS[badge]).find(Boolean) ?? (spent ? '#e9e6dc' : FIELD);
  const fill = inkOn(face);
  const words = inLanguage(name, language);
  const size = clamp((TEXT_WIDTH * 1.12) / textWidth(words, 'label', 1), 14, 17);
  const chevrons = penOf(
    times(rank, (index) => -2 + (index - (rank - 1) / 2) * 7),
    (pen, y) => pen.trace(-37, y + 2, -32, y - 2.5, -27, y + 2),
  );
  const column = TEXT_WIDTH / figures.length;
  return [
    text(words, { x: 0, y: -29 }, { font: 'label', size, fill, maxWidth: TEXT_WIDTH }),
    placed(drawEmblem(emblem, field), { x: 0, y: -3 }),
    chevrons.shape({ stroke: fill, width: 2.4 }),
    ...figures.map((figure, index) => {
      const at = { x: (index - (figures.length - 1) / 2) * Math.min(column, 36), y: 25 };
      return text(figure, at, {
        font: 'figure',
        size: figures.length > 1 ? 22 : 28,
        fill,
        maxWidth: Math.min(column - 3, figures.length > 1 ? 33 : column),
      });
    }),
  ];
}

function back(face: string): Shape[] {
  const fill = inkOn(face);
  const middle = { x: 0, y: -1.5 };
  return [
    new Pen().box(grown(FACE, -7), 4).shape({ stroke: fill, width: 1.2, alpha: 0.5 }),
    new Pen().star(middle, 2, 31, 31).shape({ fill: darker(face, 0.5), alpha: 0.22 }),
    text('?', middle, { font: 'figure', size: 46, fill }),
  ];
}
