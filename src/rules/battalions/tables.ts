import type { EdgeKind, ObstacleKind, Terrain } from '../../board/map.ts';
import { cellsOf, type Figure } from '../../engine/figures.ts';

/** From best to worst. `infantry-only` is difficult, and closed to horse and guns unless they march by road. */
export const GOINGS = ['easy', 'difficult', 'infantry-only', 'impassable'] as const;
export type Going = (typeof GOINGS)[number];
/** A `screen` is cover that also blocks sight. */
const SHELTERS = ['none', 'cover', 'screen'] as const;
export type Shelter = (typeof SHELTERS)[number];

const one = cellsOf({ from: 1, to: 1 });
const two = cellsOf({ from: 2, to: 2 });
const few = cellsOf({ from: 1, to: 4 });
const count = cellsOf({ from: 1, to: 8 });
const needs = cellsOf({ from: 1, to: 7 });
const shift = cellsOf({ from: -6, to: 6 });
const bonus = cellsOf({ from: 0, to: 3 });
const margin = cellsOf({ from: 1, to: 20 });
const move = cellsOf({ from: 1, to: 30 });
const paces = cellsOf({ from: 0, to: 60 });
const share = cellsOf({ from: 10, to: 100 });
const percent = cellsOf({ from: 10, to: 400 });
const going = cellsOf<Going>(GOINGS);
const shelter = cellsOf<Shelter>(SHELTERS);

export interface GroundRow {
  going: Figure<Going>;
  shelter: Figure<Shelter>;
}
const ground = (pace: Going, gives: Shelter = 'none') => ({ going: going.house(pace), shelter: shelter.house(gives) });

/** Every figure of the game, with its origin. */
export const TABLES = {
  elements: { infantry: count.printed(4), cavalry: count.house(4), artillery: count.house(2) },
  lossesPerElement: { mediocre: count.inferred(3), ordinary: count.inferred(4), superior: count.inferred(5) },

  paces: {
    line: move.house(6),
    column: move.inferred(10),
    march: move.house(14),
    square: move.house(2),
    cavalry: move.house(18),
    limbered: move.house(8),
    unlimbered: move.house(1),
    commander: move.house(20),
  },
  move: {
    turn: bonus.house(1),
    difficult: few.house(2),
    /** The share of a move that it takes to change formation or to re-form. */
    drill: share.house(50),
    /** So near an enemy, a unit may stay put under a Move order. */
    nearEnemy: paces.house(4),
  },

  dice: { test: one.printed(1), morale: two.printed(2), charge: one.inferred(1), initiative: one.house(1) },
  orderTest: {
    good: needs.inferred(3),
    average: needs.printed(4),
    poor: needs.inferred(5),
    divisional: shift.printed(1),
  },
  reactionTest: {
    superior: needs.printed(3),
    ordinary: needs.inferred(4),
    mediocre: needs.printed(5),
    lightInfantry: shift.printed(-1),
    commander: shift.house(1),
  },
  within: {
    divisional: paces.house(6),
    brigadier: paces.house(12),
    commander: paces.house(2),
    support: paces.house(2),
    chargeOrder: paces.house(24),
  },
  brigade: { breaksAt: share.house(50) },

  morale: {
    superior: shift.printed(1),
    mediocre: shift.printed(-1),
    hesitant: shift.printed(-1),
    shaken: shift.printed(-2),
    chargeOrder: shift.printed(1),
    elementLost: shift.printed(-1),
    holds: shift.printed(0),
  },

  range: { muskets: paces.house(6), guns: paces.house(30), canister: paces.house(6) },
  fire: {
    muskets: few.printed(1),
    guns: few.house(2),
    narrowFront: share.house(50),
    first: bonus.printed(1),
    pointBlank: bonus.house(1),
    hesitant: percent.printed(50),
    shaken: percent.house(50),
    disorganised: percent.house(50),
    longRange: percent.house(50),
    cover: percent.house(50),
    dense: percent.printed(200),
    perLoss: margin.printed(5),
  },
  /** The dice of a scenario's bombardment, for each unit. */
  bombard: { light: count.house(2), medium: count.house(4), heavy: count.house(6) },

  impact: {
    column: shift.printed(2),
    cavalry: shift.house(2),
    square: shift.house(4),
    ground: shift.house(1),
    flank: shift.house(-2),
    support: shift.house(1),
  },
  /** The least difference that does so much to the loser of an impact. */
  defeat: { shaken: margin.house(3), routed: margin.house(6) },
  recoil: { blocked: bonus.house(1), afterMelee: paces.house(2) },
  melee: { dice: few.printed(1), unshaken: percent.printed(200), perLoss: margin.printed(5) },

  sight: { hill: bonus.house(1) },
  terrain: {
    open: ground('easy'),
    field: ground('easy'),
    orchard: ground('difficult', 'screen'),
    vineyard: ground('difficult', 'cover'),
    paddy: ground('difficult'),
    wood: ground('difficult', 'screen'),
    forest: ground('infantry-only', 'screen'),
    marsh: ground('infantry-only'),
    bank: ground('difficult', 'cover'),
    dune: ground('difficult'),
    rocks: ground('infantry-only', 'cover'),
    hill: ground('easy'),
    gully: ground('difficult', 'cover'),
    building: ground('difficult', 'screen'),
    bunker: ground('infantry-only', 'screen'),
    water: ground('impassable'),
    ford: ground('difficult'),
    bridge: ground('easy'),
  } satisfies Record<Terrain, GroundRow>,
  obstacle: {
    trench: ground('difficult', 'cover'),
    'shell-hole': ground('difficult'),
    barricade: ground('difficult', 'cover'),
    mines: ground('difficult'),
    wire: ground('difficult'),
    wreck: ground('difficult'),
  } satisfies Record<Exclude<ObstacleKind, 'traps'>, GroundRow>,
  hexside: {
    hedge: ground('difficult', 'cover'),
    wall: ground('difficult', 'cover'),
    stream: ground('difficult'),
  } satisfies Record<EdgeKind, GroundRow>,
};

export type BattalionTables = typeof TABLES;
