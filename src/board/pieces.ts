import type { Side, Text } from './basics.ts';
import type { Space } from './board.ts';
import type { Hex } from './grid.ts';
import type { ObstacleKind } from './map.ts';

export interface Obstacle {
  readonly kind: ObstacleKind;
  readonly hex: Hex;
  /** Who laid it, when that matters. */
  readonly side: Side | null;
  /** Known only to the side that laid it. */
  readonly secret: boolean;
}

export const SYMBOLS = [
  'infantry',
  'engineer',
  'reconnaissance',
  'sniper',
  'flamethrower',
  'leader',
  'observer',
  'agent',
  'cavalry',
  'machine-gun',
  'mortar',
  'anti-tank',
  'artillery',
  'armour',
  'armoured-car',
  'carrier',
  'truck',
  'wagon',
  'unknown',
] as const;
export type UnitSymbol = (typeof SYMBOLS)[number];

/** The states that a counter can show. No two look alike in black and white. A ruleset names its own, as `mark.NAME`. */
export const BADGES = [
  'warning',
  'danger',
  'prone',
  'concealed',
  'reacted',
  'green',
  'yellow',
  'red',
  'disorder',
  'minus1',
  'minus2',
  'minus3',
  'weary',
  'astray',
  'file',
  'desperate',
  'fired',
  'horses',
  'watch',
  'wounded',
  'stunned',
  'unloaded',
  'jammed',
  'empty',
  'stranded',
  'crippled',
] as const;
export type Badge = (typeof BADGES)[number];

export const FORMATIONS = ['line', 'column', 'march', 'square'] as const;
export type Formation = (typeof FORMATIONS)[number];

/** How a body of troops in close order is drawn up. */
export interface Ranks {
  formation: Formation;
  /** Those that it still has, and those that it has lost. */
  elements: number;
  lost: number;
}

/** An order that lies beside a counter. One that is `sealed` has been given, but the enemy has not been shown it. */
export interface Chit {
  order: 'hold' | 'move' | 'charge' | 'retreat';
  sealed: boolean;
}

/** How a weapon looks in a figure's hands, or on the ground. */
export const ARMAMENTS = [
  ...['rifle', 'submachine-gun', 'pistol', 'automatic', 'machine-gun', 'rocket'],
  ...['flame-thrower', 'blade', 'mortar', 'tripod', 'gun'],
] as const;
export type Armament = (typeof ARMAMENTS)[number];

export const POSES = ['standing', 'prone', 'mounted'] as const;
export const HULLS = ['motorcycle', 'jeep', 'truck', 'half-track', 'tank'] as const;
export type Hull = (typeof HULLS)[number];

/** One man on a round base, or one vehicle seen from above. */
export interface Miniature {
  body: (typeof POSES)[number] | Hull;
  arm: Armament | null;
  /** In degrees clockwise from a vehicle's front. */
  turret?: number;
  /** While it is acting: the points that it has left, of so many. */
  points?: { left: number; of: number };
}

/** What a scenario puts on a unit's counter. A picture is a data URL. */
export interface Emblem {
  symbol?: UnitSymbol;
  picture?: string;
}

/** A unit as it is printed and as it lies on the table. Its ruleset says what goes on it. */
export interface Counter {
  id: number;
  side: Side;
  at: Space;
  name: Text;
  symbol: UnitSymbol;
  emblem?: Emblem;
  /** Up to three short figures along the foot. */
  figures: string[];
  /** Quality, as 0 to 3 chevrons. */
  rank: number;
  badges: Badge[];
  /** Only its side shows. */
  faceDown: boolean;
  /** It has had its go this turn. */
  spent: boolean;
  /** The counter that it rides on. */
  carrier: number | null;
  /** In degrees, clockwise from the top of the map. A counter that has one is cut to a point. */
  facing?: number;
  ranks?: Ranks;
  miniature?: Miniature;
  chit?: Chit;
  /** A figure on a token that lies beside it. Its words are `mark.token`. */
  token?: string;
  /** The figures of the support weapons that it carries, each on a tab. Their words are `mark.weapon`. */
  weapons?: string[];
  /** Counters of one side that have the same number, from 0, belong together, as a brigade does. */
  band?: number;
  /** A commander and his staff, who are not troops. */
  staff?: boolean;
  /** A figure on a commander's star. */
  rating?: string;
}

/** Where a counter will stand after a move. */
export interface Landing {
  unit: number;
  at: Space;
  facing?: number;
}

/** Why a counter is crossing the map. In a `recoil` it is thrown back, and does not turn. */
export const MANNERS = ['march', 'charge', 'recoil', 'rout'] as const;
export type Manner = (typeof MANNERS)[number];

/** How one unit strikes another. A `volley` is a body of muskets fired together. */
export const BLOWS = ['shot', 'shell', 'melee', 'volley', 'grenade', 'flame'] as const;
export type Blow = (typeof BLOWS)[number];

/** An `arrow` to a target, or a marker at the end of a `reach`. */
export interface Pointing {
  kind: 'arrow' | 'reach';
  side: Side;
  from: Space;
  to: Space;
  /** A figure or two to print on it. */
  label?: string;
  /** As for a chit. */
  sealed?: boolean;
}

/** The `zone` that a side's units watch, or the `range` of one of its commanders. */
export interface Expanse {
  kind: 'zone' | 'range';
  side: Side;
  spaces: readonly Space[];
}

/** The `trail` of a move, or the straight `run` of a charge. */
export interface Track {
  kind: 'trail' | 'run';
  side: Side;
  path: readonly Space[];
  /** The places on it that matter, each of which gets a spot. */
  spots: readonly Space[];
}

/** Horses that wait for their riders. */
export interface Picket {
  kind: 'horses';
  side: Side;
  at: Space;
}

/** A weapon that lies on the ground. */
export interface Litter {
  kind: 'weapon';
  at: Space;
  arm: Armament;
}

/** Buildings that are on `fire`, that are a `ruin` with its walls standing, or that have fallen to `rubble`. */
export interface Havoc {
  kind: 'fire' | 'ruin' | 'rubble';
  spaces: readonly Space[];
}

/** Something that the rules lay on the map for a while. */
export type Mark = Pointing | Expanse | Track | Picket | Litter | Havoc;

/** A place that is worth points, or by which a side may leave the map. */
export interface Flag {
  kind: 'objective' | 'exit';
  name: Text;
  spaces: readonly Space[];
  /** Who holds the objective, or may use the exit. */
  side: Side | null;
  points: number;
}
