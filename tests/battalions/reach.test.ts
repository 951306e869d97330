import { expect, it } from 'vitest';
import { cornerNames } from '../../src/board/facing.ts';
import { refusalOf } from '../../src/engine/course.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { openingRoute } from '../../src/rules/battalions/charge-route.ts';
import { type Game, randomSketch, start } from '../support/battalions.ts';
import { range } from '../support/battles.ts';

// Fault 5. The rules of movement are written out again here, and searched a turn and a step at a time.

const isStaff = ({ type }) => type === 'brigadier' || type === 'divisional';

function rulesFor({ position }: Game, unit) {
  const { board, obstacles, units } = position;
  const troops = units.filter((other) => !isStaff(other) && other !== unit);
  const mounted = unit.type === 'cavalry' || unit.type === 'artillery';
  const nearEnemy = (hex) => troops.some(({ side, at }) => side !== unit.side && board.distance(at, hex) <= 1);
  function stepCost(from, to) {
    const [link, terrain] = [board.link(from, to), board.terrain(to)];
    if (!link || terrain === 'water') return Infinity;
    if (link.road && (unit.formation === 'march' || isStaff(unit))) return 1;
    if (terrain === 'forest' || terrain === 'marsh') return mounted ? Infinity : 2;
    const rough = ['wood', 'vineyard'].includes(terrain) || obstacles.some(({ hex }) => hex === to);
    return rough || (link.edge && !link.road) ? 2 : 1;
  }
  /** The least cost of each hex and facing, numbered hex × 6 + facing. */
  function search(paces, mayStep) {
    const costs = new Map();
    const visit = (hex, facing, cost) => {
      if (cost > paces || costs.get(hex * 6 + facing) <= cost) return;
      costs.set(hex * 6 + facing, cost);
      queue.push([hex, facing, cost]);
    };
    const queue = [];
    visit(unit.at, isStaff(unit) ? 0 : cornerNames(board.grid).indexOf(unit.facing), 0);
    for (const [hex, facing, cost] of queue) {
      for (const turn of [1, 5]) visit(hex, (facing + turn) % 6, cost + (isStaff(unit) ? 0 : 1));
      for (const to of [facing, (facing + 5) % 6].map((way) => board.grid.neighbour(hex, way)))
        if (to >= 0 && mayStep(hex, to)) visit(to, facing, cost + stepCost(hex, to));
    }
    return costs;
  }
  const hasRoom = (hex) =>
    !units.some((other) => other.at === hex && (other.side === unit.side || !isStaff(other) || isStaff(unit)));
  return { troops, nearEnemy, stepCost, search, hasRoom };
}

const everyMover = (seeds: number, check: (game: Game, unit, seed: number) => void) => {
  for (const seed of range(seeds)) {
    const game = start(randomSketch(seed)).toMoves();
    for (const key of game.named('select')) check(game.select(key), game.unit(key), seed);
  }
};

it('the destinations listed are those that a search finds, and each is accepted by its path', () => {
  let count = 0;
  everyMover(15, (game, unit) => {
    const { nearEnemy, search, hasRoom } = rulesFor(game, unit);
    const reached = [...search(unit.paces, (_, to) => !nearEnemy(to)).keys()].map((state) => Math.floor(state / 6));
    expect(game.destinations()).toEqual([...new Set(reached)].filter(hasRoom).sort((a, b) => a - b));
    const moves = game.decision.actions.filter(({ verb }) => verb === 'move');
    expect(moves.filter((move) => refusalOf({ ...game.decision, actions: [{ ...move, path: [] }] }, move))).toEqual([]);
    count += moves.length;
  });
  expect(count).toBeGreaterThan(1000);
});

it('any other path is accepted exactly when it is legal', () => {
  const answers = [];
  everyMover(8, (game, unit, seed) => {
    const { grid } = game.position.board;
    const { nearEnemy, stepCost, hasRoom } = rulesFor(game, unit);
    for (const walk of range(20)) {
      const path = [];
      // The cost so far for each facing, with every way of turning tried.
      let costs = range(6).map((facing) =>
        facing === cornerNames(grid).indexOf(unit.facing) || isStaff(unit) ? 0 : Infinity,
      );
      for (const step of range(1 + (walk % 5))) {
        const [from, way] = [path.at(-1) ?? unit.at, stir(seed, unit.id * 1000 + walk * 10 + step) % 6];
        const to = grid.neighbour(from, way);
        if (to < 0) continue;
        const turns = (a, b) => (isStaff(unit) ? 0 : Math.min((a - b + 6) % 6, (b - a + 6) % 6));
        const turnedTo = (facing) => Math.min(...costs.map((cost, old) => cost + turns(old, facing)));
        costs = range(6).map((facing) =>
          [way, (way + 1) % 6].includes(facing) && !nearEnemy(to) ? turnedTo(facing) + stepCost(from, to) : Infinity,
        );
        path.push(to);
      }
      const to = path.at(-1) ?? unit.at;
      const legal = Math.min(...costs) <= unit.paces && hasRoom(to);
      expect(refusalOf(game.decision, { verb: 'move', unit: unit.id, to, path }) === null).toBe(legal);
      answers.push(legal);
    }
  });
  expect(Math.min(...[true, false].map((legal) => answers.filter((one) => one === legal).length))).toBeGreaterThan(100);
});

it('a charge costs what the cheapest way into contact does', () => {
  let count = 0;
  for (const seed of range(25)) {
    const game = start(randomSketch(seed));
    const { board, units } = game.position;
    for (const unit of units.filter((one) => !isStaff(one))) {
      const { troops, nearEnemy, stepCost, search } = rulesFor(game, unit);
      const mayStep = (from, to) => !troops.some(({ at }) => at === to) && (from === unit.at || !nearEnemy(from));
      const routes = troops.flatMap((target) => {
        const route = target.side !== unit.side && openingRoute(game.position, unit, target);
        return route ? [{ target, route }] : [];
      });
      const costs = routes.length > 0 ? [...search(24, mayStep)] : [];
      for (const { target, route } of routes) {
        const strikes = costs.filter(([state]) => {
          const [hex, facing] = [Math.floor(state / 6), state % 6];
          const way = board.grid.directionTo(hex, target.at);
          return way >= 0 && [way, (way + 1) % 6].includes(facing) && stepCost(hex, target.at) < Infinity;
        });
        expect(route.cost).toBe(Math.min(...strikes.map(([, cost]) => cost)));
        count++;
      }
    }
  }
  expect(count).toBeGreaterThan(30);
});
