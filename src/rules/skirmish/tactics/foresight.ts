import { item } from '../../../board/basics.ts';
import type { Action } from '../../../engine/actions.ts';
import type { Foresight } from '../../../engine/contracts/tactics.ts';
import { isPresent } from '../../../engine/position.ts';
import { beyondDoubt, doubtsByWorth } from '../../../engine/toolbox/scoring.ts';
import { isFaceDown } from '../../../engine/view.ts';
import type { Field, Skirmish } from '../state.ts';
import { portray } from './judge/portrait.ts';
import weights from './networks.json' with { type: 'json' };
import { scores } from './scores.ts';

/** An action that is worth this many riflemen less than the best is out of the question. */
const HOPELESS = 1;
/** The tactics do not see what a flag leads to, so a move onto one is doubted only this share as much. */
const ONTO_A_FLAG = 1 / 3;
/** Two moves that end nearer together than this are too alike for both to be tried, unless one ends on a flag. */
const APART = 2;

const endsOnFlag = ({ script }: Field, { path, to = -1 }: Action): boolean =>
  path !== undefined && script.victory.objectives.some(({ spaces }) => spaces.includes(to));

function isLike(view: Field, one: Action, better: Action): boolean {
  if (one.verb !== better.verb || one.unit !== better.unit || one.target !== better.target) return false;
  if (one.to === undefined || better.to === undefined) return true;
  return view.board.distance(one.to, better.to) < APART && (!endsOnFlag(view, one) || endsOnFlag(view, better));
}

/** By the tactics' own scores. All that is done out of turn is left to them. */
const doubts: Foresight<Skirmish>['doubts'] = (view, decision, intentOf) => {
  const { actions, step } = decision;
  if (step.kind !== 'pick' && step.kind !== 'act') return beyondDoubt(actions);
  const worths = scores(view, decision, intentOf);
  const best = Math.max(...worths);
  const lenient = worths.map((worth, index) =>
    endsOnFlag(view, item(actions, index)) ? best - ONTO_A_FLAG * (best - worth) : worth,
  );
  return doubtsByWorth(actions, lenient, HOPELESS, (one, better) => isLike(view, one, better));
};

export const foresight: Foresight<Skirmish> = {
  doubts,
  horizon: { kind: 'settle' },
  /** A marker is taken for a rifleman on watch. */
  imagine(guess) {
    for (const unit of guess.units)
      if (isFaceDown(unit)) Object.assign(unit, { key: ` ${unit.id}`, worth: 1, watching: isPresent(unit) });
  },
  range: 8,
  portray,
  weights,
};
