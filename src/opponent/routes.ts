import FlatQueue from 'flatqueue';
import { cached, item } from '../board/basics.ts';
import type { Board, Space } from '../board/board.ts';
import type { Obstacle } from '../board/pieces.ts';
import type { Position, Unit } from '../engine/position.ts';

/** Crossing what cannot be crossed costs this much, so that a unit with no route still comes as near as it can. */
const NO_WAY = 50;
/** The routes kept for one state of the ground hold at most this many entries together. */
const MOST_KEPT = 4_000_000;

const known = new WeakMap<readonly Obstacle[], WeakMap<Board, Map<string, Float32Array>>>();

/** For every space, how many moves a unit needs from there to the nearest of some spaces, going by the ground alone. */
export function routeTo(view: Position, unit: Unit, goal: readonly Space[]): (space: Space) => number {
  const boards = cached(known, view.obstacles, () => new WeakMap());
  const routes = cached(boards, view.board, () => new Map<string, Float32Array>());
  if (routes.size * view.board.grid.size > MOST_KEPT) routes.clear();
  const costs = cached(routes, `${view.ruleset.tactics.gait(unit)}|${goal}`, () => survey(view, unit, goal));
  return (space) => Math.min(item(costs, space), Number.MAX_SAFE_INTEGER);
}

function survey(view: Position, unit: Unit, goal: readonly Space[]): Float32Array {
  const { board, ruleset } = view;
  const costs = new Float32Array(board.grid.size).fill(Infinity);
  const queue = new FlatQueue<Space>();
  for (const space of goal) {
    costs[space] = 0;
    queue.push(space, 0);
  }
  for (let space = queue.pop(); space !== undefined; space = queue.pop()) {
    for (const link of board.links(space)) {
      const step = ruleset.tactics.travelCost(view, unit, { ...link, from: link.to, to: space });
      const cost = Math.fround(item(costs, space) + Math.min(step, NO_WAY));
      if (cost >= item(costs, link.to)) continue;
      costs[link.to] = cost;
      queue.push(link.to, cost);
    }
  }
  return costs;
}
