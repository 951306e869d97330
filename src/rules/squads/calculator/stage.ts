import type { z } from 'zod';
import { item } from '../../../board/basics.ts';
import type { Obstacle } from '../../../board/pieces.ts';
import { proceduresOf, type Rules } from '../../../engine/calculator/calculator.ts';
import type { Gauge } from '../../../engine/calculator/layout.ts';
import { type Role, stageOnHexes } from '../../../engine/calculator/staging.ts';
import { whole } from '../../../engine/fields.ts';
import { isPresent } from '../../../engine/position.ts';
import type { Field, Squads } from '../state.ts';
import { type Piece, type traitsSchema, UNIT_FIELDS } from '../unit.ts';

export const procedure = proceduresOf<Squads>((_, { broken, desperate }) => ({ broken, desperate }), {});

export const { morale } = UNIT_FIELDS;
/** What a leader adds to the dice: -1 for an 8-1. */
export const leader = whole(-3, 0).default(0);
/** That of a whole group. */
export const firepower = whole(1, 99).default(4);

export const STATE: Gauge = { called: 'state', scale: ['good', 'broken', 'eliminated'] };
export const stateOf = (unit: Piece): string => (!isPresent(unit) ? 'eliminated' : unit.broken ? 'broken' : 'good');

/** Each kind of ground that a target may be in: its terrain's code, and any obstacle. */
const GROUNDS = {
  open: ['..'],
  field: ['fi'],
  wood: ['wo'],
  'shell-hole': ['..', 'shell-hole'],
  trench: ['..', 'trench'],
  wreck: ['..', 'wreck'],
  orchard: ['or'],
  gully: ['gu'],
  timber: ['bw'],
  building: ['bu'],
  bunker: ['bk'],
} as const satisfies Record<string, readonly [string, Obstacle['kind']?]>;
export type Ground = keyof typeof GROUNDS;
export const GROUND_NAMES = Object.keys(GROUNDS) as [Ground, ...Ground[]];

/** `at` counts hexes along a line. */
export type Figurant = Role & Partial<z.input<typeof traitsSchema>>;

export const UNIT = { role: 'unit', side: 0, at: 0 } as const;

/** A leader for a unit's hex, if the key asks for one. */
export const leaderOf = ({ side, at, horses }: Figurant, modifier: number): Figurant[] =>
  modifier < 0 ? [{ role: 'leader', side, at, horses, type: 'leader', leadership: -modifier }] : [];

/** A position on one row of open hexes, of which the last may be other ground, behind a hedge or a wall. */
export function stage(
  rules: Rules<Squads>,
  cast: readonly Figurant[],
  ground: Ground = 'open',
  lining = 'none',
): Field {
  const last = Math.max(1, ...cast.map(({ at }) => at));
  const [code, kind] = GROUNDS[ground] as readonly [string, Obstacle['kind']?];
  const terrain = [[...new Array(last).fill(item(GROUNDS.open, 0)), code].join(' ')];
  const edges =
    lining === 'hedge' || lining === 'wall' ? [{ kind: lining, between: `${last - 1},0/${last},0` } as const] : [];
  return stageOnHexes(rules, { terrain, edges }, cast, kind ? [{ kind, hex: last, side: null, secret: false }] : []);
}
