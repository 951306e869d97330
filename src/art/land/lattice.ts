import { cached, item } from '../../board/basics.ts';
import type { Board } from '../../board/board.ts';
import { DIRECTIONS, type Grid, HEX_RADIUS, type Hex, NOWHERE, type Point, STEPS } from '../../board/grid.ts';
import { type Bounds, between, clamp, polar, TURN } from '../drawing/geometry.ts';

/** From side to opposite side. */
export const HEX_WIDTH = Math.sqrt(3) * HEX_RADIUS;
const PITCH = 1.5 * HEX_RADIUS;
/** The art runs on for this many hexes past the edge of the grid. */
const BLEED = 3;
/** How far a bend in a zone's border is drawn in, as a share of the way to the hex that it goes round. */
const EASING = 0.17;

/** The centre of a hex, which may lie past the edge of the grid. */
export interface Site extends Readonly<Point> {
  readonly q: number;
  readonly r: number;
  /** NOWHERE past the edge. */
  readonly hex: Hex;
  /** The hex itself, or the one on the edge whose ground it continues. */
  readonly nearest: Hex;
}

/** A grid carried on past its edges, so that rivers and woods run off the sheet. It makes each site once. */
export class Lattice {
  private readonly sites = new Map<number, Site>();
  private readonly grid: Grid;
  private readonly flat: boolean;

  constructor(private readonly board: Board) {
    this.grid = board.grid;
    this.flat = board.grid.layout.orientation === 'flat';
  }

  of(hex: Hex): Site {
    return this.at(item(this.grid.q, hex), item(this.grid.r, hex));
  }

  beside({ q, r }: Site, direction: number): Site {
    const step = item(STEPS, direction % 6);
    return this.at(q + step.q, r + step.r);
  }

  neighbours(site: Site): Site[] {
    return DIRECTIONS.map((direction) => this.beside(site, direction));
  }

  angle(direction: number): number {
    return ((direction + (this.flat ? 0.5 : 0)) * TURN) / 6;
  }

  /** Numbered as the grid's are. */
  corner(site: Site, corner: number): Point {
    return polar(site, this.angle(corner - 0.5), HEX_RADIUS);
  }

  /** A corner as borders pass it. Where just two zones meet, it is `eased`, to soften the zigzag of their border. */
  bend(site: Site, corner: number): Point & { eased: boolean } {
    const point = this.corner(site, corner);
    const meeting = [site, this.beside(site, corner + 5), this.beside(site, corner)];
    const spaces = meeting.map(({ hex }) => this.board.spaceOf(hex));
    const [odd, another] = meeting.filter((_, at) => spaces.filter((space) => space === spaces[at]).length === 1);
    const eased = this.board.scale === 'zones' && odd !== undefined && another === undefined;
    return { ...(eased ? between(point, odd, EASING) : point), eased };
  }

  /** Every site whose centre is in the bounds, and a few more, row by row. */
  within({ left, top, right, bottom }: Bounds): Site[] {
    const { columns, rows } = this.grid.layout;
    const [across, down] = this.flat ? [PITCH, HEX_WIDTH] : [HEX_WIDTH, PITCH];
    const [lastColumn, lastRow] = [
      Math.min(columns - 1 + BLEED, right / across + 0.5),
      Math.min(rows - 1 + BLEED, bottom / down + 0.5),
    ];
    const found: Site[] = [];
    for (let row = Math.max(-BLEED, Math.round(top / down)); row <= lastRow; row++) {
      for (let column = Math.max(-BLEED, Math.round(left / across)); column <= lastColumn; column++) {
        found.push(this.flat ? this.at(column, row - this.skew(column)) : this.at(column - this.skew(row), row));
      }
    }
    return found;
  }

  private skew(line: number): number {
    return (line + (this.grid.layout.shifted === 'odd' ? 0 : 1)) >> 1;
  }

  private at(q: number, r: number): Site {
    return cached(this.sites, q * 4096 + r, () => {
      const { grid, flat } = this;
      const [column, row] = flat ? [q, r + this.skew(q)] : [q + this.skew(r), r];
      const [x, y] = flat ? [q * PITCH, (r + q / 2) * HEX_WIDTH] : [(q + r / 2) * HEX_WIDTH, r * PITCH];
      const nearest = grid.at(clamp(column, 0, grid.layout.columns - 1), clamp(row, 0, grid.layout.rows - 1));
      return { q, r, x, y, nearest, hex: grid.at(column, row) === nearest ? nearest : NOWHERE };
    });
  }
}
