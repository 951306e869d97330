import { stir } from '../../src/engine/dice/chance.ts';
import { range } from './battles.ts';
import { HexGame, type Place, plain, rowOf } from './hex-game.ts';
import { type Sketch, scenarioOf } from './sketch.ts';

/** Faces of the D10: one that passes any test, and one that fails it without a fumble. */
export const [PASS, FAIL] = [1, 9];
/** Faces on the damage table. */
export const [OUT, WOUNDED, STUNNED, DOWN, UNHURT] = [0, 3, 6, 8, 9];

class Game extends HexGame {
  /** What the unit that is acting has left. */
  get points(): number | undefined {
    return this.position.state.go?.points;
  }

  /** What the roll that is due needs. */
  get needs(): number {
    return this.wanted.needs;
  }

  /** Its fate, if it has left the table; or all that ails it. */
  state(key: string): string {
    const unit = this.unit(key);
    const ills = [...['wounded', 'stunned', 'shaken'].filter((ill) => unit[ill]), ...unit.damage];
    return unit.fate !== 'present' ? unit.fate : ills.join(' ') || 'whole';
  }

  /** Takes a unit in hand, and acts with it. */
  do(unit: string, verb: string, details = {}): this {
    return this.select(unit).act(verb, details);
  }

  fire(unit: string, target: string, options = {}): this {
    return this.do(unit, 'fire', { target, with: 'weapon', rate: 1, aim: 0, ...options });
  }

  shell(unit: string, to: Place): this {
    return this.do(unit, 'shell', { to, with: 'weapon', rate: 1 });
  }

  /** Why a unit cannot fire one shot at another; null if it can. */
  barTo(unit: string, target: string, using = 'weapon'): string | null {
    return this.select(unit).refusal('fire', { target, with: using, rate: 1, aim: 0 });
  }

  /** One roll of one die for each face. */
  each(...faces: number[]): this {
    for (const face of faces) this.roll(face);
    return this;
  }

  /** Passes every roll that is due, and says what they were. */
  passAll(): string[] {
    const rolls: string[] = [];
    while (!this.match.decision && this.due !== 'the end') {
      rolls.push(this.due);
      this.rollAll(PASS);
    }
    return rolls;
  }

  /** Declines everything until Blue is to pick a unit in the next turn. */
  nextTurn(): this {
    const { turn } = this.position;
    while (this.match.decision && (this.position.turn === turn || this.due !== 'blue pick'))
      this.act(['hold', 'end', 'pass'].find((verb) => this.verbs.includes(verb)));
    return this;
  }

  /** The furthest column of the first row that a unit can reach with at most so many points. */
  reachOf(unit: string, points = 3): number {
    const { actions, view } = this.select(unit).decision;
    const moves = actions.filter(({ verb }) => verb === 'move' || verb === 'drive');
    const { caption } = this.position.ruleset.presenter;
    return Math.max(...moves.filter((action) => caption(view, action).cost <= points).map(({ to }) => to));
  }
}

/** An enemy who is out of everyone's way, and can do nothing. */
const FAR_OFF = { foe: { at: 44, weapon: 'none' } };
export const unarmed = (at: Place, more = {}) => ({ at, weapon: 'none', ...more });

/** By default on one row of 45 open hexes. */
export const battleOf = (sketch: Sketch) =>
  scenarioOf({ ruleset: 'skirmish', ground: plain(45), red: FAR_OFF, ...sketch });

export const start = (sketch: Sketch): Game => new Game(battleOf(sketch));

export const row = rowOf(45);

export const NIGHT = [{ id: 'night', when: { is: 'turn', from: 1 }, effects: { do: 'sight', range: 20 } }];

const GROUNDS = [
  ...new Array(12).fill('open'),
  ...'field field hill wood bw building marsh water open+trench open+wire open+mines'.split(' '),
];
const KINDS = [
  { grenades: 2 },
  { weapon: 'machine-gun', second: 'pistol' },
  { weapon: 'pistol', second: 'pistol', blade: 'sword', posture: 'mounted' },
  { weapon: 'bazooka', mines: 1 },
  { weapon: 'flame-thrower', hidden: true },
  { weapon: 'mortar', posture: 'prone' },
  { weapon: 'gun', second: 'carbine' },
  ...['jeep', 'truck', 'half-track', 'heavy-tank'].map((type) => ({ type })),
];

/** A random map of 12 by 6 hexes, and five units on each side. */
export function randomSketch(seed: number): Sketch {
  let drawn = 0;
  const pick = (list) => list[stir(seed, drawn++) % list.length];
  const ground = range(6).map(() =>
    range(12)
      .map((column) => ([1, 10].includes(column) ? 'open' : pick(GROUNDS)))
      .join(' '),
  );
  const force = (name, column) =>
    Object.fromEntries(range(5).map((index) => [name + index, { at: `${column},${index}`, ...pick(KINDS) }]));
  return { ground, turns: 3, blue: force('b', 1), red: force('r', 10) };
}
