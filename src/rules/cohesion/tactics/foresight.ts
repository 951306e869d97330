import { bySide, item } from '../../../board/basics.ts';
import type { Action } from '../../../engine/actions.ts';
import type { Condition, Foresight } from '../../../engine/tactics.ts';
import { isWithinRange, leaderOf } from '../formation.ts';
import { coverIn } from '../ground.ts';
import type { Cohesion } from '../state.ts';
import { allowanceOf, cohesionOf, isStaff, levelOf, type Piece, ROUTED } from '../unit.ts';
import { Appraisal } from './appraisal.ts';
import networks from './networks.json' with { type: 'json' };
import { scores } from './scores.ts';
import { strideOf } from './travel.ts';
import { DISMAY, weightOf } from './worth.ts';

/** An action that is worth this many levels less than the best is out of the question. */
const HOPELESS = 3;
/** Two moves that end nearer together than this are too alike for both to be tried. */
const APART = 2;

const doubts: Foresight<Cohesion>['doubts'] = (view, decision, intentOf) => {
  const { actions, step } = decision;
  const worths = scores(view, decision, intentOf);
  const best = Math.max(...worths);
  const unit = view.units[actions[worths.indexOf(best)]?.unit ?? -1];
  if (step.kind === 'manoeuvre' && unit && (isStaff(unit) || unit.column)) return actions.map(() => 1);
  const tried: Action[] = [];
  const isLike = (one: Action, other: Action) =>
    (one.verb === other.verb &&
      one.unit === other.unit &&
      (one.to !== undefined && other.to !== undefined
        ? view.board.distance(one.to, other.to) < APART
        : one.verb === 'fire' && view.units[one.target ?? -1]?.at === view.units[other.target ?? -1]?.at)) ||
    (one.verb === 'close' && other.verb === 'close' && one.options?.from === other.options?.from);
  const ranked = [...actions.keys()]
    .filter((index) => best - item(worths, index) < HOPELESS)
    .sort((a, b) => item(worths, b) - item(worths, a));
  const found = actions.map(() => 1);
  for (const index of ranked) {
    const action = item(actions, index);
    if (tried.some((other) => isLike(action, other))) continue;
    tried.push(action);
    found[index] = (best - item(worths, index)) / HOPELESS;
  }
  return found;
};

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
  const fit = (cohesionOf(tables, unit) - (unit.exhausted ? 1 : 0) - (unit.column ? 1 : 0) - 2) / 6;
  const inHand = isWithinRange(position, leader, unit.at) ? 1 : 0.85;
  const pace = (0.75 * allowanceOf(tables, unit)) / strideOf(position);
  return {
    might: ARM[unit.type] * (0.3 + unit.strength / 7) * Math.max(0.1, fit) ** 2 * inHand,
    damage: (item(DISMAY, levelOf(unit)) + Number(unit.exhausted) * 0.7) / item(DISMAY, ROUTED),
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
