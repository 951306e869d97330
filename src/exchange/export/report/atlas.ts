import { darker, PAPER } from '../../../art/drawing/colours.ts';
import { bearing, between, distance, frame, polar } from '../../../art/drawing/geometry.ts';
import { Pen } from '../../../art/drawing/pen.ts';
import { inked, type Shape } from '../../../art/drawing/shapes.ts';
import { element, framed, markupOf } from '../../../art/drawing/svg.ts';
import { drawLand, mapBounds } from '../../../art/land/ground.ts';
import { drawSmoke } from '../../../art/overlays/smoke.ts';
import { drawUponLand } from '../../../art/picture.ts';
import { COUNTER_BOUNDS, drawCounter } from '../../../art/pieces/counter.ts';
import { type Stand, standCounters } from '../../../art/pieces/stacks.ts';
import { cached, type Language } from '../../../board/basics.ts';
import type { Board } from '../../../board/board.ts';
import type { Counter } from '../../../board/pieces.ts';
import { MOST_HEXES_IN_DETAIL } from '../drawing.ts';
import { type Lettering, letteringIn } from '../font-rules.ts';
import type { Tableau } from '../subject.ts';

/** From where a unit stood to the edge of its counter, with a slight bend. */
function arrow(from: Stand, to: Stand, colour: string): Shape[] {
  const length = distance(from, to);
  const pull = frame(between(from, to), bearing(from, to))(0, length * 0.1);
  const tip = polar(to, bearing(to, pull), to.size * 0.56);
  const head = frame(tip, bearing(pull, to));
  const shaft = new Pen().move(from).curve(length > to.size * 2 ? pull : between(from, head(-12, 0)), head(-12, 0));
  return [
    shaft.shape({ stroke: PAPER, width: 9, alpha: 0.55 }),
    shaft.shape({ stroke: colour, width: 5, alpha: 0.85 }),
    new Pen().polygon([tip, head(-18, 10), head(-18, -10)]).shape({ fill: colour, stroke: PAPER, width: 1.2 }),
  ];
}

function cross({ x, y }: { x: number; y: number }, colour: string): Shape[] {
  const pen = new Pen().trace(x - 14, y - 14, x + 14, y + 14).trace(x - 14, y + 14, x + 14, y - 14);
  return [pen.shape({ stroke: PAPER, width: 12 }), pen.shape({ stroke: darker(colour, 0.25), width: 7 })];
}

/** The pictures of one page. What several have in common, such as the land, is written once. */
export class Atlas {
  readonly lettering: Lettering[] = [];
  private readonly parts: string[] = [];
  private readonly lands = new Map<Board, string>();
  private readonly repeated = new Map<string, string>();

  /** With an arrow for each unit that has moved since `before`, and a cross for each of the `fallen`. */
  map(tableau: Tableau, before: readonly Counter[] = [], fallen: readonly Pick<Counter, 'at' | 'side'>[] = []): string {
    const { board, art, colours, smoke } = tableau;
    const bounds = mapBounds(board);
    const land = cached(this.lands, board, () =>
      this.define(drawLand(board, bounds, board.grid.size <= MOST_HEXES_IN_DETAIL, art)),
    );
    const stood = new Map(standCounters(board, before).map((stand) => [stand.counter.id, stand]));
    const arrows = standCounters(board, tableau.counters).flatMap((stand) => {
      const from = stood.get(stand.counter.id);
      return from && from.counter.at !== stand.counter.at ? arrow(from, stand, colours[stand.counter.side]) : [];
    });
    const crosses = fallen.flatMap(({ at, side }) => cross(board.grid.centre(at), colours[side]));
    // By the end of a turn nearly every unit has had its go, which is not worth showing.
    const counters = tableau.counters.map((counter) => ({ ...counter, spent: false }));
    const upon = inked([
      ...drawSmoke(board, smoke, bounds),
      ...arrows,
      ...drawUponLand({ ...tableau, counters, marks: [] }),
      ...crosses,
    ]);
    return framed([element('use', { href: land }), ...upon.map((shape) => this.use(shape))].join(''), bounds);
  }

  counter(counter: Counter, colour: string, language: Language): string {
    return framed(element('use', { href: this.once(drawCounter(counter, colour, language)) }), COUNTER_BOUNDS);
  }

  /** To be put once on the page, after all the pictures have been asked for. */
  definitions(): string {
    return element('svg', { class: 'parts', 'aria-hidden': 'true' }, element('defs', {}, this.parts.join('\n')));
  }

  private use(shape: Shape): string {
    if (shape.kind !== 'group' || shape.clip) return element('use', { href: this.once([shape]) });
    const transform = `translate(${shape.x.toFixed(1)} ${shape.y.toFixed(1)}) scale(${shape.scale.toFixed(3)})`;
    return element('use', { href: this.once(shape.shapes), transform });
  }

  private once(shapes: readonly Shape[]): string {
    return cached(this.repeated, markupOf(shapes), () => this.define(shapes));
  }

  private define(shapes: readonly Shape[]): string {
    const id = `p${this.parts.length}`;
    this.parts.push(element('g', { id }, markupOf(shapes, `${id}c`)));
    this.lettering.push(...letteringIn(shapes));
    return `#${id}`;
  }
}
