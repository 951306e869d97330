import type { Action } from '../../../engine/actions.ts';
import { exitAt } from '../../../engine/script/victory.ts';
import { mayLeave, pacesAfterDrill } from '../moves.ts';
import { allowanceOf, type Body, isCommander, isUnlimbered } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { formationAt, settled } from './drill.ts';
import { faultsFor } from './staff.ts';

const drillOf = ({ id, formation: old }: Body, formation: Body['formation']): Action =>
  formation === old ? { verb: 'reform', unit: id } : { verb: 'form', unit: id, options: { formation } };

/** What a unit does where it stands. */
export function finishing(mind: Appraisal): Action | undefined {
  const { unit } = mind;
  if (isCommander(unit)) return undefined;
  const { wanted, drills, by } = settled(mind, unit);
  if (by !== 0) return { verb: 'turn', unit: unit.id, options: { by: by === 3 ? by : Math.sign(by) } };
  return drills ? drillOf(unit, wanted) : undefined;
}

/** A unit's next action. It takes a quicker formation first, and a slower one last; `move` is a look at its moves. */
export function nextOf(mind: Appraisal): Action | undefined {
  const { view, unit } = mind;
  const move = { verb: 'move', unit: unit.id };
  if (!mayLeave(view, unit)) return finishing(mind);
  if (exitAt(view, unit) && mind.errand.posture === 'exit') return { verb: 'exit', unit: unit.id };
  if (isCommander(unit)) return faultsFor(mind)(unit.at) >= (unit.moved ? 2 : 1) ? move : undefined;
  if (unit.moved) return finishing(mind);
  const wanted = formationAt(mind, unit.at);
  const quicker = allowanceOf(view.tables, unit, wanted).value > allowanceOf(view.tables, unit).value;
  if (quicker && !unit.drilled && pacesAfterDrill(view, unit, wanted) >= 0) return drillOf(unit, wanted);
  const restless = mind.mustMove || mind.wayLeft() > 0 || mind.gap() <= 2 * view.tables.range.muskets.value;
  return restless && !isUnlimbered(unit) ? move : finishing(mind);
}
