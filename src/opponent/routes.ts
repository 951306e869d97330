import FlatQueue from 'flatqueue';
import { cached, entry, item } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import type { Position, Unit } from '../engine/position.ts';
import { oncePerGround } from '../engine/toolbox/per-ground.ts';

/** Crossing what cannot be crossed costs this much, so that a unit with no route still comes as near as it can. */
const NO_WAY = 50;
/** The routes kept for one gait hold between so many entries together: enough, if it can be, for two goals a unit. */
const KEPT = { least: 1_000_000, most: 32_000_000 };

/** What is known of one state of the ground, for the units of one gait. */
interface Roadbook {
  /** For each space, the ways into it. */
  readonly approaches: ({ from: Space; cost: number }[] | undefined)[];
  /** By goal. */
  readonly routes: Map<string | Space, (space: Space) => number>;
}

const booksOf = oncePerGround((_: Position) => new Map<string | number, Roadbook>());
const nameOf = new WeakMap<readonly Space[], string>();

/** For every space, how many moves a unit needs from there to the nearest of some spaces, going by the ground alone. */
export function routeTo(view: Position, unit: Unit, goal: readonly Space[]): (space: Space) => number {
  const { size } = view.board.grid;
  const book = cached(booksOf(view), view.ruleset.tactics.gait(unit), () => ({
    approaches: new Array(size),
    routes: new Map(),
  }));
  const room = Math.min(KEPT.most, Math.max(KEPT.least, 2 * view.units.length * size));
  if (book.routes.size * size > room) book.routes.clear();
  const name = goal.length === 1 ? item(goal, 0) : cached(nameOf, goal, () => goal.join());
  return cached(book.routes, name, () => {
    const costs = survey(view, unit, book, goal);
    return (space) => Math.min(entry(costs, space), Number.MAX_SAFE_INTEGER);
  });
}

const approachesTo = (view: Position, unit: Unit, space: Space) =>
  view.board.links(space).map((link) => ({
    from: link.to,
    cost: Math.min(view.ruleset.tactics.travelCost(view, unit, { ...link, from: link.to, to: space }), NO_WAY),
  }));

function survey(view: Position, unit: Unit, { approaches }: Roadbook, goal: readonly Space[]): Float32Array {
  const costs = new Float32Array(view.board.grid.size).fill(Infinity);
  const queue = new FlatQueue<Space>();
  for (const space of goal) {
    costs[space] = 0;
    queue.push(space, 0);
  }
  for (let space = queue.pop(); space !== undefined; space = queue.pop()) {
    const ways = approaches[space] ?? approachesTo(view, unit, space);
    approaches[space] = ways;
    for (const way of ways) {
      const cost = Math.fround(entry(costs, space) + way.cost);
      if (cost >= entry(costs, way.from)) continue;
      costs[way.from] = cost;
      queue.push(way.from, cost);
    }
  }
  return costs;
}
