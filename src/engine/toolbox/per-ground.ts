import { cached, oncePer } from '../../board/basics.ts';
import type { Obstacle } from '../../board/pieces.ts';
import type { Position } from '../position.ts';

type Ground = Pick<Position, 'board' | 'tables' | 'obstacles'>;

const MOST_KEPT = 48;

const nameOf = oncePer((obstacles: readonly Obstacle[]) =>
  obstacles.map(({ kind, hex, side, secret }) => `${kind} ${hex} ${side} ${secret}`).join(),
);

/**
 * Works something out once for each state of the ground. A search meets the same wreck in playout after playout, so
 * lists of obstacles are told apart by what they hold, and those met lately are kept.
 */
export function oncePerGround<G extends Ground, V>(compute: (ground: G) => V): (ground: G) => V {
  const shelves = oncePer((_: Ground['board']) => oncePer((_: Ground['tables']) => new Map<string, V>()));
  let last: (Ground & { value: V }) | undefined;
  const recall = (ground: G) => {
    const { board, tables, obstacles } = ground;
    const [shelf, name] = [shelves(board)(tables), nameOf(obstacles)];
    const value = cached(shelf, name, () => compute(ground));
    shelf.delete(name);
    shelf.set(name, value);
    if (shelf.size > MOST_KEPT) shelf.delete(shelf.keys().next().value ?? '');
    last = { board, tables, obstacles, value };
    return value;
  };
  return (ground) =>
    last?.obstacles === ground.obstacles && last.board === ground.board && last.tables === ground.tables
      ? last.value
      : recall(ground);
}
