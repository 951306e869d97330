import type { Pair } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { DIRECTIONS, HEX_RADIUS, NOWHERE, type Point } from '../../board/grid.ts';
import { ROADS } from '../../board/map.ts';
import type { OverlayKind, Wash } from '../../board/overlays.ts';
import { darker, INK, PAPER } from '../drawing/colours.ts';
import { type Bounds, contains, grown, intersection, ORIGIN, shift, times } from '../drawing/geometry.ts';
import { Pen, penOf } from '../drawing/pen.ts';
import { clipped, inked, type Shape, text } from '../drawing/shapes.ts';
import { Lanes } from '../land/lanes.ts';
import { Lattice, type Site } from '../land/lattice.ts';
import { outlineOf } from '../land/outline.ts';
import { heartOf } from '../pieces/spots.ts';

/** What is laid over the map, like a sheet of tracing paper. */
export interface Tracing {
  readonly kind: OverlayKind;
  readonly shades: readonly Wash[];
}

const INKS: Record<OverlayKind, string> = {
  reach: '#1768b8',
  difficulty: '#8f3f12',
  cover: '#0d5f63',
  roads: '#b8480b',
  obstacles: '#6d2a96',
  fire: '#c8500a',
  danger: '#bd1a22',
  command: '#4a35b0',
  objectives: '#94690a',
};

const inkFor = (kind: OverlayKind, { side }: Wash, colours: Pair<string>): string =>
  side === undefined ? INKS[kind] : colours[side];

/** In CSS pixels, so that a pattern looks the same at any zoom and in the legend. */
const MESH = 9;
const DASHES = { road: [], track: [7, 6], hedge: [0.1, 5.5], wall: [], stream: [9, 6] };

/** Dots, stripes, a cross-hatch and a close one. They are ruled from the map's origin, so that all parts of it meet. */
function pattern(grade: Wash['grade'], { left, top, right, bottom }: Bounds, ink: string, pixel: number): Shape {
  const mesh = MESH * pixel * (grade === 4 ? 0.7 : grade === 1 ? 1 : 1.25);
  const ruled = (from: number, to: number) => {
    const first = Math.floor(from / mesh);
    return times(Math.max(0, Math.ceil(to / mesh) - first + 1), (index) => (first + index) * mesh);
  };
  if (grade === 1) {
    const start = Math.floor(left / mesh) * mesh;
    const rows = penOf(ruled(top, bottom), (pen, y) => pen.trace(start, y, right, y));
    return rows.shape({ stroke: ink, width: 2.3 * pixel, dash: [0, mesh], alpha: 0.7 });
  }
  const lines = penOf(ruled(left + top, right + bottom), (pen, sum) => pen.trace(sum - top, top, sum - bottom, bottom));
  if (grade > 2) for (const gap of ruled(left - bottom, right - top)) lines.trace(gap + top, top, gap + bottom, bottom);
  return lines.shape({ stroke: ink, width: 1.2 * pixel, alpha: 0.55 });
}

const filled = (area: Pen, within: Bounds, { grade }: Wash, ink: string, pixel: number): Shape[] => [
  area.shape({ fill: ink, alpha: 0.06 + 0.04 * grade }),
  clipped([pattern(grade, intersection(area.bounds, within), ink, pixel)], area),
  area.shape({ stroke: ink, width: 1.8 * pixel, alpha: 0.9 }),
];

const stroked = (course: Pen, line: keyof typeof DASHES, ink: string, pixel: number): Shape[] => [
  course.shape({ stroke: PAPER, width: 6.5 * pixel, alpha: 0.9 }),
  course.shape({ stroke: ink, width: 3.6 * pixel, dash: DASHES[line].map((length) => length * pixel) }),
];

function tagged(tag: string, at: Point, ink: string, pixel: number): Shape[] {
  const disc = new Pen().circle(at, 8 * pixel);
  return [
    disc.shape({ fill: PAPER, stroke: darker(ink, 0.2), width: 1.6 * pixel }),
    text(tag, at, { font: 'figure', size: 12 * pixel, fill: INK }),
  ];
}

function courseOf(board: Board, lattice: Lattice, sites: readonly Site[], line: NonNullable<Wash['line']>): Pen {
  if (ROADS.some((kind) => kind === line)) {
    const lanes = new Lanes(board, lattice);
    const ofKind = sites.flatMap((site) => lanes.through(site)).filter(({ kind }) => kind === line);
    return penOf(ofKind, (pen, { points }) => pen.line(...points));
  }
  return penOf(sites, (pen, site) => {
    for (const direction of DIRECTIONS.slice(0, 3)) {
      if (board.ground.edges.get(site.hex * 6 + direction) === line)
        pen.line(lattice.bend(site, direction), lattice.bend(site, direction + 1));
    }
  });
}

/** Right only inside the region, at the cost of the region alone. `scale` is in CSS pixels to a map unit. */
export function drawTracing(
  board: Board,
  { kind, shades }: Tracing,
  colours: Pair<string>,
  region: Bounds,
  scale: number,
): Shape[] {
  const pixel = 1 / scale;
  const lattice = new Lattice(board);
  const sites = lattice.within(grown(region, 3 * HEX_RADIUS)).filter(({ hex }) => hex !== NOWHERE);
  const near = new Set(sites.map(({ hex }) => board.spaceOf(hex)));
  const areas = shades.flatMap((shade) => {
    const spaces = shade.spaces.filter((space) => near.has(space));
    const area = outlineOf(board, spaces, 1.2 * pixel);
    return spaces.length > 0 ? filled(area, region, shade, inkFor(kind, shade, colours), pixel) : [];
  });
  const lines = shades.flatMap(({ line }) =>
    line ? stroked(courseOf(board, lattice, sites, line), line, INKS[kind], pixel) : [],
  );
  return inked([...areas, ...lines]);
}

/** They go over the counters, at the top edge of one that stands in the middle. */
export function drawTags(
  board: Board,
  { kind, shades }: Tracing,
  colours: Pair<string>,
  region: Bounds,
  scale: number,
) {
  const near = grown(region, 4 * HEX_RADIUS);
  const tagsIn = new Map<Space, number>();
  return shades.flatMap((shade) =>
    shade.spaces.flatMap((space) => {
      if (!shade.tag || !contains(near, board.grid.centre(space))) return [];
      const earlier = tagsIn.get(space) ?? 0;
      tagsIn.set(space, earlier + 1);
      const at = shift(
        heartOf(board, space),
        (earlier * 17) / scale,
        -HEX_RADIUS * (board.scale === 'zones' ? 1.1 : 0.5),
      );
      return tagged(shade.tag, at, inkFor(kind, shade, colours), 1 / scale);
    }),
  );
}

/** In CSS pixels. */
export const SWATCH: Bounds = { left: -15, top: -10, right: 15, bottom: 10 };

/** A shade as its legend shows it. */
export function drawSwatch(kind: OverlayKind, shade: Wash, colours: Pair<string>): Shape[] {
  const ink = inkFor(kind, shade, colours);
  if (shade.line) return stroked(new Pen().trace(-11, 0, 11, 0), shade.line, ink, 1);
  return [
    ...filled(new Pen().box(grown(SWATCH, -1), 3), SWATCH, shade, ink, 1),
    ...(shade.tag ? tagged(shade.tag, ORIGIN, ink, 1) : []),
  ];
}
