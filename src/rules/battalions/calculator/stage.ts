import type { z } from 'zod';
import { codeOf, type Terrain } from '../../../board/map.ts';
import { proceduresOf, type Rules } from '../../../engine/calculator/calculator.ts';
import { type Role, stageOnHexes } from '../../../engine/calculator/staging.ts';
import type { Battalions, Field } from '../state.ts';
import { elementsLostBy, type traitsSchema } from '../unit.ts';

export const procedure = proceduresOf<Battalions>(
  ({ tables }, unit) => {
    const { morale, disorganised, formation, losses, pending, hasFired, charging } = unit;
    return {
      morale,
      disorganised,
      formation,
      losses,
      pending,
      charging,
      first: !hasFired,
      elementsLost: elementsLostBy(tables, unit),
    };
  },
  {
    order: { label: 'card.order', called: 'chit' },
    elements: { label: 'field.fullStrength' },
    charging: { for: { order: ['charge'] } },
  },
);

/** `at` counts hexes along a line. Side 0 faces up that line, and side 1 back down it. */
export type Figurant = Role & Partial<z.input<typeof traitsSchema>> & { ground?: Terrain; charging?: boolean };

/** A position on one row of hexes. */
export function stage(rules: Rules<Battalions>, figurants: readonly Figurant[]): Field {
  const length = Math.max(...figurants.map(({ at }) => at)) + 1;
  const row = Array.from({ length }, (_, hex) => codeOf(figurants.find(({ at }) => at === hex)?.ground ?? 'open'));
  const cast = figurants.map(({ ground, charging, ...role }) => role);
  const position = stageOnHexes(rules, { terrain: [row.join(' ')] }, cast);
  for (const unit of position.units) unit.charging = figurants[unit.id]?.charging ?? false;
  return position;
}
