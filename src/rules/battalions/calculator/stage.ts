import type { z } from 'zod';
import type { Side } from '../../../board/basics.ts';
import { Board } from '../../../board/board.ts';
import { inEveryLanguage } from '../../../board/dictionary.ts';
import { codeOf, type Terrain } from '../../../board/map.ts';
import { groundOf } from '../../../board/read-map.ts';
import { Impossible, proceduresOf, type Rules } from '../../../engine/calculator.ts';
import { startPosition } from '../../../engine/course.ts';
import { BLANK_SCRIPT, NO_PLAN } from '../../../engine/script.ts';
import { unitFrom } from '../../../engine/units.ts';
import { flawsOf, objectionTo } from '../placing.ts';
import type { Battalions, Field } from '../state.ts';
import { type Body, elementsLostBy, traitsSchema } from '../unit.ts';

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

/** Its name is `role.ROLE`. `at` counts hexes along a line. Side 0 faces up that line, and side 1 back down it. */
export type Figurant = Partial<z.input<typeof traitsSchema>> & {
  role: string;
  side: Side;
  at: number;
  ground?: Terrain;
  charging?: boolean;
};

/** A position on one row of hexes, with the units numbered as they are given. Each goes by its role. */
export function stage(rules: Rules<Battalions>, figurants: readonly Figurant[]): Field {
  const length = Math.max(...figurants.map(({ at }) => at)) + 1;
  const row = Array.from({ length }, (_, hex) => codeOf(figurants.find(({ at }) => at === hex)?.ground ?? 'open'));
  const board = new Board(groundOf({ orientation: 'pointy', shifted: 'odd', terrain: [row.join(' ')] }), 'hexes');
  const position = startPosition<Battalions>(
    { ...rules, board, script: BLANK_SCRIPT, sides: [{}, {}], recruits: [], obstacles: [] },
    0,
  );
  position.units = figurants.map(({ role, side, at, ground, charging = false, ...fields }, id) => {
    const recruit = {
      key: role,
      name: inEveryLanguage(rules.ruleset.texts, `role.${role}`),
      side,
      spaces: [at],
      hidden: false,
      dummy: false,
      worth: 1,
      plan: NO_PLAN,
    };
    return { ...(unitFrom(rules.ruleset, { ...recruit, traits: traitsSchema.parse(fields) }, id) as Body), charging };
  });
  for (const unit of position.units) {
    const objection =
      flawsOf(unit, position).find(({ doubt }) => !doubt)?.cause ?? objectionTo(position, unit, unit.at);
    if (objection) throw new Impossible(objection);
  }
  return position;
}
