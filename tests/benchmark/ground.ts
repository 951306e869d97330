import { deepStrictEqual } from 'node:assert';
import { Direction, defineHex, Grid as Honeycomb, line, Orientation, rectangle } from 'honeycomb-grid';
import { Grid, NOWHERE } from '../../src/board/grid.ts';
import { reach } from '../../src/board/reach.ts';
import { trace } from '../../src/board/trace.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { ratesOf } from './timing.ts';

// Reach and sight over the same ground, by the board's own searches and by honeycomb-grid's objects. No answer is kept.

const [COLUMNS, ROWS, POINTS, RANGE] = [60, 40, 8, 20];
const BATCH = 200;

const grid = new Grid({ columns: COLUMNS, rows: ROWS, orientation: 'flat', shifted: 'odd' });
/** One hex in twenty is a wood, which costs 3 and blocks sight, and three are rough, which cost 2. */
const costs = Uint8Array.from({ length: grid.size }, (_, hex) => [3, 2, 2, 2][stir(hex) % 20] ?? 1);
const isWood = (hex) => costs[hex] === 3;

const honeycomb = new Honeycomb(
  defineHex({ orientation: Orientation.FLAT, offset: -1 }),
  rectangle({ width: COLUMNS, height: ROWS }),
);
for (const tile of honeycomb) tile.cost = costs[grid.at(tile.col, tile.row)];
const tiles = Array.from(costs, (_, hex) => honeycomb.getHex({ col: grid.column(hex), row: grid.row(hex) }));
const SIDES = [Direction.N, Direction.NE, Direction.SE, Direction.S, Direction.SW, Direction.NW];

const reachOf = {
  board: (hex) =>
    reach({ space: hex, key: hex, cost: 0, previous: null }, (previous, offer) => {
      for (let direction = 0; direction < 6; direction++) {
        const space = grid.neighbour(previous.space, direction);
        const cost = space === NOWHERE ? Infinity : previous.cost + costs[space];
        if (cost <= POINTS) offer({ space, key: space, cost, previous });
      }
    }).length,
  honeycomb(hex) {
    const [least, byCost] = [new Map([[tiles[hex], 0]]), Array.from({ length: POINTS + 1 }, () => [])];
    byCost[0].push(tiles[hex]);
    for (const [paid, waiting] of byCost.entries()) {
      for (const tile of waiting.filter((one) => least.get(one) === paid)) {
        for (const side of SIDES) {
          const next = honeycomb.neighborOf(tile, side, { allowOutside: false });
          if (!next || paid + next.cost >= (least.get(next) ?? POINTS + 1)) continue;
          least.set(next, paid + next.cost);
          byCost[paid + next.cost].push(next);
        }
      }
    }
    return least.size;
  },
};

const sightOf = {
  board: ([from, to]) => trace(grid, from, to, isWood).length > 0,
  honeycomb: ([from, to]) =>
    honeycomb
      .traverse(line({ start: tiles[from], stop: tiles[to] }))
      .toArray()
      .slice(1, -1)
      .every(({ cost }) => cost !== 3),
};

const starts = Array.from({ length: BATCH }, (_, index) => stir(1, index) % grid.size);
const pairs = Array.from({ length: 20 * BATCH }, (_, index) =>
  [2, 3].map((end) => stir(end, index) % grid.size),
).filter(([from, to]) => grid.distance(from, to) <= RANGE);

export function reaches({ by }) {
  deepStrictEqual(starts.map(reachOf.board), starts.map(reachOf.honeycomb));
  return ratesOf(() => ({ searches: starts.map(reachOf[by]).length }), 500);
}

/** The two differ along hexsides, where honeycomb-grid picks one side, so their answers are not compared. */
export const sights = ({ by }) => ratesOf(() => ({ lines: pairs.map(sightOf[by]).length }), 500);
