import { Container } from 'pixi.js';
import { contains, grown } from '../../src/art/drawing/geometry.ts';
import { inked, type Shape } from '../../src/art/drawing/shapes.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import { boxOf, captionsAmong, drawNames } from '../../src/art/land/names.ts';
import { drawNumbers } from '../../src/art/land/numbers.ts';
import { drawObstacles } from '../../src/art/land/obstacles.ts';
import { drawGuide } from '../../src/art/land/scan.ts';
import { drawTags, drawTracing, type Tracing } from '../../src/art/overlays/overlay.ts';
import { drawSmoke } from '../../src/art/overlays/smoke.ts';
import { drawCallouts } from '../../src/art/pieces/callouts.ts';
import { fillsHex } from '../../src/art/pieces/close-order/tile.ts';
import { drawFlags } from '../../src/art/pieces/flags.ts';
import { drawMarks } from '../../src/art/pieces/marks.ts';
import { heartOf } from '../../src/art/pieces/spots.ts';
import { squareOf } from '../../src/art/pieces/stacks.ts';
import type { Board, Space } from '../../src/board/board.ts';
import type { Numbering } from '../../src/board/numbering.ts';
import type { Viewpoint } from './camera.ts';
import type { Clock } from './clock.ts';
import { Counters } from './counters.ts';
import { Decal, type Drawing } from './decal.ts';
import { drawBlow } from './effects.ts';
import { blastArea, ghosts, hoverOutline, labels, washes, withoutHoles } from './hints.ts';
import { pathArrow } from './path.ts';
import { dottedWay, sightThread } from './study.ts';
import { Acetate, Tiles } from './tiles.ts';
import {
  type Backdrop,
  type Blow,
  type Guide,
  type Hints,
  NO_HINTS,
  type Pieces,
  type Sketch,
  type SketchLayer,
  type Thread,
  type Way,
} from './types.ts';

/** The lowest first. The counters' bodies and tags lie between the two lists, and their pins over all. */
const UNDER_COUNTERS = [
  'smoke',
  'stain',
  'tracing',
  'numbers',
  'washes',
  'hover',
  'works',
  'names',
  'arrows',
  'blast',
  'way',
  'path',
  'callouts',
  'sketch',
] as const;
const OVER_COUNTERS = ['ghosts', 'pegs', 'labels', 'tags', 'thread', 'handles', 'preview', 'ink'] as const;
type Layer = (typeof UNDER_COUNTERS)[number] | (typeof OVER_COUNTERS)[number];

const GHOSTLY = 0.72;

/** One board and all that is shown on it, in map units. */
export class Scene {
  readonly node = new Container();
  readonly counters: Counters;
  private tiles: Tiles | Acetate;
  private guide: Guide | null = null;
  private readonly underlay = new Decal();
  private readonly layers = Object.fromEntries(
    [...UNDER_COUNTERS, ...OVER_COUNTERS].map((layer) => [layer, new Decal()]),
  ) as Record<Layer, Decal>;
  private readonly shown = new Map<Layer, string>();
  private readonly blows = new Set<Decal>();
  private readonly travellers = new Set<number>();
  private hints = NO_HINTS;
  /** Names and labels keep clear of the counters, which may move many times in a frame. */
  private isLettered = false;

  constructor(
    public backdrop: Backdrop,
    private readonly clock: Clock,
  ) {
    this.tiles = new Tiles(backdrop.board, backdrop.art);
    this.counters = new Counters(backdrop, clock);
    const nodesOf = (layers: readonly Layer[]) => layers.map((layer) => this.layers[layer].node);
    const { bodies, tags, pins } = this.counters;
    this.node.addChild(
      this.underlay.node,
      this.tiles.node,
      ...nodesOf(UNDER_COUNTERS),
      bodies,
      tags,
      ...nodesOf(OVER_COUNTERS),
      pins,
    );
    this.layers.ghosts.node.alpha = GHOSTLY;
    this.setPieces({ counters: [], obstacles: [], flags: [], marks: [] });
  }

  /** For a board on the same grid. The pieces must be set again. */
  reshape(board: Board): void {
    this.backdrop = { ...this.backdrop, board };
    this.counters.backdrop = this.backdrop;
    this.tiles.reshape(board);
    for (const layer of ['hover', 'washes', 'tracing', 'tags', 'arrows', 'pegs'] as const) this.shown.delete(layer);
  }

  setSketch(layer: SketchLayer, sketch: Sketch): void {
    if (typeof sketch === 'function') this.layers[layer].spread(mapBounds(this.backdrop.board), sketch);
    else this.layers[layer].show(inked(sketch));
  }

  setPieces({ counters, obstacles, flags, marks, smoke = [] }: Pieces): void {
    const { board, colours } = this.backdrop;
    this.counters.set(counters);
    this.travellers.clear();
    const marked = [...obstacles.map(({ hex }) => board.spaceOf(hex)), ...flags.flatMap(({ spaces }) => spaces)];
    this.show('works', [obstacles, flags, marked.map((space) => board.hexesOf(space))], () => [
      ...drawObstacles(board, obstacles),
      ...drawFlags(board, flags, colours),
    ]);
    this.spread('smoke', smoke, (region) => drawSmoke(board, smoke, region));
    const { under, over } = drawMarks(board, marks, colours);
    this.show('arrows', marks, () => under);
    this.show('pegs', marks, () => over);
    this.isLettered = false;
  }

  setHints(hints: Hints): void {
    const { board } = this.backdrop;
    this.hints = hints;
    this.counters.mark({ hints });
    const home = this.counters.standOf(hints.selected ?? hints.active)?.counter.at;
    const lit = withoutHoles(board, hints.spaces, this.counters.stands);
    this.show('washes', [lit, home], () => washes(board, lit, home));
    this.show('blast', hints.blast ?? null, () => (hints.blast ? blastArea(board, hints.blast) : []));
    this.show('path', hints.path, () => pathArrow(board, hints.path));
    this.show('ghosts', hints.landings, () => ghosts(this.backdrop, hints.landings, this.counters.stands));
    this.isLettered = false;
  }

  setHover(space: Space | null): void {
    this.show('hover', space, () => (space === null ? [] : hoverOutline(this.backdrop.board, space)));
  }

  setTracing(tracing: Tracing | null): void {
    const { board, colours } = this.backdrop;
    this.spread('tracing', tracing, (region, scale) =>
      tracing ? drawTracing(board, tracing, colours, region, scale) : [],
    );
    this.spread('tags', tracing, (region, scale) => (tracing ? drawTags(board, tracing, colours, region, scale) : []));
  }

  setNumbering(numbering: Numbering): void {
    const { numbers, cells } = this.backdrop.board.ground;
    const holes = numbering === 'none' ? [] : cells.flatMap((cell, hex) => (cell ? [] : hex));
    this.spread('numbers', [numbering, numbers, holes], (region, scale) =>
      drawNumbers(this.backdrop.board, numbering, region, scale),
    );
  }

  setGuide(guide: Guide | null): void {
    const { board, art } = this.backdrop;
    if (guide?.scan === this.guide?.scan && guide?.whole === this.guide?.whole) return;
    if (!guide || !this.guide) {
      this.tiles.node.destroy({ children: true });
      this.tiles = guide ? new Acetate(board) : new Tiles(board, art);
      this.node.addChildAt(this.tiles.node, 1);
    }
    this.guide = guide;
    this.underlay.show(guide ? drawGuide(board, guide.scan, guide.whole) : []);
  }

  setThread(thread: Thread | null): void {
    this.show('thread', thread, () => (thread ? sightThread(this.backdrop.board, thread) : []));
  }

  setWay(way: Way | null): void {
    this.show('way', way, () => (way ? dottedWay(this.backdrop.board, way) : []));
  }

  /** A counter's name is not printed beside it again until the pieces are next set. */
  travel(...trip: Parameters<Counters['travel']>): Promise<void> {
    this.travellers.add(trip[0]);
    this.isLettered = false;
    return this.counters.travel(...trip);
  }

  strike(blow: Blow, from: number | null, at: Space, ms: number): Promise<void> {
    const [source, target] = [this.counters.standOf(from) ?? null, heartOf(this.backdrop.board, at)];
    const decal = new Decal();
    this.node.addChild(decal.node);
    this.blows.add(decal);
    return this.clock.run(ms, (time) => {
      if (time < 1) decal.show(drawBlow(blow, source, target, time));
      else if (this.blows.delete(decal)) decal.destroy();
    });
  }

  /** True while there is more to print. */
  refresh(viewpoint: Viewpoint): boolean {
    if (!this.isLettered) this.letter();
    for (const decal of [this.underlay, ...Object.values(this.layers), ...this.blows]) decal.refresh(viewpoint);
    this.counters.refresh(viewpoint);
    return this.tiles.refresh(viewpoint);
  }

  destroy(): void {
    this.node.destroy({ children: true });
  }

  private letter(): void {
    const { board, language } = this.backdrop;
    const { stands } = this.counters;
    const { spaces } = this.hints;
    const captions = captionsAmong(board, stands.map(squareOf));
    const names = drawNames(board, language, captions);
    this.show('names', captions, () => names);
    const named = stands.filter(({ counter }) => fillsHex(counter) && !this.travellers.has(counter.id));
    const subject = named.map(({ x, y, counter }) => [x, y, counter.name]);
    this.spread('callouts', subject, (region, scale) =>
      drawCallouts(
        named.filter((stand) => contains(grown(region, 200), stand)),
        language,
        scale,
        captions.map(boxOf),
      ),
    );
    this.show('labels', [spaces, stands.map(({ x, y }) => [x, y])], () => labels(board, spaces, stands, names));
    this.isLettered = true;
  }

  /** Draws a layer again only if what it shows has changed. */
  private show(layer: Layer, subject: unknown, draw: () => Shape[]): void {
    if (this.isNew(layer, subject)) this.layers[layer].show(draw());
  }

  /** The same, for a layer that covers the sheet and is drawn a region at a time. */
  private spread(layer: Layer, subject: unknown, draw: Drawing): void {
    if (this.isNew(layer, subject)) this.layers[layer].spread(mapBounds(this.backdrop.board), draw);
  }

  private isNew(layer: Layer, subject: unknown): boolean {
    const [last, key] = [this.shown.get(layer), JSON.stringify(subject)];
    this.shown.set(layer, key);
    return key !== last;
  }
}
