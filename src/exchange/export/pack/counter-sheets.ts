import { darker, INK, lighter } from '../../../art/drawing/colours.ts';
import { clamp, grown, ORIGIN, squareAbout, times } from '../../../art/drawing/geometry.ts';
import { Pen, penOf } from '../../../art/drawing/pen.ts';
import { placed, type Shape } from '../../../art/drawing/shapes.ts';
import { drawBadge } from '../../../art/pieces/badges.ts';
import { drawChit, drawToken } from '../../../art/pieces/close-order/chits.ts';
import { fillsHex } from '../../../art/pieces/close-order/tile.ts';
import { COUNTER_BOUNDS, COUNTER_SIZE, drawCounter } from '../../../art/pieces/counter.ts';
import { item, type Language, type Side } from '../../../board/basics.ts';
import { type Counter, POSES } from '../../../board/pieces.ts';
import type { Sample } from '../../../engine/contracts/presenter.ts';
import { coloursOf } from '../../../scenario/scenario.ts';
import { type Block, Column, columnWidth, gap, pour } from './flow.ts';
import { forceOf } from './muster.ts';
import { boxAt, fitted, MM, type Press, type Section, SHADE, TYPES } from './page.ts';

/** In millimetres: a square that lies within a hex, but can still be picked up and read. */
const sideFor = (hexSize: number) => clamp(Math.floor(hexSize * 0.8), 12, 40);
const SQUARE = squareAbout(ORIGIN, COUNTER_SIZE / 2);
const MARKERS_OF_A_KIND = { least: 6, most: 36 };

/** A counter that fills its square, so that a cut a little off still shows its side's colour. */
function squared(counter: Counter, colour: string, language: Language): Shape[] {
  const [room, fill] = fillsHex(counter)
    ? [grown(COUNTER_BOUNDS, -3), lighter(colour, 0.8)]
    : [grown(SQUARE, 1), darker(colour, 0.75)];
  return [new Pen().box(SQUARE).shape({ fill }), fitted(drawCounter(counter, colour, language), room, SQUARE)];
}

/** Rows of squares that touch, with a mark for each cut. */
function strips(faces: readonly Shape[][], side: number, width: number): Block[] {
  const [count, tick] = [Math.floor((width - 8 * MM) / side), 2 * MM];
  return times(Math.ceil(faces.length / count), (strip) => {
    const row = faces.slice(strip * count, (strip + 1) * count);
    const [left, top] = [tick * 2, tick];
    const cuts = penOf(
      times(row.length + 1, (index) => left + index * side),
      (pen, x) => pen.trace(x, top - tick * 0.8, x, top + side + tick * 0.8),
    );
    for (const y of [top, top + side]) cuts.trace(left - tick * 1.5, y, left + row.length * side + tick * 1.5, y);
    const squares = row.map((face, index) => fitted(face, SQUARE, boxAt(left + index * side, top, side, side)));
    return { height: side + 2 * tick, marks: [...squares, cuts.shape({ stroke: INK, width: 0.25, butt: true })] };
  });
}

/** A counter for each unit, reinforcements too, and a face-down one to stand for each that is hidden. A single man may hide or lie down. */
export function counterSheets({ subject: { scenario }, options, paper, type, words }: Press, side: Side): Section {
  const { force } = forceOf(scenario, side);
  const column = new Column(type, columnWidth(paper));
  const size = sideFor(options.hexSize);
  const rows = (counters: Counter[]) =>
    strips(
      counters.map((counter) => squared(counter, coloursOf(scenario)[side], words.language)),
      size * MM,
      column.width,
    );
  const isMan = ({ miniature }: Counter) => POSES.some((pose) => pose === miniature?.body);
  const backs = force.flatMap(({ unit, counter }) =>
    unit.hidden || isMan(counter) ? { ...counter, faceDown: true } : [],
  );
  const lying = force.flatMap(({ counter: { miniature, ...counter } }): Counter[] =>
    miniature && isMan({ ...counter, miniature })
      ? [{ ...counter, miniature: { ...miniature, body: miniature.body === 'prone' ? 'standing' : 'prone' } }]
      : [],
  );
  const title = words.word('pack.counters', { side: words.side(side) });
  const blocks = [
    ...column.heading(title),
    ...column.text(words.word('pack.cut', { size }), TYPES.small),
    ...rows(force.map(({ counter }) => counter)),
    ...(lying.length > 0 ? [...column.heading(words.word('pack.postures'), TYPES.minor), ...rows(lying)] : []),
    ...(backs.length > 0 ? [...column.heading(words.word('pack.backs'), TYPES.minor), ...rows(backs)] : []),
  ];
  return { title, pages: force.length > 0 ? pour(blocks, paper) : [] };
}

/** Of several badges, the last is the one that the sample is about. */
function signsOf({ look: { badges = [], chit }, tokens = [] }: Sample): Shape[][] {
  if (badges.length > 0) return badges.slice(-1).map(drawBadge);
  return chit?.sealed === false ? [drawChit(chit)] : tokens.map(drawToken);
}

/** The states and orders that the ruleset shows on its counters. */
export function markerSheets({ subject: { scenario }, options, paper, type, words }: Press): Section {
  const { ruleset, recruits } = scenario.setup;
  const column = new Column(type, columnWidth(paper));
  const side = Math.max(12, sideFor(options.hexSize) * 0.7) * MM;
  const inARow = Math.floor((column.width - 8 * MM) / side);
  const count =
    inARow * Math.ceil(clamp(recruits.length / 3, MARKERS_OF_A_KIND.least, MARKERS_OF_A_KIND.most) / inARow);
  const blocks = ruleset.presenter.samples.flatMap((sample) => {
    const faces = signsOf(sample).map((sign) => [
      new Pen().box(SQUARE).shape({ fill: SHADE }),
      placed(sign, ORIGIN, 2.7),
    ]);
    if (faces.length === 0) return [];
    return [
      gap(2, true),
      ...column.heading(words.word(sample.key), TYPES.strong),
      ...strips(
        times(count, (index) => item(faces, index % faces.length)),
        side,
        column.width,
      ),
    ];
  });
  const title = words.word('pack.markers');
  return { title, pages: blocks.length > 0 ? pour([...column.heading(title), ...blocks], paper) : [] };
}
