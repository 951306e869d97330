import type { z } from 'zod';
import { codeOf } from '../../../board/map.ts';
import { remark } from '../../../board/problems.ts';
import { Impossible, proceduresOf, type Rules } from '../../../engine/calculator/calculator.ts';
import type { Gauge } from '../../../engine/calculator/layout.ts';
import { type Role, stageOnHexes } from '../../../engine/calculator/staging.ts';
import { whole, word } from '../../../engine/fields.ts';
import type { Cohesion, Field } from '../state.ts';
import { ARMS, STATUSES, type traitsSchema, UNIT_FIELDS } from '../unit.ts';

export const procedure = proceduresOf<Cohesion>(
  (_, { status, exhausted, markers }) => ({ status, exhausted, markers }),
  {
    status: { only: STATUSES.slice(0, -1) },
  },
);

export const { cohesion, status, strength } = UNIT_FIELDS;
export const type = word(ARMS).default('infantry');
export const cover = whole(0, 2).default(0);

export const STATUS: Gauge = { called: 'status', scale: STATUSES };

/** `at` counts hexes along a line. Side 0 faces up that line, and side 1 back down it. */
export type Figurant = Role & Partial<z.input<typeof traitsSchema>>;

/** What a unit's hex is like. Its cover is that of open ground, a vineyard or a building. */
interface Spot {
  at: number;
  cover: number;
  high?: boolean;
}

const COVERS = ['open', 'vineyard', 'building'] as const;

/** So that a loser has room to retreat. */
const REAR = 6;

/** A position on one row of hexes. */
export function stage(rules: Rules<Cohesion>, cast: readonly Figurant[], spot?: Spot): Field {
  if (cast.some(({ status }) => status === 'routed')) throw new Impossible(remark('refusal.routed'));
  const row = (word: (hex: number) => string) =>
    Array.from({ length: Math.max(...cast.map(({ at }) => at)) + REAR + 1 }, (_, hex) => word(hex)).join(' ');
  const terrain = row((hex) => codeOf(COVERS[hex === spot?.at ? spot.cover : 0] ?? 'open'));
  const elevation = row((hex) => (spot?.high && hex >= spot.at ? '1' : '0'));
  return stageOnHexes(rules, { terrain: [terrain], elevation: [elevation] }, cast);
}

export const UNIT = { role: 'unit', side: 0, at: REAR } as const;
export const TARGET = { role: 'target', side: 1, at: REAR + 1 } as const;
