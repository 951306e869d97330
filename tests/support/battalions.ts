import { fileURLToPath } from 'node:url';
import { item } from '../../src/board/basics.ts';
import { cornerNames } from '../../src/board/facing.ts';
import { Grid, NOWHERE } from '../../src/board/grid.ts';
import { EDGES } from '../../src/board/map.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { orderOf } from '../../src/rules/battalions/brigade.ts';
import { COHESIONS, elementsOf } from '../../src/rules/battalions/unit.ts';
import { loadScenario } from '../../src/scenario/library.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { range } from './battles.ts';
import { HexGame, plain } from './hex-game.ts';
import { type Force, type Sketch, scenarioOf } from './sketch.ts';

export class Game extends HexGame {
  elements(key: string): number {
    return elementsOf(this.position.tables, this.unit(key));
  }

  /** The order that a unit acts under, such as "move" or "charge foe". */
  orderOf(key: string): string {
    const { kind, target } = orderOf(this.position, this.unit(key));
    return target ? `${kind} ${target}` : kind;
  }

  /** Gives each side's orders, such as `{ foot: 'charge foe' }`, and seals them. */
  orders(orders: Record<string, string> = {}): this {
    const { turn } = this.position;
    while (this.position.turn === turn && this.due.endsWith('giveOrders')) {
      for (const [unit, order] of Object.entries(orders)) {
        const [kind, target] = order.split(' ');
        if (this.unit(unit).side === this.decision.side) this.act(`order-${kind}`, { unit, target });
      }
      this.act('seal');
    }
    return this;
  }

  /** Seals the orders if they are due, and lets Red win the initiative, so that Blue moves first. */
  toMoves(): this {
    this.orders();
    if (this.due !== 'initiative') throw new Error(`The moves are not next, but ${this.due}`);
    return this.roll(1).roll(6);
  }

  /** Goes on from the orders or the moves, with no more moves by either side. */
  toFire(): this {
    if (!this.due.endsWith('manoeuvre')) this.toMoves();
    while (this.due.endsWith('manoeuvre')) this.act('end');
    return this;
  }

  /** The same, with no more fire either. */
  toRecovery(): this {
    if (!this.due.endsWith('aim')) this.toFire();
    while (this.due.endsWith('aim')) this.act('cease');
    return this;
  }
}

/** By default on one row of 40 hexes, along which Blue faces east and Red west. */
export const battleOf = (sketch: Sketch): Scenario =>
  scenarioOf({ ruleset: 'battalions', ground: plain(40), ...sketch });

export const start = (sketch: Sketch): Game => new Game(battleOf(sketch));

export const example = (name: string): Game =>
  new Game(loadScenario(fileURLToPath(new URL(`../../maps/battalions/examples/${name}.json`, import.meta.url))));

/** Blue's `foot`, an assault column at 10, has the order to charge Red's `foe`, a line at 15. The orders are sealed. */
export function charging(foot: object = {}, foe: object = {}, { blue, red, ...sketch }: Sketch = {}): Game {
  return start({
    blue: { foot: { at: 10, formation: 'column', order: 'charge', target: 'foe', ...foot }, ...blue },
    red: { foe: { at: 15, ...foe }, ...red },
    ...sketch,
  }).orders();
}

/** The same, up to the first roll of the impact. The target fails its test, if it takes one, and its fire is feeble. */
export function atImpact(foot: object = {}, foe: object = {}, sketch: Sketch = {}): Game {
  const game = charging(foot, { hasFired: true, ...foe }, sketch);
  while (game.due.endsWith('declare')) game.act('charge');
  while (/^(nerve|fire)/.test(game.due)) game.rollAll(1);
  return game;
}

const GROUNDS = [...new Array(14).fill('open'), ...'hill wood wood vineyard forest marsh water open+wire'.split(' ')];
const KINDS = [
  { formation: 'line' },
  { formation: 'column' },
  { formation: 'column', light: true },
  { formation: 'march' },
  { formation: 'square' },
  { type: 'cavalry' },
  { type: 'cavalry', formation: 'march' },
  { type: 'artillery', formation: 'march' },
  { type: 'artillery' },
];

/** A random map of 12 by 8 hexes, and on each side a brigade of four under Move, `b0` to `b3` and `r0` to `r3`. */
export function randomSketch(seed: number): Sketch & { blue: Force; red: Force } {
  let drawn = 0;
  const draw = (count: number) => stir(seed, drawn++) % count;
  const pick = <T>(list: readonly T[]) => item(list, draw(list.length));
  const orientation = pick(['pointy', 'flat'] as const);
  const layout = { orientation, shifted: pick(['odd', 'even'] as const) };
  const grid = new Grid({ columns: 12, rows: 8, ...layout });
  const features = Object.fromEntries(range(grid.size).map((hex) => [grid.label(hex), pick(GROUNDS)]));
  const force = (prefix: string, column: number): Force => {
    const free = range(24).map((hex) => `${column + (hex % 4)},${1 + Math.floor(hex / 4)}`);
    const place = () => {
      const at = item(free.splice(draw(free.length), 1), 0);
      features[at] = 'open';
      return at;
    };
    const troops = range(4).map((index) => [
      `${prefix}${index}`,
      {
        at: place(),
        commander: `${prefix}x`,
        facing: pick(cornerNames(grid)),
        cohesion: pick(COHESIONS),
        ...pick(KINDS),
      },
    ]);
    return {
      ...Object.fromEntries(troops),
      [`${prefix}x`]: { at: place(), type: 'brigadier', order: 'move' },
      [`${prefix}xx`]: { at: place(), type: 'divisional' },
    };
  };
  const [blue, red] = [force('b', 0), force('r', 8)];
  const sides = (count: number) =>
    range(count).flatMap(() => {
      const hex = draw(grid.size);
      const next = grid.neighbour(hex, draw(6));
      return next === NOWHERE ? [] : [[hex, next].map((end) => grid.label(end))];
    });
  const roads = sides(40).map((ends) => ({ kind: 'road', path: ends.join(' ') }));
  const edges = [
    {
      kind: pick(EDGES),
      between: sides(20)
        .map((ends) => ends.join('/'))
        .join(' '),
    },
  ];
  return { ground: plain(12, 8, features), map: { ...layout, roads, edges }, blue, red };
}
