import { darker, GOLD, INK, lighter, RED } from '../../src/art/drawing/colours.ts';
import { frame, ORIGIN, squareAbout, TURN, times } from '../../src/art/drawing/geometry.ts';
import { Pen, penOf } from '../../src/art/drawing/pen.ts';
import { inked, type Shape, text, textWidth } from '../../src/art/drawing/shapes.ts';
import { rimOf } from '../../src/art/pieces/close-order/pieces.ts';
import { fillsHex, isPointed } from '../../src/art/pieces/close-order/tile.ts';
import { COUNTER_SIZE } from '../../src/art/pieces/counter.ts';
import type { Point } from '../../src/board/grid.ts';
import type { Counter } from '../../src/board/pieces.ts';
import type { Hints, Tone } from './types.ts';

export const WHITE = '#ffffff';
export const TONES: Record<Tone, string> = { go: '#1f7fd6', attack: '#dc2f1c', work: '#9a44c4' };

const HALF = COUNTER_SIZE / 2;

/** A short label on a rounded tab. */
export function chip(label: string, at: Point, tone: Tone, size: number): Shape[] {
  if (label === '') return [];
  const radius = size * 0.64;
  const half = Math.max(radius, textWidth(label, 'figure', size) / 2 + size * 0.42);
  const tab = new Pen().box({ ...squareAbout(at, radius), left: at.x - half, right: at.x + half }, radius);
  return [
    tab.shape({ fill: darker(TONES[tone], 0.22), stroke: WHITE, width: size / 11 }),
    text(label, at, { font: 'figure', size, fill: WHITE }),
  ];
}

const square = (gap: number) => new Pen().box(squareAbout(ORIGIN, HALF + gap), 8 + gap);

/** What goes around a counter, under its neighbours. */
export function rings(
  counter: Counter,
  heading: number,
  { selected, active, ready, company, targets }: Hints,
): Shape[] {
  const { id } = counter;
  const isActive = active === id;
  // A piece that fills its hex is seen smaller, so its rings are bolder.
  const [ring, bold] = fillsHex(counter) ? [rimOf(counter, heading), 1.5] : [square, 1];
  const glow = [
    ring(3).shape({ stroke: INK, width: 19 * bold, alpha: 0.22 * bold }),
    ...[15, 10].map((width) => ring(2).shape({ stroke: '#ffe94d', width: width * bold, alpha: 0.7 })),
    ring(2).shape({ stroke: WHITE, width: 4 * bold }),
  ];
  const band = (gap: number, stroke: string) => [
    ring(gap * bold).shape({ stroke: INK, width: 8 * bold }),
    ring(gap * bold).shape({ stroke, width: 5.2 * bold }),
  ];
  const aimedAt = fillsHex(counter) ? targets.filter((aim) => aim.counter === id) : [];
  return [
    ...aimedAt.flatMap(({ tone }) => [
      ring(4).shape({ stroke: WHITE, width: 13 }),
      ring(3).shape({ stroke: TONES[tone], width: 9 }),
    ]),
    ...(ready.includes(id) && !isActive && selected !== id ? glow : []),
    ...(company.includes(id) && !isActive ? band(2.4, '#5cc8ff') : []),
    ...(selected === id ? band(isActive ? 8 : 3, WHITE) : []),
    ...(isActive ? band(3, GOLD) : []),
  ];
}

/** What is pinned on a counter, over every other. */
export function pins(counter: Counter, { active, targets }: Hints, hits: number | undefined): Shape[] {
  const target = targets.find((aim) => aim.counter === counter.id);
  const pointer = new Pen().trace(-12, -HALF - 17, 12, -HALF - 17, 0, -HALF + 1).close();
  const ringed = fillsHex(counter);
  return [
    // On a piece that has a facing, a pointer would be taken for it.
    ...(active === counter.id && !isPointed(counter) ? [pointer.shape({ fill: GOLD, stroke: INK, width: 1.8 })] : []),
    ...(target
      ? [
          ...reticle(target.tone, ringed),
          ...chip(target.label, { x: 0, y: HALF + (ringed ? 20 : 7) }, target.tone, ringed ? 30 : 23),
        ]
      : []),
    ...(hits ? hitMarker(hits) : []),
  ];
}

/** A piece that fills its hex has a ring in place of the corners, which would hide its outline. */
function reticle(tone: Tone, ringed: boolean): Shape[] {
  const edge = HALF + (ringed ? 10 : 4);
  const sights = penOf(
    times(4, (quarter) => frame(ORIGIN, ((quarter + (ringed ? 0.5 : 0)) * TURN) / 4)),
    (pen, at) => {
      if (!ringed) pen.line(at(edge - 20, edge), at(edge, edge), at(edge, edge - 20));
      if (tone === 'attack') pen.line(at(edge - 5, 0), at(edge + 7, 0));
    },
  );
  const width = ringed ? 7 : 5;
  return inked([sights.shape({ stroke: WHITE, width: width + 3.5 }), sights.shape({ stroke: TONES[tone], width })]);
}

function hitMarker(hits: number): Shape[] {
  const at = { x: -HALF + 10, y: -4 };
  const burst = new Pen().star(at, 10, 26, 17, 0.2);
  return [
    burst.shape({ stroke: INK, width: 5.5 }),
    burst.shape({ fill: RED, stroke: lighter(GOLD, 0.2), width: 2.6 }),
    text(String(hits), at, { font: 'figure', size: 27, fill: WHITE, maxWidth: 28 }),
  ];
}
