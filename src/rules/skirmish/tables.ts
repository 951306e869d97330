import type { EdgeKind, Material, ObstacleKind, Terrain } from '../../board/map.ts';
import { cellsOf, type Figure } from '../../engine/figures.ts';
import type { Strength } from '../../engine/script/script.ts';
import type { HandWeapon, Weapon } from './weapons.ts';

export const FUMBLES = ['no-ammunition', 'wrong-target', 'stray', 'jammed', 'dropped', 'nothing'] as const;
export const WOUNDS = ['out', 'wounded', 'stunned', 'down', 'unhurt'] as const;
export const SLIPS = [...WOUNDS.slice(0, 4), 'vitals', 'parry', 'toes', 'damaged', 'dropped', 'feint'] as const;
export const RUINS = ['collapses', 'destroyed', 'burns', 'shaken', 'holds'] as const;
export const WRECKS = [
  ...['explodes', 'driver', 'tracks', 'turret', 'disarmed'],
  ...['gunner', 'left', 'right', 'plating'],
] as const;
export const COVERS = ['none', 'light', 'heavy'] as const;
export const SCREENS = ['none', 'bush', 'building'] as const;
export type Cover = (typeof COVERS)[number];
export type Wound = (typeof WOUNDS)[number];

const one = cellsOf({ from: 1, to: 1 });
const points = cellsOf({ from: 1, to: 6 });
const few = cellsOf({ from: 1, to: 4 });
const extra = cellsOf({ from: 0, to: 6 });
const penalty = cellsOf({ from: -6, to: 0 });
const value = cellsOf({ from: 1, to: 9 });
const cm = cellsOf({ from: 1, to: 200 });
const price = cellsOf({ from: 0, to: 999 });
const seats = cellsOf({ from: 0, to: 12 });
const wordOf = <const T extends readonly string[]>(words: T) => cellsOf<T[number]>(words);
const special = wordOf(['none', 'stuns', 'first']);
const going = wordOf(['clear', 'rough']);
const traffic = wordOf(['all', 'tracked', 'none']);
const sight = wordOf(['clear', 'blocks']);

/** A table of results, with a line for each face from 0. Each word is followed by the number of faces that give it. */
function results<T extends string>(words: readonly T[], origin: 'printed' | 'house', lines: [T, number][]) {
  const faces = lines.flatMap(([word, count]) => new Array<T>(count).fill(word));
  return Object.fromEntries(faces.map((word, face) => [face, cellsOf<T>(words)[origin](word)])) as Results<T>;
}
export type Results<T extends string> = Record<number, Figure<T>>;
const oneEach = <T extends string>(words: readonly T[]) => words.map((word): [T, number] => [word, 1]);

/** A heavy gun has no range, since it reaches any distance, and a grenade's is thrown for. */
export type WeaponRow = { price: Figure; least?: Figure; range?: Figure; reload?: Figure; rate: Figure };

const arm = (range: number | null, reload: number | null, rate: number, cost: number): WeaponRow => ({
  price: price.printed(cost),
  ...(range !== null && { range: cm.printed(range) }),
  ...(reload !== null && { reload: points.printed(reload) }),
  rate: few.printed(rate),
});
const mortar = (cost: number): WeaponRow => ({ ...arm(100, 2, 1, cost), least: cm.printed(20) });
const blade = (cost: number, gift: 'none' | 'stuns' | 'first' = 'none') => ({
  price: price.printed(cost),
  special: special.printed(gift),
});
const vehicle = (front: number, cost: number, room: number) => ({
  price: price.printed(cost),
  front: value.printed(front),
  side: value.printed(front - 1),
  rear: value.printed(front - 2),
  seats: seats.house(room),
});
const rate = (cost: number, shots: number, shift: number) => ({
  points: points.printed(cost),
  shots: few.printed(shots),
  shift: penalty.printed(shift),
});
const drive = (cost: number, field?: number, road?: number) => ({
  points: points.printed(cost),
  ...(field !== undefined && { field: cm.printed(field) }),
  ...(road !== undefined && { road: cm.printed(road) }),
});

const ground = (pace: 'clear' | 'rough', open: 'all' | 'tracked' | 'none', cover: Cover, screen = 'none') => ({
  going: going.house(pace),
  traffic: traffic.house(open),
  cover: wordOf(COVERS).house(cover),
  screen: wordOf(SCREENS).inferred(screen as (typeof SCREENS)[number]),
});
export type GroundRow = ReturnType<typeof ground>;
const bare = (...cells: Parameters<typeof ground>) => ({ ...ground(...cells), sight: sight.house('clear') });
const dense = (...cells: Parameters<typeof ground>) => ({ ...ground(...cells), sight: sight.house('blocks') });

/** Every figure of the game, with its origin. Distances are in centimetres. */
export const TABLES = {
  dice: { test: one.printed(1), table: one.printed(1), distance: one.printed(1), lot: one.house(1) },
  points: {
    activation: points.inferred(3),
    move: points.house(1),
    posture: points.house(1),
    hide: points.house(1),
    spot: points.house(1),
    aim: points.house(1),
    strike: points.house(1),
    pickUp: points.house(1),
    mount: points.house(1),
    board: points.house(1),
    exit: points.house(1),
    repair: points.house(2),
    mine: points.printed(1),
  },
  move: {
    foot: cm.printed(10),
    mounted: cm.printed(20),
    /** Times its agility, for a rider in rough going. */
    horse: few.printed(2),
    moves: few.house(2),
    hill: extra.house(1),
  },
  values: { regular: value.house(5), wounded: penalty.house(-1) },
  rate: { 1: rate(1, 1, 0), 2: rate(2, 2, -1), 3: rate(2, 3, -1), 4: rate(2, 4, -2) },
  shot: {
    hampered: penalty.printed(-1),
    obscured: penalty.printed(-1),
    /** On the fumble table, at rates 3 and 4. */
    hot: penalty.printed(-1),
    /** How far a long burst spreads. */
    spread: cm.printed(5),
    /** How near a friend must be for a fumble to hit him. */
    stray: cm.printed(5),
    /** The highest rate out of turn. */
    reaction: few.printed(2),
    /** The times that a weapon of a higher rate than 1 fires before it is reloaded. */
    magazine: points.house(3),
  },
  fumble: results(FUMBLES, 'printed', [
    ['no-ammunition', 1],
    ['wrong-target', 2],
    ['stray', 2],
    ['jammed', 3],
    ['dropped', 1],
    ['nothing', 1],
  ]),
  punch: {
    explosive: penalty.house(-1),
    flame: penalty.house(-1),
    piercing: penalty.house(-3),
    crushing: penalty.house(-5),
    /** In a blast, outside the hex that is struck. */
    splash: penalty.house(-1),
  },
  /** The least defence that is proof against small arms and splinters. */
  armour: { proof: value.house(6), lost: penalty.printed(-1) },
  damage: results(WOUNDS, 'house', [
    ['out', 3],
    ['wounded', 3],
    ['stunned', 2],
    ['down', 1],
    ['unhurt', 1],
  ]),
  blast: {
    grenade: cm.printed(2.5),
    mortar: cm.printed(5),
    shell: cm.printed(10),
    collapse: cm.printed(5),
    fuel: cm.printed(10),
  },
  bombard: { light: penalty.house(-1), medium: penalty.house(-3), heavy: penalty.house(-5) } satisfies Record<
    Strength,
    Figure
  >,
  spot: {
    near: value.printed(5),
    far: value.printed(4),
    bush: value.printed(3),
    building: value.printed(2),
    within: cm.printed(30),
    night: extra.printed(1),
    /** Nobody hides in the sight of an enemy who is so near. */
    watched: cm.house(30),
  },
  melee: {
    hands: penalty.printed(-1),
    vitals: penalty.printed(-3),
    parry: penalty.printed(-2),
    toes: penalty.printed(-1),
  },
  slip: results(SLIPS, 'printed', oneEach(['out', 'stunned', 'wounded', 'down', ...SLIPS.slice(4)])),
  morale: {
    witness: cm.house(10),
    fire: penalty.printed(-1),
    /** The share of its figures, in per cent, whose loss makes a side test. */
    losses: cellsOf({ from: 10, to: 100 }).house(50),
  },
  structure: { wood: value.printed(6), stone: value.printed(7), concrete: value.printed(8) } satisfies Record<
    Material,
    Figure
  >,
  building: results(RUINS, 'printed', [
    ['collapses', 1],
    ['destroyed', 2],
    ['burns', 2],
    ['shaken', 4],
    ['holds', 1],
  ]),
  /** The turns that a fire lasts, after the one in which it starts. */
  blaze: { turns: points.house(2) },
  drive: {
    cruise: drive(2, 30, 60),
    race: drive(3, 40, 70),
    turn: drive(1, 5),
    about: drive(3),
    back: drive(2, 5),
    retreat: drive(3, 10),
    sally: drive(3, 20),
    fire: drive(1),
  },
  wreck: results(WRECKS, 'printed', [...oneEach(WRECKS), ['plating', 1]]),
  weapon: {
    rifle: arm(80, 2, 1, 15),
    carbine: arm(60, 2, 1, 15),
    repeater: arm(60, 2, 2, 15),
    shotgun: arm(30, 2, 1, 10),
    pistol: arm(20, 1, 2, 10),
    'submachine-gun': arm(20, 1, 3, 20),
    'assault-rifle': arm(30, 1, 3, 25),
    'automatic-rifle': arm(80, 1, 3, 30),
    grenade: arm(null, 1, 1, 5),
    'grenade-launcher': arm(40, 1, 2, 20),
    'machine-gun': arm(60, 2, 4, 30),
    panzerschreck: arm(30, 2, 1, 15),
    piat: arm(30, 2, 1, 15),
    bazooka: arm(30, 2, 1, 15),
    panzerfaust: arm(30, null, 1, 5),
    'flame-thrower': arm(20, 2, 1, 20),
    mortar: mortar(40),
    'heavy-mortar': mortar(50),
    'heavy-machine-gun': arm(60, 2, 4, 35),
    'heavy-flame-thrower': arm(30, 2, 1, 30),
    gun: arm(100, 2, 1, 60),
    'heavy-gun': arm(null, 2, 1, 100),
  } satisfies Record<Weapon, WeaponRow>,
  blade: {
    bayonet: blade(10),
    knife: blade(5),
    spade: blade(5),
    club: blade(5, 'stuns'),
    pitchfork: blade(15, 'first'),
    sword: blade(20, 'first'),
    'rifle-butt': blade(0),
    'pistol-butt': blade(0),
    hands: blade(0),
  } satisfies Record<HandWeapon, unknown>,
  vehicle: {
    motorcycle: vehicle(4, 15, 1),
    jeep: vehicle(5, 15, 3),
    truck: vehicle(5, 10, 8),
    'half-track': vehicle(6, 45, 6),
    'light-tank': vehicle(7, 100, 0),
    'medium-tank': vehicle(8, 200, 0),
    'heavy-tank': vehicle(9, 300, 0),
  },
  price: { figure: price.house(10), value: price.house(5), horse: price.house(10), mine: price.printed(20) },
  terrain: {
    open: bare('clear', 'all', 'none'),
    hill: bare('clear', 'all', 'none'),
    bridge: bare('clear', 'all', 'none'),
    dune: bare('rough', 'all', 'none'),
    ford: bare('rough', 'all', 'none'),
    paddy: bare('rough', 'tracked', 'none'),
    marsh: bare('rough', 'none', 'none'),
    field: bare('rough', 'all', 'light', 'bush'),
    orchard: bare('rough', 'tracked', 'light', 'bush'),
    vineyard: bare('rough', 'tracked', 'light', 'bush'),
    bank: bare('rough', 'tracked', 'heavy', 'bush'),
    gully: bare('rough', 'tracked', 'heavy', 'bush'),
    rocks: bare('rough', 'none', 'heavy', 'bush'),
    wood: dense('rough', 'tracked', 'light', 'bush'),
    forest: dense('rough', 'none', 'heavy', 'building'),
    building: dense('rough', 'none', 'heavy', 'building'),
    bunker: dense('rough', 'none', 'heavy', 'building'),
  } satisfies Record<Exclude<Terrain, 'water'>, GroundRow>,
  /** Of a hex's terrain and its obstacles, the worst going and the best cover count. */
  obstacle: {
    trench: ground('clear', 'tracked', 'heavy', 'bush'),
    'shell-hole': ground('rough', 'tracked', 'heavy', 'bush'),
    barricade: ground('rough', 'tracked', 'heavy', 'bush'),
    wire: ground('rough', 'tracked', 'none'),
    wreck: ground('rough', 'none', 'heavy', 'bush'),
  } satisfies Record<Exclude<ObstacleKind, 'traps' | 'mines'>, GroundRow>,
  hexside: {
    hedge: ground('rough', 'tracked', 'light', 'bush'),
    wall: ground('rough', 'none', 'heavy', 'building'),
    stream: ground('rough', 'tracked', 'none'),
  } satisfies Record<EdgeKind, GroundRow>,
};

export type SkirmishTables = typeof TABLES;
export type Rate = keyof SkirmishTables['rate'];
export const RATES: readonly Rate[] = [1, 2, 3, 4];

/** Of one hex. */
export const CM = 2.5;
/** The whole hexes in a distance. */
export const hexesIn = (distance: number): number => Math.floor(distance / CM);
