import { stir } from '../../src/engine/dice/chance.ts';
import { range } from './battles.ts';
import { HexGame, type Place, plain } from './hex-game.ts';
import { type Force, type Sketch, scenarioOf } from './sketch.ts';

class Game extends HexGame {
  /** A unit's status, with `+exhausted` if it is; or its fate, if it has left the map unrouted. */
  status(key: string): string {
    const { fate, status, exhausted } = this.unit(key);
    return fate === 'present' || status === 'routed' ? status + (exhausted ? '+exhausted' : '') : fate;
  }

  /** The hexes on offer, as labels in order. */
  places(verb = 'move'): string[] {
    return this.destinations(verb).map((hex) => this.position.board.grid.label(hex));
  }

  /** Throws for the initiative, if that is due, so that a side wins it. */
  initiative(side = 0): this {
    while (this.due === 'initiative') this.rollAll(side === 0 ? 6 : 1).rollAll(side === 0 ? 1 : 6);
    return this;
  }

  /** Tries a formation with these dice, after a pass by the other side if it is that side's go. */
  tries(leader: string, ...faces: number[]): this {
    const { side } = this.unit(leader);
    if (this.initiative(side).decision.side !== side) this.act('pass');
    this.act('activate', { unit: leader });
    for (const face of faces) this.roll(face);
    return this;
  }

  activate(leader: string): this {
    return this.tries(leader, 1);
  }

  /** Goes on from the marking of assaults, if that is being asked. */
  toMoves(): this {
    return this.due.endsWith('marking') ? this.act('go-on') : this;
  }

  override select(unit: string): this {
    this.toMoves();
    return super.select(unit);
  }

  /** Ends the moves, and fights any assaults in their usual order. */
  endMoves(): this {
    this.toMoves();
    if (this.due.endsWith('manoeuvre') && this.position.state.active !== null) this.act('end');
    return this.due.endsWith('assaults') ? this.act('fight-all') : this;
  }

  /** Everyone passes, and nobody moves, up to the next turn or a question of another kind. */
  endTurn(): this {
    const { turn } = this.initiative().position;
    while (this.position.turn === turn && /choose|manoeuvre|marking/.test(this.due))
      this.act(['pass', 'end', 'go-on'].find((verb) => this.verbs.includes(verb)));
    return this;
  }

  /** Throws two dice that add up to a total. */
  total(total: number): this {
    return this.roll(Math.ceil(total / 2), Math.floor(total / 2));
  }
}

/** By default on one row of 30 hexes, along which Blue faces east and Red west. */
export const battleOf = (sketch: Sketch) => scenarioOf({ ruleset: 'cohesion', ground: plain(30), ...sketch });

export const start = (sketch: Sketch): Game => new Game(battleOf(sketch));

/** Some units under a commander, who by default is called `boss`. */
export const formation = (at: Place, units: Force, commander: object = {}, key = 'boss'): Force => ({
  [key]: { at, type: 'commander', ...commander },
  ...Object.fromEntries(Object.entries(units).map(([id, unit]) => [id, { commander: key, ...unit }])),
});

/** Blue's `foot` at 10, activated under `boss` at 8, and Red's `foe` at 13. */
export const facing = (foot = {}, foe = {}, { blue, red, ...sketch }: Sketch = {}): Game =>
  start({
    blue: formation(8, { foot: { at: 10, ...foot }, ...blue }),
    red: { foe: { at: 13, ...foe }, ...red },
    ...sketch,
  }).activate('boss');

/** The same, but `foot` has marked an assault and gone in, `foe` has stood, and the assault's dice are due. */
export function assaulting(foot = {}, foe = {}, sketch: Sketch = {}, verb = 'assault'): Game {
  const game = facing(foot, foe, sketch).act(verb, { unit: 'foot', target: 'foe' }).select('foot');
  if (game.verbs.includes('close')) game.act('close', { target: 'foe', from: 'west' });
  while (/react|evade/.test(game.due)) game.act('stand');
  return game.endMoves();
}

const GROUNDS = [
  ...new Array(12).fill('open'),
  ...'hill open+1 wood vineyard building marsh water open+trench'.split(' '),
];
const KINDS = [{}, {}, { column: true }, { type: 'cavalry' }, { type: 'artillery' }, { status: 'disordered' }];

/** A random map of 12 by 8 hexes, and on each side a formation of five and a commander in chief. */
export function randomSketch(seed: number): Sketch {
  let drawn = 0;
  const pick = (list) => list[stir(seed, drawn++) % list.length];
  const hexes = range(96).map((hex) => `${hex % 12},${Math.floor(hex / 12)}`);
  const features = Object.fromEntries(hexes.map((hex) => [hex, pick(GROUNDS) + (hex.endsWith(',3') ? '+road' : '')]));
  const force = (prefix: string, column: number): Force => {
    const free = range(24).map((hex) => `${column + (hex % 4)},${1 + Math.floor(hex / 4)}`);
    const place = () => {
      const [at] = free.splice(stir(seed, drawn++) % free.length, 1);
      features[at] = 'open';
      return at;
    };
    const units = range(5).map((index) => [
      `${prefix}${index}`,
      { at: place(), cohesion: pick([7, 8, 9]), ...pick(KINDS) },
    ]);
    return {
      ...formation(place(), Object.fromEntries(units), { command: pick([2, 3, 4]) }, `${prefix}x`),
      [`${prefix}xx`]: { at: place(), type: 'chief' },
    };
  };
  const [blue, red] = [force('b', 1), force('r', 7)];
  return { ground: plain(12, 8, features), blue, red, turns: 6 };
}
