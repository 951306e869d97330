import { z } from 'zod';
import type { Side } from '../../board/basics.ts';
import { Board, type Space } from '../../board/board.ts';
import { inEveryLanguage } from '../../board/dictionary.ts';
import type { GameMap } from '../../board/map.ts';
import type { Obstacle } from '../../board/pieces.ts';
import { groundOf } from '../../board/read-map.ts';
import { startPosition } from '../course.ts';
import { isPresent, type Parts, type Position } from '../position.ts';
import { BLANK_SCRIPT, NO_PLAN } from '../script/script.ts';
import { unitFrom } from '../units.ts';
import { Impossible, type Rules } from './calculator.ts';

/** A unit of a calculator's position. Its key is its role, and its name `role.ROLE`. The rest are its ruleset's fields. */
export interface Role {
  role: string;
  side: Side;
  at: Space;
}

/** A position on a few pointy hexes, with the units numbered as they are given. Throws if the rules would not allow it. */
export function stageOnHexes<P extends Parts>(
  rules: Rules<P>,
  map: Pick<GameMap, 'terrain' | 'elevation' | 'edges'>,
  cast: readonly Role[],
  obstacles: readonly Obstacle[] = [],
): Position<P> {
  const { ruleset } = rules;
  const board = new Board(groundOf({ orientation: 'pointy', shifted: 'odd', ...map }), 'hexes');
  const position = startPosition<P>(
    { ...rules, board, script: BLANK_SCRIPT, sides: [{}, {}], recruits: [], obstacles },
    0,
  );
  const traits = z.object(ruleset.schemas.unit);
  position.units = cast.map(({ role, side, at, ...fields }, id) => {
    const name = inEveryLanguage(ruleset.texts, `role.${role}`);
    const plain = { hidden: false, dummy: false, worth: 1, plan: NO_PLAN };
    return unitFrom(ruleset, { key: role, name, side, spaces: [at], ...plain, traits: traits.parse(fields) }, id);
  });
  for (const unit of position.units.filter(isPresent)) {
    const flaw = ruleset.flawsOf(unit, position).find(({ doubt }) => !doubt);
    const objection = flaw?.cause ?? ruleset.objectionTo(position, unit, unit.at);
    if (objection) throw new Impossible(objection);
  }
  return position;
}
