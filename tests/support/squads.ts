import { choiceOf } from '../../src/engine/course.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { range } from './battles.ts';
import { HexGame, type Place, plain, rowOf } from './hex-game.ts';
import { type Sketch, scenarioOf } from './sketch.ts';

const DECLINING = ['end', 'hold', 'wait', 'keep'];

class Game extends HexGame {
  get phase(): string {
    const { side, phase } = this.position.state;
    return `${['blue', 'red'][side]} ${phase}`;
  }

  /** `good`, `broken` or `desperate`; or its fate, if it has left the map. */
  state(key: string): string {
    const { fate, broken, desperate } = this.unit(key);
    return fate !== 'present' ? fate : !broken ? 'good' : desperate ? 'desperate' : 'broken';
  }

  get prompt() {
    const { decision } = this.match;
    return choiceOf(decision).prompt(decision.view, decision.step);
  }

  decline(): this {
    return this.act(DECLINING.find((verb) => this.verbs.includes(verb)));
  }

  /** Declines everything until a phase, such as "red prep", has a question or a roll. Blue's, if no side is named. */
  until(phase: string, turn = this.position.turn): this {
    const wanted = phase.includes(' ') ? phase : `blue ${phase}`;
    while (this.phase !== wanted || this.position.turn < turn) this.decline();
    return this;
  }

  /** Lets riders and wagons go by. */
  hold(): this {
    while (this.due.endsWith('intercept')) this.act('hold');
    return this;
  }

  /** Holds fire until the unit is in a hex, and then fires with the group in hand. */
  fireOnIn(unit: string, place: Place): this {
    while (this.unit(unit).at !== this.hex(place)) this.act('hold');
    return this.act('open-fire');
  }

  override move(unit: string, to: Place): this {
    return super.move.call(this.until('movement'), unit, to);
  }

  fire(unit: string, target: string, trail?: Place): this {
    return this.select(unit).act(trail === undefined ? 'fire' : 'catch', { target, to: trail });
  }

  charge(unit: string, to: Place, from = 'west'): this {
    return this.until('movement').select(unit).act('charge', { to, from });
  }

  /** Throws two dice for each total. */
  total(...totals: number[]): this {
    for (const total of totals) this.roll(Math.ceil(total / 2), Math.floor(total / 2));
    return this;
  }

  /** The column of the roll on the fire table that is due. */
  get column(): number {
    return Number(this.match.wanted.roll.tells(7).column);
  }

  /** The furthest column of the first row that a unit's stack can move to. */
  reachOf(unit: string): number {
    return Math.max(...this.until('movement').select(unit).destinations());
  }
}

/** By default on one row of 30 open hexes. */
export const battleOf = (sketch: Sketch) => scenarioOf({ ruleset: 'squads', ground: plain(30), ...sketch });

export const start = (sketch: Sketch): Game => new Game(battleOf(sketch));

export const row = rowOf(30);

export const leader = (at: Place, leadership = 0, more = {}) => ({
  at,
  type: 'leader',
  morale: 8,
  leadership,
  ...more,
});
export const riders = (at: Place, more = {}) => ({ at, horses: 'ridden', ...more });
/** An enemy who is out of everyone's way. */
export const FAR_OFF = { foe: { at: 29, range: 1 } };

const GROUNDS = [
  ...new Array(12).fill('open'),
  ...'field field hill wood building gully water open+trench open+wire'.split(' '),
];
const KINDS = [
  ...[
    {},
    { weapons: ['heavy'] },
    { type: 'half', broken: true },
    { type: 'leader', leadership: 1 },
    { horses: 'held' },
  ],
  ...[{ horses: 'ridden' }, { horses: 'ridden' }, { type: 'wagon' }, { type: 'gun' }, { type: 'armour' }],
];

/** A random map of 12 by 6 hexes, and on each side three stacks of two. */
export function randomSketch(seed: number): Sketch {
  let drawn = 0;
  const pick = (list) => list[stir(seed, drawn++) % list.length];
  const ground = range(6).map(() =>
    range(12)
      .map((column) => ([1, 10].includes(column) ? 'open' : pick(GROUNDS)))
      .join(' '),
  );
  const force = (name, column) =>
    Object.fromEntries(
      range(6).map((index) => [name + index, { at: `${column},${index - (index % 2)}`, ...pick(KINDS) }]),
    );
  return { ground, turns: 3, blue: force('b', 1), red: force('r', 10) };
}
