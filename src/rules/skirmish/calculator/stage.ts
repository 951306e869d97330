import type { z } from 'zod';
import { proceduresOf, type Rules } from '../../../engine/calculator/calculator.ts';
import type { Gauge, Part } from '../../../engine/calculator/layout.ts';
import { type Role, stageOnHexes } from '../../../engine/calculator/staging.ts';
import { whole, word } from '../../../engine/fields.ts';
import { isPresent } from '../../../engine/position.ts';
import type { Field, Skirmish } from '../state.ts';
import { WOUNDS } from '../tables.ts';
import type { Model, traitsSchema } from '../unit.ts';
import { PUNCHES } from '../weapons.ts';

export const procedure = proceduresOf<Skirmish>((_, { wounded, dents }) => ({ wounded, dents }), {
  blade: { called: 'cell' },
  type: { called: 'cell' },
  face: { called: 'cell' },
  material: { called: 'structure' },
});

/** One of a figure's values. */
export const ability = whole(1, 7).default(5);
export const punch = word(PUNCHES).default('small');
export const rate = whole(1, 4).default(1);

export const alone = (...keys: string[]): Part => ({ role: 'figure', seat: 'subject', keys });

export const STATE: Gauge = { called: 'state', scale: WOUNDS.toReversed() };

/** The worst that has befallen a figure, who was on his feet and may have been wounded. */
export function stateOf(unit: Model, wasWounded: boolean): (typeof WOUNDS)[number] {
  if (!isPresent(unit)) return 'out';
  if (unit.wounded && !wasWounded) return 'wounded';
  return unit.stunned ? 'stunned' : unit.posture === 'prone' ? 'down' : 'unhurt';
}

/** `at` counts hexes along a line. */
export type Figurant = Role & Partial<z.input<typeof traitsSchema>>;
export const FIGURE = { role: 'figure', side: 0, at: 0 } as const;

/** A position on one row of open hexes, of which the one at `last` has the ground with this code. */
export function stage(rules: Rules<Skirmish>, cast: readonly Figurant[], last = 1, code = '..'): Field {
  return stageOnHexes(rules, { terrain: [[...new Array(last).fill('..'), code].join(' ')] }, cast);
}
