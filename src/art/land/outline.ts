import type { Board, Space } from '../../board/board.ts';
import { DIRECTIONS, type Point } from '../../board/grid.ts';
import { around, bearing, between, onCurve, polar, TURN, times } from '../drawing/geometry.ts';
import { type Pen, penOf } from '../drawing/pen.ts';
import { jitter } from '../drawing/scatter.ts';
import { HEX_WIDTH, Lattice, type Site } from './lattice.ts';

interface Hexside {
  readonly site: Site;
  readonly direction: number;
}

/** How much of a hexside is rounded off where three spaces meet. */
const JUNCTION = 0.3;

/** The hexsides around a set of sites, in loops that keep the set on their right. */
function rims(lattice: Lattice, sites: readonly Site[]): Hexside[][] {
  const walked = new Map(sites.map((site) => [site, 0]));
  const isWalked = ({ site, direction }: Hexside) => ((walked.get(site) ?? 0) & (1 << direction)) !== 0;
  const loops: Hexside[][] = [];
  for (const start of sites) {
    for (const first of DIRECTIONS) {
      if (walked.has(lattice.beside(start, first))) continue;
      const loop: Hexside[] = [];
      for (let side: Hexside = { site: start, direction: first }; !isWalked(side); ) {
        const { site, direction }: Hexside = side;
        loop.push(side);
        walked.set(site, (walked.get(site) ?? 0) | (1 << direction));
        const ahead = lattice.beside(site, direction + 1);
        side = walked.has(ahead)
          ? { site: ahead, direction: (direction + 5) % 6 }
          : { site, direction: (direction + 1) % 6 };
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

/** Loops that pull a curve along the borders of a set of sites, `inset` inside them. */
export function borders(lattice: Lattice, sites: readonly Site[], inset = 0): Point[][] {
  return rims(lattice, sites).map((loop) => {
    const corners = loop.map(({ site, direction }, index) => {
      const inward = (point: Point, side: number) => polar(point, lattice.angle(side), -inset / 1.5);
      const bend = lattice.bend(site, direction);
      return { ...bend, ...inward(inward(bend, direction), around(loop, index - 1).direction) };
    });
    return corners.flatMap((corner, index) => {
      const toward = (step: number) => between(corner, around(corners, index + step), JUNCTION);
      return corner.eased ? [corner] : [toward(-1), corner, toward(1)];
    });
  });
}

/** The border around some spaces. */
export function outlineOf(board: Board, spaces: readonly Space[], inset = 0): Pen {
  const lattice = new Lattice(board);
  const sites = spaces.flatMap((space) => board.hexesOf(space).map((hex) => lattice.of(hex)));
  return loopsPen(borders(lattice, sites, inset));
}

/**
 * Loops that pull a natural curve around a set of sites, `spread` outside their hexes. Each point depends only on the
 * hexes next to it, so that parts of a map drawn apart meet exactly.
 */
export function shores(lattice: Lattice, sites: readonly Site[], spread = 0): Point[][] {
  return rims(lattice, sites).map((loop) => {
    const points = loop.map(({ site, direction }) => {
      const angle = lattice.angle(direction);
      return polar(jitter(polar(site, angle, HEX_WIDTH / 2), 6), angle, spread + 3);
    });
    return points.map((point, index) =>
      between(point, between(around(points, index - 1), around(points, index + 1)), 0.3),
    );
  });
}

export const loopsPen = (loops: readonly Point[][]): Pen => penOf(loops, (pen, loop) => pen.loop(loop));

export interface Step extends Point {
  readonly outward: number;
}

/** Points along shores, so many to a hexside. */
export function stepsAlong(loops: readonly Point[][], each: number): Step[] {
  return loops.flatMap((loop) =>
    loop.flatMap((pull, index) => {
      const [from, to] = [between(around(loop, index - 1), pull), between(pull, around(loop, index + 1))];
      return times(each, (step) => ({
        ...onCurve(from, pull, to, step / each),
        outward: bearing(between(from, pull, step / each), between(pull, to, step / each)) - TURN / 4,
      }));
    }),
  );
}
