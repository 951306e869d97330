import { item } from './basics.ts';
import { Board, type Space } from './board.ts';
import { Grid, type Hex, type Point } from './grid.ts';

/** A quarter turn clockwise makes columns of the rows, and so flat hexes of pointy ones. */
function quartered({ layout: { columns, rows, orientation, shifted } }: Grid): Grid {
  const swaps = orientation === 'flat' || rows % 2 === 0;
  return Grid.of({
    columns: rows,
    rows: columns,
    orientation: orientation === 'flat' ? 'pointy' : 'flat',
    shifted: (shifted === 'odd') === swaps ? 'even' : 'odd',
  });
}

function rotated(point: Point, quarters: number): Point {
  return quarters === 0 ? point : rotated({ x: -point.y, y: point.x }, quarters - 1);
}

/** A board as it is seen from another side of the table. It is a board of its own, so all that is drawn on it stands upright. */
export class Turning {
  readonly board: Board;
  private readonly hexes: Hex[];

  /** `quarters` are clockwise, from 0 to 3. */
  constructor(
    private readonly original: Board,
    readonly quarters: number,
  ) {
    const { ground } = original;
    let { grid } = ground;
    this.hexes = ground.cells.map((_, hex) => hex);
    for (let made = 0; made < quarters; made++) {
      const [from, to] = [grid, quartered(grid)];
      this.hexes = this.hexes.map((hex) => to.at(from.layout.rows - 1 - from.row(hex), from.column(hex)));
      grid = to;
    }
    this.board = quarters === 0 ? original : this.laidOn(grid);
  }

  hex(hex: Hex): Hex {
    return item(this.hexes, hex);
  }

  space(space: Space): Space {
    return this.board.spaceOf(this.hex(space));
  }

  point({ x, y }: Point): Point {
    const [from, to] = [this.original.grid.centre(0), this.board.grid.centre(this.hex(0))];
    const offset = rotated({ x: x - from.x, y: y - from.y }, this.quarters);
    return { x: to.x + offset.x, y: to.y + offset.y };
  }

  degrees(bearing: number): number {
    return (bearing + 90 * this.quarters) % 360;
  }

  private laidOn(grid: Grid): Board {
    const { ground, scale } = this.original;
    const all = (hexes: readonly Hex[]) => hexes.map((hex) => this.hex(hex));
    const named = (places: typeof ground.zones) => new Map([...places].map(([key, hexes]) => [key, all(hexes)]));
    const [cells, elevation] = [[...ground.cells], ground.elevation.slice()];
    for (const [from, to] of this.hexes.entries()) {
      cells[to] = ground.cells[from] ?? null;
      elevation[to] = ground.elevation[from] ?? 0;
    }
    // Flat hexes number their sides from 30 degrees further round than pointy ones.
    const sixths = (3 * this.quarters + isFlat(ground.grid) - isFlat(grid)) / 2;
    const hexside = (side: number) => this.hex(Math.floor(side / 6)) * 6 + ((side + sixths) % 6);
    return new Board(
      {
        ...{ grid, cells, elevation, scenery: ground.scenery },
        zones: named(ground.zones),
        areas: named(ground.areas),
        names: ground.names.map(({ text, hexes }) => ({ text, hexes: all(hexes) })),
        roads: ground.roads.map(({ kind, path }) => ({ kind, path: all(path) })),
        edges: new Map([...ground.edges].map(([side, kind]) => [hexside(side), kind])),
      },
      scale,
    );
  }
}

const isFlat = ({ layout }: Grid) => Number(layout.orientation === 'flat');
