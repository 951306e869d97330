import { item, SIDES, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { readPlaces } from '../../board/places.ts';
import { Problems, quoted, remark } from '../../board/problems.ts';
import type { Setup } from '../../engine/course.ts';
import type { Unit } from '../../engine/position.ts';
import { isSelected } from '../../engine/script/conditions.ts';
import { rosterOf } from '../compile/names.ts';
import type { ScenarioFile } from '../schema.ts';
import type { StageFile } from '../script-schema.ts';
import { Scout } from './scout.ts';

/** Objectives, exits and the places of plans that the units concerned cannot get to. */
export function checkGoals(file: ScenarioFile, setup: Setup, problems: Problems): void {
  const { board, script } = setup;
  const scout = new Scout(setup);
  const checkPrize = (side: Side, keys: readonly string[] | null, spaces: readonly Space[], here: Problems) => {
    const units = scout.units.filter((unit) => !unit.dummy && isSelected(unit, { side, keys }));
    if (units.length === 0 || spaces[0] === undefined) return;
    const [there, values] = [here.at('at').on(board.grid, spaces[0]), { word: quoted(file.sides[side].id) }];
    if (!units.some((unit) => scout.reaches(unit, spaces))) there.warn(remark('doubt.cutOff', values));
    else if (!scout.isInTime(side, spaces)) there.warn(remark('doubt.tooFar', { ...values, last: script.lastTurn }));
  };
  for (const [index, { spaces, points, firstHolder }] of script.victory.objectives.entries()) {
    for (const side of SIDES.filter((one) => points[one] > 0 && one !== firstHolder))
      checkPrize(side, null, spaces, problems.at('victory', 'objectives', index));
  }
  for (const [index, { side, keys, spaces }] of script.victory.exits.entries())
    checkPrize(side, keys, spaces, problems.at('victory', 'exits', index));

  for (const { plan, units, here } of plansOf(file, setup, scout.units, problems)) {
    for (const { places, path, passed } of plan.flatMap(stopsOf)) {
      const spaces = board.spacesOf(readPlaces(board.ground, places, new Problems()));
      const near = passed ? spaces.flatMap((space) => board.links(space).map(({ to }) => to)) : [];
      const goal = [...new Set([...spaces, ...near])];
      const unit = goal.length > 0 && units.find((one) => !scout.reaches(one, goal));
      if (unit)
        here
          .at(...path)
          .on(board.grid, item(goal, 0))
          .warn(remark('doubt.noWay', { word: quoted(unit.key) }));
    }
  }
}

/** A stage's places. All but the last are `passed` from the space next to them. */
const stopsOf = ({ via, at }: StageFile, stage: number) =>
  [
    ...via.map((places, index) => ({ places, path: [stage, 'via', index] })),
    ...(at === undefined ? [] : [{ places: at, path: [stage, 'at'] }]),
  ].map((stop, index, all) => ({ ...stop, passed: index < all.length - 1 }));

/** Every plan in the file, with the units that may be given it. */
function plansOf(file: ScenarioFile, { script }: Setup, all: readonly Unit[], problems: Problems) {
  const byKey = new Map(all.map((unit) => [unit.key, [unit]]));
  const own = ({ id, plan = [] }: { id: string; plan?: StageFile[] }, here: Problems) => ({
    plan,
    units: byKey.get(id) ?? [],
    here: here.at('plan'),
  });
  return [
    ...rosterOf(file, problems).map((entry) => own(entry.unit, entry.problems)),
    ...SIDES.flatMap((side) =>
      file.sides[side].alternatives.flatMap(({ units }, index) =>
        units.map((unit, order) => own(unit, problems.at('sides', side, 'alternatives', index, 'units', order))),
      ),
    ),
    ...file.triggers.flatMap(({ effects }, index) =>
      effects.flatMap((effect, order) => {
        const compiled = script.triggers[index]?.effects[order];
        if (effect.do !== 'plan' || compiled?.do !== 'plan') return [];
        const units = all.filter((unit) => isSelected(unit, compiled.who));
        return { plan: effect.plan, units, here: problems.at('triggers', index, 'effects', order, 'plan') };
      }),
    ),
  ];
}
