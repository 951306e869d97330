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

export type UnitSymbol =
  | 'infantry'
  | 'engineer'
  | 'reconnaissance'
  | 'sniper'
  | 'flamethrower'
  | 'leader'
  | 'observer'
  | 'agent'
  | 'cavalry'
  | 'machine-gun'
  | 'mortar'
  | 'anti-tank'
  | 'artillery'
  | 'armour'
  | 'armoured-car'
  | 'carrier'
  | 'truck'
  | 'unknown';

/** The states that a counter can show. No two look alike in black and white. A ruleset names each, as `mark.NAME`. */
export const BADGES = ['warning', 'danger', 'prone', 'concealed', 'reacted'] as const;
export type Badge = (typeof BADGES)[number];

/** A unit as it is printed and as it lies on the table. Its ruleset says what goes on it. */
export interface Counter {
  id: number;
  side: Side;
  at: Space;
  name: Text;
  symbol: UnitSymbol;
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
}

/** A place that is worth points, or by which a side may leave the map. */
export interface Flag {
  kind: 'objective' | 'exit';
  name: Text;
  spaces: readonly Space[];
  /** Who holds the objective, or may use the exit. */
  side: Side | null;
  points: number;
}
