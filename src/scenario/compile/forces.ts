import { both, remark } from '../../board/problems.ts';
import { type Setup, startPosition } from '../../engine/course.ts';
import type { Position, Unit } from '../../engine/position.ts';
import type { Flaw } from '../../engine/ruleset.ts';
import type { Recruit } from '../../engine/script/script.ts';
import { exitsFor } from '../../engine/script/victory.ts';
import { unitFrom } from '../../engine/units.ts';

/** A flaw of one unit, which is shown where the unit is. */
export type Fault = Flaw & { unit: Unit };

/** The starting forces, and then each batch of reinforcements. */
export const batchesOf = ({ recruits, script }: Setup): (readonly Recruit[])[] => [
  recruits,
  ...script.triggers.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.do === 'reinforce' ? [effect.recruits] : [])),
  ),
];

export const emptyField = (setup: Setup): Position => startPosition({ ...setup, recruits: [] }, 0);

/** All the units that a battle can have, each in its first place. */
export const musterOf = (setup: Setup, recruits: readonly Recruit[]): Position => ({
  ...emptyField(setup),
  units: recruits.map((recruit, id) => unitFrom(setup.ruleset, recruit, id)),
});

/** Sets a batch down on the empty map, as a battle would. Only those that arrive later may look for room nearby. */
export function standUp(setup: Setup, recruits: readonly Recruit[], muster: Position, isLater: boolean) {
  const { ruleset, script, board } = setup;
  const position = emptyField(setup);
  const faults: Fault[] = [];
  for (const recruit of recruits) {
    const unit = unitFrom(ruleset, recruit, position.units.length);
    const flaws = [...ruleset.flawsOf(unit, muster)];
    if (unit.hidden && !ruleset.faceDown)
      flaws.push({ field: unit.dummy ? 'dummy' : 'hidden', cause: remark('flaw.noHiding') });
    const accepts = (space: number) => ruleset.objectionTo(position, unit, space) === null;
    const at = recruit.spaces.find(accepts);
    const objection = at === undefined ? ruleset.objectionTo(position, unit, unit.at) : null;
    if (objection && !(isLater && board.spaces.some(accepts))) flaws.push({ field: 'at', cause: objection });
    else if (objection) flaws.push({ field: 'at', cause: both(objection, remark('flaw.arrivesNear')), doubt: true });
    position.units.push({ ...unit, at: at ?? unit.at });
    const leaves = script.plans[unit.side][unit.plan]?.some(({ posture }) => posture === 'exit');
    if (leaves && exitsFor(position, unit).length === 0)
      flaws.push({ field: 'plan', cause: remark('flaw.plan.noExit'), doubt: true });
    faults.push(...flaws.map((flaw) => ({ ...flaw, unit })));
  }
  return { units: position.units, faults };
}
