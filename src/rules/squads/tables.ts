import type { EdgeKind, ObstacleKind, Terrain } from '../../board/map.ts';
import { cellsOf, type Figure } from '../../engine/figures.ts';

/** What the fire table does: nothing, a morale check with 0 to 4 added, or a kill. */
export const CODES = ['none', 'm', 'm1', 'm2', 'm3', 'm4', 'k'] as const;
export type Code = (typeof CODES)[number];

/** The firepower that heads each column of the fire table. */
const COLUMNS = [1, 2, 4, 6, 8, 12, 16, 20, 24, 30, 36] as const;

/** A row for each roll, from 1 or less. */
const FIRE_TABLE = `
  k    k    k    k    k    k    k    k    k    k    k
  m1   k    k    k    k    k    k    k    k    k    k
  m1   m1   m2   k    k    k    k    k    k    k    k
  m    m1   m1   m2   m2   m3   k    k    k    k    k
  none m    m1   m1   m2   m2   m3   m4   k    k    k
  none none m    m1   m1   m2   m2   m3   m4   k    k
  none none none m    m1   m1   m2   m2   m3   m4   k
  none none none none m    m1   m1   m2   m2   m3   m4
  none none none none none m    m1   m1   m2   m2   m3
  none none none none none none m    m1   m1   m2   m2
  none none none none none none none m    m1   m1   m2
  none none none none none none none none m    m1   m1
  none none none none none none none none none m    m1
  none none none none none none none none none none m`;

const two = cellsOf({ from: 2, to: 2 });
const upToTwo = cellsOf({ from: 1, to: 2 });
const few = cellsOf({ from: 1, to: 6 });
const extra = cellsOf({ from: 0, to: 6 });
const shift = cellsOf({ from: -6, to: 6 });
const total = cellsOf({ from: 2, to: 13 });
const points = cellsOf({ from: 1, to: 20 });
const power = cellsOf({ from: 1, to: 36 });
const hexes = cellsOf({ from: 1, to: 40 });
const percent = cellsOf({ from: 25, to: 400 });
const code = cellsOf<Code>(CODES);
const sight = cellsOf<'clear' | 'blocks'>(['clear', 'blocks']);

type Origin = 'inferred' | 'house';

export type GroundRow = {
  foot: Figure;
  /** Horses and vehicles do not enter ground that has none. */
  mounted?: Figure;
  fire: Figure;
  /** In place of `fire`, against a unit that is moving there. */
  moving?: Figure;
};

const row = (origin: Origin, foot: number, mounted: number | null, fire: number, moving?: number): GroundRow => ({
  foot: few[origin](foot),
  ...(mounted !== null && { mounted: few.house(mounted) }),
  fire: shift[origin](fire),
  ...(moving !== undefined && { moving: shift[origin](moving) }),
});
const clear = (...cells: Parameters<typeof row>) => ({ ...row(...cells), sight: sight[cells[0]]('clear') });
const screen = (...cells: Parameters<typeof row>) => ({ ...row(...cells), sight: sight[cells[0]]('blocks') });
const lining = (origin: Origin, cost: number, fire: number) => ({
  cost: extra[origin](cost),
  fire: extra[origin](fire),
});
const arms = (origin: Origin, firepower: number, range: number) => ({
  firepower: power[origin](firepower),
  range: hexes[origin](range),
});
const machineGun = (firepower: number, range: number, weight: number) => ({
  ...arms('inferred', firepower, range),
  weight: extra.house(weight),
});

const fireTable: Record<number, Record<number, Figure<Code>>> = Object.fromEntries(
  FIRE_TABLE.trim()
    .split('\n')
    .map((line, index) => {
      const cells = line.trim().split(/ +/) as Code[];
      return [index + 1, Object.fromEntries(cells.map((cell, at) => [COLUMNS[at], code.inferred(cell)]))];
    }),
);

/** Every figure of the game, with its origin. */
export const TABLES = {
  dice: {
    fire: two.inferred(2),
    check: two.inferred(2),
    melee: two.inferred(2),
    gun: two.house(2),
    survival: two.house(2),
  },

  usual: {
    squad: arms('inferred', 4, 6),
    half: arms('inferred', 2, 6),
    gun: arms('house', 12, 24),
    armour: arms('house', 8, 12),
  },
  weapon: { light: machineGun(2, 8, 1), medium: machineGun(4, 12, 4), heavy: machineGun(6, 16, 5) },
  portage: { foot: extra.inferred(3), horse: points.printed(8) },
  stack: { units: few.inferred(4), squads: few.inferred(3) },

  allowance: {
    foot: points.inferred(4),
    led: points.inferred(6),
    leader: points.inferred(6),
    horse: points.inferred(14),
    blown: points.printed(6),
    wagon: points.house(10),
    armour: points.house(12),
    rout: points.inferred(6),
  },
  move: {
    /** Hexes for a point. */
    road: upToTwo.inferred(2),
    /** Times the cost. */
    uphill: few.inferred(2),
    mount: extra.inferred(4),
    load: extra.house(4),
    /** The spending from which a mover can be fired on. */
    exposed: few.printed(1),
    /** The hexes of a charge's straight run. */
    run: few.printed(4),
    hill: extra.house(1),
  },

  firepower: {
    adjacent: percent.inferred(200),
    long: percent.inferred(50),
    moved: percent.inferred(50),
    rider: percent.printed(50),
    charge: percent.printed(200),
  },
  fire: { rider: shift.printed(-1), charge: shift.printed(-2) },
  /** How many times its range a weapon reaches. */
  reach: { long: few.inferred(2) },
  fireTable,
  bombard: { light: power.house(6), medium: power.house(12), heavy: power.house(20) },

  morale: {
    desperate: shift.printed(-4),
    /** The natural roll that eliminates a unit that tries to rally. */
    fatal: total.inferred(12),
    wagon: total.printed(7),
    /** The movement points that a wagon loses for each point of failure. */
    slowed: few.printed(2),
    survival: total.house(7),
  },
  /** The most that kills an armoured vehicle. */
  armour: { gun: total.house(7), melee: total.house(4) },
  /** The most that kills in close combat. */
  odds: {
    '1to5': total.inferred(2),
    '1to4': total.inferred(3),
    '1to2': total.inferred(4),
    '1to1': total.inferred(5),
    '3to2': total.inferred(6),
    '2to1': total.inferred(7),
    '3to1': total.inferred(8),
    '4to1': total.inferred(9),
    '6to1': total.inferred(10),
    '8to1': total.inferred(11),
  },
  /** What a leader by himself and a gun's crew count for in close combat. */
  strength: { leader: few.house(1), crew: few.house(2) },

  terrain: {
    open: clear('inferred', 1, 1, 0, -2),
    field: screen('inferred', 1, 1, 0),
    orchard: clear('house', 1, 2, 1),
    vineyard: clear('house', 2, 4, 0),
    paddy: clear('house', 2, 4, 0),
    wood: screen('inferred', 2, 4, 1),
    forest: screen('inferred', 2, 4, 1),
    marsh: clear('house', 3, 6, 0),
    bank: clear('house', 2, 4, 1),
    dune: clear('house', 2, 2, 0, -2),
    rocks: clear('house', 2, 4, 2),
    hill: clear('house', 1, 1, 0, -2),
    gully: clear('house', 2, 4, 0),
    timber: screen('inferred', 2, null, 2),
    building: screen('inferred', 2, null, 3),
    bunker: screen('house', 2, null, 4),
    ford: clear('house', 2, 2, 0, -2),
    bridge: clear('house', 1, 1, 0, -2),
  } satisfies Record<Exclude<Terrain, 'water'> | 'timber', GroundRow>,
  /** Of a hex's terrain and its obstacles, the highest cost and the best cover count. */
  obstacle: {
    trench: row('inferred', 1, 2, 1, -1),
    'shell-hole': row('inferred', 1, 2, 1, -1),
    barricade: row('house', 2, 4, 1),
    mines: row('house', 3, 6, 0),
    wire: row('house', 3, 6, 0),
    wreck: row('house', 1, 1, 1),
  } satisfies Record<Exclude<ObstacleKind, 'traps'>, GroundRow>,
  hexside: {
    hedge: lining('inferred', 1, 1),
    wall: lining('inferred', 1, 2),
    stream: lining('house', 1, 0),
  } satisfies Record<EdgeKind, unknown>,
};

export type SquadsTables = typeof TABLES;

/** The highest column that is not above some firepower; 0 if there is none. */
export function columnFor(firepower: number): number {
  let highest = 0;
  for (const column of COLUMNS) if (column <= firepower) highest = column;
  return highest;
}

/** The fire table's cell for a modified roll. Off the table there is none, and no effect. */
export const cellAt = ({ fireTable }: SquadsTables, column: number, roll: number): Figure<Code> | undefined =>
  fireTable[Math.max(1, roll)]?.[column];

export const codeAt = (tables: SquadsTables, column: number, roll: number): Code =>
  cellAt(tables, column, roll)?.value ?? 'none';

/** What a result adds to the morale check that it calls for. */
export const addedBy = (result: Code): number => CODES.indexOf(result) - 1;
