import { bySide } from '../../../board/basics.ts';
import type { Condition, Foresight } from '../../../engine/contracts/tactics.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { spotOf } from '../ground.ts';
import { rallyBar } from '../rally.ts';
import { mustRout } from '../rout.ts';
import { PHASES, type Squads } from '../state.ts';
import { allowanceOf, type Piece } from '../unit.ts';
import { Appraisal } from './appraisal.ts';
import { doubts } from './doubts.ts';
import networks from './networks.json' with { type: 'json' };
import { gait, strideOf } from './travel.ts';
import { mightOf } from './worth.ts';

function conditionOf(mind: Appraisal, unit: Piece): Condition {
  const { view } = mind;
  const { tables, state, script, turn } = view;
  const spot = spotOf(view, unit.at);
  const isOwnTurn = state.side === unit.side;
  const toMove = isOwnTurn && PHASES.indexOf(state.phase) <= PHASES.indexOf('movement') && !unit.done;
  const advances = gait(unit) === 'foot' || gait(unit) === 'horse';
  const stride = strideOf(view, gait(unit));
  const pace = isPassenger(unit) ? 1 : (allowanceOf(tables, unit) + Number(advances)) / stride;
  const step = advances && isOwnTurn && state.phase !== 'melee' && !toMove ? 1.5 / stride : 0;
  const fitness = !unit.broken ? 1 : rallyBar(view, unit) ? 0.15 : 0.35;
  const doom = mustRout(view, unit) && spot?.isOpen ? 0.85 : 0;
  return {
    might: mightOf(tables, unit) * fitness,
    damage: unit.broken ? 0.6 + 0.4 * doom : unit.pointsLost / tables.allowance.wagon.value,
    ready: !unit.broken && (toMove || mind.turnsLeft > script.lastTurn - turn),
    moves: unit.broken ? Math.max(0, mind.turnsLeft - 2) : (mind.turnsLeft + Number(toMove)) * pace + step,
    shelter: !spot || spot.isOpen ? 0 : Math.min(1, (1 + spot.fire.value) / 4),
    danger: Math.max(doom, mind.dangerOfStaying([unit], unit.at) / (mind.priceOf(unit) || 1)),
  };
}

export const foresight: Foresight<Squads> = {
  doubts,
  horizon: { kind: 'settle', budget: 60 },
  conditionsIn(position) {
    const minds = bySide((side) => new Appraisal(position, side));
    return (unit) => conditionOf(minds[unit.side], unit);
  },
  range: 6,
  networks,
};
