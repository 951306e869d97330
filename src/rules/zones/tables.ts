import type { ObstacleKind, Terrain } from '../../board/map.ts';
import { cellsOf, type Figure } from '../../engine/figures.ts';

export const DIFFICULTIES = ['practicable', 'difficult', 'very-difficult', 'impassable'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const COVERS = ['open', 'light', 'dense'] as const;
export type Cover = (typeof COVERS)[number];
const PROTECTIONS = ['none', 'shield', 'heavy-armour'] as const;
const EFFECTS = ['stressed', 'shocked', 'survival', 'out'] as const;

const score = cellsOf({ from: 0, to: 3 });
const needs = cellsOf({ from: 1, to: 3 });
const dice = cellsOf({ from: 1, to: 8 });
const shift = cellsOf({ from: -4, to: 4 });
const penalty = cellsOf({ from: -4, to: 0 });
const orders = cellsOf({ from: 1, to: 3 });
const count = cellsOf({ from: 0, to: 6 });
const zones = cellsOf({ from: 0, to: 30 });
const difficulty = cellsOf<Difficulty>(DIFFICULTIES);
const cover = cellsOf<Cover>(COVERS);
const protection = cellsOf<(typeof PROTECTIONS)[number]>(PROTECTIONS);
const effect = cellsOf<(typeof EFFECTS)[number]>(EFFECTS);

const die = (...scores: number[]) => Object.fromEntries(scores.map((value, side) => [side + 1, score.house(value)]));

const ground = (origin: 'printed' | 'inferred' | 'house', going: Difficulty, shelter: Cover) => ({
  difficulty: difficulty[origin](going),
  cover: cover[origin](shelter),
});

const obstacle = (going: Difficulty, shelter: Cover, gives: (typeof PROTECTIONS)[number]) => ({
  ...ground('printed', going, shelter),
  protection: protection.printed(gives),
});

const allowance = (practicable: number, difficult: number, veryDifficult: number) => ({
  practicable: count.printed(practicable),
  difficult: count.printed(difficult),
  'very-difficult': count.printed(veryDifficult),
});

type Effect = (typeof EFFECTS)[number];
const result = (unharmed: Effect, stressed: Effect, shocked: Effect) => ({
  unharmed: effect.printed(unharmed),
  stressed: effect.printed(stressed),
  shocked: effect.printed(shocked),
});

/** Every figure of the game, with its origin. */
export const TABLES = {
  /** What each face of an ordinary die scores. */
  die: { weak: die(0, 0, 1, 1, 2, 3), average: die(0, 1, 1, 2, 2, 3), strong: die(1, 1, 2, 2, 3, 3) },
  dice: {
    unharmed: dice.inferred(3),
    stressed: dice.inferred(2),
    shocked: dice.inferred(1),
    least: dice.house(1),
    most: dice.house(5),
  },

  terrain: {
    open: ground('house', 'practicable', 'open'),
    bridge: ground('inferred', 'practicable', 'open'),
    ford: ground('inferred', 'practicable', 'open'),
    field: ground('inferred', 'difficult', 'light'),
    wood: ground('inferred', 'difficult', 'light'),
    orchard: ground('inferred', 'difficult', 'light'),
    paddy: ground('inferred', 'difficult', 'light'),
    vineyard: ground('house', 'difficult', 'light'),
    marsh: ground('inferred', 'very-difficult', 'light'),
    bank: ground('inferred', 'difficult', 'dense'),
    bunker: ground('inferred', 'difficult', 'dense'),
    dune: ground('inferred', 'difficult', 'dense'),
    rocks: ground('inferred', 'difficult', 'dense'),
    gully: ground('house', 'difficult', 'dense'),
    building: ground('inferred', 'very-difficult', 'dense'),
    forest: ground('inferred', 'very-difficult', 'dense'),
    hill: ground('inferred', 'very-difficult', 'dense'),
    water: ground('house', 'impassable', 'open'),
  } satisfies Record<Terrain, unknown>,
  obstacle: {
    trench: obstacle('very-difficult', 'light', 'heavy-armour'),
    'shell-hole': obstacle('very-difficult', 'light', 'heavy-armour'),
    barricade: obstacle('very-difficult', 'light', 'shield'),
    mines: obstacle('very-difficult', 'open', 'none'),
    traps: obstacle('practicable', 'open', 'none'),
    wire: obstacle('very-difficult', 'open', 'none'),
    /** A vehicle gives the same cover and shield. */
    wreck: { ...ground('inferred', 'difficult', 'light'), protection: protection.printed('shield') },
  } satisfies Record<ObstacleKind, unknown>,
  border: ground('house', 'difficult', 'light'),
  nearEnemy: { difficulty: difficulty.inferred('very-difficult') },
  stacking: { groups: dice.house(3) },
  sight: { hill: count.house(1), lightZones: dice.house(2) },

  allowance: {
    foot: allowance(2, 2, 1),
    cavalry: allowance(3, 3, 1),
    tracked: allowance(3, 3, 2),
    wheeled: allowance(4, 1, 0),
    heavy: allowance(1, 0, 0),
  },
  movement: { road: score.printed(1), fast: score.printed(1), allTerrain: score.inferred(1) },
  mines: { traps: needs.printed(2), sapper: needs.inferred(2), other: needs.printed(3) },

  command: {
    radius: zones.printed(2),
    beyond: penalty.printed(-1),
    worst: penalty.house(-2),
    leaderless: penalty.house(-2),
  },
  reaction: { orders: needs.printed(1), cavalry: shift.inferred(1) },
  cost: {
    move: orders.printed(1),
    charge: orders.printed(1),
    fire: orders.printed(1),
    aim: orders.printed(1),
    burst: orders.printed(1),
    rally: orders.printed(1),
    prone: orders.printed(1),
    crawl: orders.printed(1),
    ambush: orders.printed(2),
    scoutAmbush: orders.printed(1),
    infiltrate: orders.printed(3),
    scoutInfiltrate: orders.printed(2),
    detect: orders.printed(2),
    scoutDetect: orders.printed(1),
    adjust: orders.printed(1),
    bribe: orders.printed(1),
    sap: orders.printed(2),
    unskilledTraps: orders.printed(3),
  },
  limit: { moves: score.printed(2), aims: score.printed(1), sniperAims: score.printed(2), bursts: score.printed(2) },

  range: {
    small: zones.house(4),
    character: zones.house(1),
    light: zones.house(5),
    medium: zones.house(7),
    heavy: zones.house(10),
  },
  spotting: { vehicle: needs.house(1), character: needs.house(3), other: needs.house(2) },
  precision: {
    burst: shift.inferred(1),
    open: shift.inferred(1),
    prone: shift.inferred(-1),
    dense: shift.inferred(-1),
    ambush: shift.inferred(1),
    aim: dice.house(1),
  },
  extraHits: { medium: count.printed(1), heavy: count.printed(2) },
  save: {
    inCover: needs.inferred(2),
    cavalry: needs.printed(2),
    armoured: needs.printed(2),
    other: needs.printed(3),
    shield: shift.house(1),
    again: dice.inferred(1),
  },
  /** By unsaved hits, and the group's state. */
  result: {
    one: result('stressed', 'shocked', 'survival'),
    two: result('shocked', 'survival', 'survival'),
    three: result('survival', 'survival', 'survival'),
    more: result('out', 'out', 'out'),
  },
  survival: {
    hits: needs.printed(1),
    melee: needs.printed(1),
    tie: needs.house(1),
    mines: needs.house(1),
    passenger: needs.house(2),
  },
  fallBack: { weapon: dice.inferred(1), mounted: dice.inferred(3), other: dice.inferred(2) },
  adjust: {
    unseen: shift.inferred(-1),
    building: needs.printed(2),
    other: needs.printed(3),
    salvo: dice.house(4),
    target: needs.printed(2),
    around: needs.printed(3),
  },
  /** The dice of a scenario's bombardment, for each zone. */
  bombard: { light: dice.house(2), medium: dice.house(4), heavy: dice.house(6) },

  charge: { several: needs.printed(3), one: needs.printed(2), none: needs.printed(1) },
  melee: {
    troops: needs.printed(2),
    other: needs.printed(3),
    shock: count.printed(1),
    flamethrower: count.printed(1),
    save: needs.printed(3),
  },
  rally: {
    extra: shift.inferred(1),
    sheltered: shift.inferred(1),
    leader: needs.printed(2),
    inspiring: needs.printed(2),
    other: needs.printed(3),
  },
  bribe: {
    range: zones.house(2),
    unharmed: dice.inferred(1),
    stressed: dice.inferred(2),
    shocked: dice.inferred(3),
    fanatic: needs.printed(3),
    motivated: needs.printed(2),
    hesitant: needs.printed(1),
  },
};

export type ZoneTables = typeof TABLES;
export type DieRow = Record<string, Figure>;
