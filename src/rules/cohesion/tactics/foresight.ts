import { bySide, item } from '../../../board/basics.ts';
import type { Condition, Foresight } from '../../../engine/contracts/tactics.ts';
import { isWithinRange, leaderOf } from '../formation.ts';
import { coverIn } from '../ground.ts';
import type { Cohesion } from '../state.ts';
import { allowanceOf, cohesionOf, isStaff, levelOf, type Piece, ROUTED } from '../unit.ts';
import { Appraisal } from './appraisal.ts';
import { doubts } from './doubts.ts';
import networks from './networks.json' with { type: 'json' };
import { strideOf } from './travel.ts';
import { DISMAY, EXHAUSTION, weightOf } from './worth.ts';

const ARM = { infantry: 1, cavalry: 1.1, artillery: 0.8, commander: 0, chief: 0 };

function conditionOf(mind: Appraisal, unit: Piece): Condition {
  const position = mind.view;
  const { tables, script, turn, state } = position;
  const leader = leaderOf(position, unit);
  const ready = state.phase !== 'rest' && !leader.tried && !unit.astray;
  if (isStaff(unit)) return { might: 0, damage: 0, ready: false, moves: 0, shelter: 1, danger: 0 };
  const stack = mind.stackOf(
    unit.at,
    mind.friends.filter(({ at }) => at === unit.at),
  );
  // A plain unit that is fresh comes to 1, and may count on three activations in four.
  const fit = (cohesionOf(tables, unit) - (unit.exhausted ? 1 : 0) - (unit.column ? 1 : 0) - 2) / 6;
  const inHand = isWithinRange(position, leader, unit.at) ? 1 : 0.85;
  const pace = (0.75 * allowanceOf(tables, unit)) / strideOf(position);
  return {
    might: ARM[unit.type] * (0.3 + unit.strength / 7) * Math.max(0.1, fit) ** 2 * inHand,
    damage: (item(DISMAY, levelOf(unit)) + Number(unit.exhausted) * EXHAUSTION) / item(DISMAY, ROUTED),
    ready,
    moves: (script.lastTurn - turn + Number(ready)) * pace,
    shelter: Math.min(1, coverIn(position, unit.at) / 2),
    danger: mind.dangerTo(stack, unit.at, 0.7) / (stack.units.length * weightOf(unit) * item(DISMAY, ROUTED)),
  };
}

export const foresight: Foresight<Cohesion> = {
  doubts,
  horizon: { kind: 'settle', budget: 60 },
  conditionsIn(position) {
    const minds = bySide((side) => new Appraisal(position, side));
    return (unit) => conditionOf(minds[unit.side], unit);
  },
  range: 5,
  networks,
};
