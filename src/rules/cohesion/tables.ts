import type { EdgeKind, ObstacleKind, Terrain } from '../../board/map.ts';
import { cellsOf, type Figure } from '../../engine/figures.ts';

/** What a table does to a unit: nothing, a cohesion check at +0, +1 or +2, or so many levels lost outright. */
export const CODES = ['none', 'cc', 'cc1', 'cc2', 'one', 'two'] as const;
export type Code = (typeof CODES)[number];

const OUTCOMES = ['defenderWins', 'uncertain', 'draw', 'attackerWins'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const one = cellsOf({ from: 1, to: 1 });
const two = cellsOf({ from: 2, to: 2 });
const upToTwo = cellsOf({ from: 1, to: 2 });
const few = cellsOf({ from: 1, to: 6 });
const extra = cellsOf({ from: 0, to: 4 });
const shift = cellsOf({ from: -6, to: 6 });
const face = cellsOf({ from: 1, to: 7 });
const total = cellsOf({ from: 1, to: 20 });
const hexes = cellsOf({ from: 1, to: 20 });
const share = cellsOf({ from: 1, to: 100 });
const code = cellsOf<Code>(CODES);
const outcome = cellsOf<Outcome>(OUTCOMES);
const sight = cellsOf<'clear' | 'blocks'>(['clear', 'blocks']);

/** An obstacle's or a hexside's cost is added to the terrain's. Of their covers, the best counts. */
export interface GroundRow {
  cost: Figure;
  cover: Figure;
}

const ground = (cost: number, cover = 0, blocks = false) => ({
  cost: few.house(cost),
  cover: extra.house(cover),
  sight: sight.house(blocks ? 'blocks' : 'clear'),
});
const feature = (cost: number, cover = 0) => ({ cost: extra.house(cost), cover: extra.house(cover) });
const results = (attacker: Code, defender: Code, verdict: Outcome) => ({
  attacker: code.house(attacker),
  defender: code.house(defender),
  outcome: outcome.house(verdict),
});

/** Every figure of the game, with its origin. */
export const TABLES = {
  dice: {
    check: two.inferred(2),
    initiative: two.inferred(2),
    activation: one.printed(1),
    personal: one.printed(1),
    fire: two.house(2),
    assault: two.house(2),
  },

  /** Added to a unit's cohesion value. */
  status: {
    good: shift.printed(0),
    shaken: shift.printed(-1),
    disordered: shift.printed(-2),
    disorganised: shift.printed(-3),
  },
  /** The least that a check must be failed by, to lose so many levels. */
  failure: { one: total.printed(1), two: total.printed(3), three: total.printed(5) },
  check: {
    cc1: shift.printed(1),
    cc2: shift.printed(2),
    column: shift.printed(2),
    charged: shift.printed(2),
    exhausted: shift.printed(2),
    /** For each point of a movement allowance, in a withdrawal. */
    enemyPace: shift.printed(1),
    ownPace: shift.printed(-1),
  },

  command: {
    range: hexes.house(4),
    chiefRange: hexes.house(6),
    /** The command value of a unit that has no commander. */
    alone: few.house(2),
    passes: few.inferred(3),
  },
  activation: { marker: shift.printed(-1), personal: face.printed(6) },
  personal: {
    /** The least totals for these results. */
    defence: face.printed(2),
    attack: face.printed(6),
    retreatBy: few.printed(2),
    assaults: few.printed(2),
    advanceBy: few.printed(2),
  },
  morale: { high: shift.house(1), low: shift.house(-1), broken: shift.house(-2) },
  /** The least share of a formation that must have routed, in per cent. */
  routedFor: { low: share.house(33), broken: share.house(50) },

  allowance: { infantry: hexes.house(5), cavalry: hexes.house(8), artillery: hexes.house(4), staff: hexes.house(8) },
  move: {
    uphill: extra.house(1),
    turn: extra.house(1),
    column: extra.house(1),
    /** The hexes of road that a point pays for, in march column. */
    road: upToTwo.house(2),
    stack: upToTwo.house(2),
    retreat: few.house(2),
    hill: extra.house(1),
  },

  range: {
    infantry: hexes.house(1),
    artillery: hexes.house(5),
    /** The furthest at which guns are at close range, and the furthest that is not long. */
    close: hexes.house(1),
    effective: hexes.house(3),
    leastCharge: hexes.house(2),
    mostCharge: hexes.house(4),
  },
  fire: {
    strength: shift.house(1),
    close: shift.house(2),
    long: shift.house(-1),
    status: shift.house(-1),
    cover: shift.house(-1),
  },
  /** `per` strength points earn the modifier for strength. The rest are the least totals for each result. */
  fireTable: { per: few.house(3), cc: total.house(8), cc1: total.house(10), cc2: total.house(12) },
  /** Added to the fire of a scenario's bombardment. */
  bombard: { light: shift.house(0), medium: shift.house(2), heavy: shift.house(4) },

  odds: {
    '1to3': shift.house(-3),
    '1to2': shift.house(-2),
    '2to3': shift.house(-1),
    '1to1': shift.house(0),
    '3to2': shift.house(1),
    '2to1': shift.house(2),
    '3to1': shift.house(3),
  },
  assault: {
    /** The most that the difference in cohesion can count for, either way. */
    cohesion: extra.house(3),
    flank: shift.house(2),
    charge: shift.house(1),
    cover: shift.house(-1),
    uphill: shift.house(-1),
  },
  assaultTable: {
    2: results('two', 'none', 'defenderWins'),
    3: results('one', 'none', 'defenderWins'),
    4: results('one', 'none', 'defenderWins'),
    5: results('cc2', 'none', 'defenderWins'),
    6: results('cc1', 'cc', 'uncertain'),
    7: results('cc', 'cc', 'draw'),
    8: results('cc', 'cc1', 'uncertain'),
    9: results('none', 'cc2', 'attackerWins'),
    10: results('none', 'one', 'attackerWins'),
    11: results('none', 'one', 'attackerWins'),
    12: results('none', 'two', 'attackerWins'),
  },

  /** Nobody enters water. */
  terrain: {
    open: ground(1),
    field: ground(1),
    orchard: ground(2, 1, true),
    vineyard: ground(2, 1),
    paddy: ground(2),
    wood: ground(2, 1, true),
    forest: ground(3, 1, true),
    marsh: ground(3),
    bank: ground(2, 1),
    dune: ground(2),
    rocks: ground(3, 1),
    hill: ground(1),
    gully: ground(2, 1),
    building: ground(2, 2, true),
    bunker: ground(2, 2, true),
    ford: ground(2),
    bridge: ground(1),
  } satisfies Record<Exclude<Terrain, 'water'>, GroundRow>,
  obstacle: {
    trench: feature(0, 2),
    'shell-hole': feature(1),
    barricade: feature(1, 1),
    mines: feature(1),
    wire: feature(1),
    wreck: feature(1),
  } satisfies Record<Exclude<ObstacleKind, 'traps'>, GroundRow>,
  hexside: { hedge: feature(0, 1), wall: feature(0, 1), stream: feature(1) } satisfies Record<EdgeKind, GroundRow>,
};

export type CohesionTables = typeof TABLES;
export type AssaultTotal = keyof CohesionTables['assaultTable'];

/** A figure that counts for each of so many things; none if there are none. */
export const times = (figure: Figure, count: number): Figure | false =>
  count !== 0 && { id: figure.id, value: figure.value * count, origin: figure.origin };
