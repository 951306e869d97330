import { otherSide, type Pair, SIDES, type Side } from '../../board/basics.ts';
import { type Problems, quoted, remark } from '../../board/problems.ts';
import type { Setup } from '../../engine/course.ts';
import type { Unit } from '../../engine/position.ts';
import { ridersOf } from '../../engine/script/deployment.ts';
import type { Area } from '../../engine/script/script.ts';
import type { ScenarioFile } from '../schema.ts';
import { emptyField, musterOf } from './forces.ts';
import type { Names } from './names.ts';

/** A side's deployment areas. One that lists no units takes all those that no other lists. */
export function areasOf(file: ScenarioFile, side: Side, names: Names, problems: Problems): Area[] {
  const { deployment, units } = file.sides[side];
  const starters = units.map(({ id }) => id);
  const listed = new Set(deployment.flatMap((area) => area.units ?? []));
  return deployment.map((area, index) => {
    const here = problems.at('sides', side, 'deployment', index);
    for (const [order, id] of (area.units ?? []).entries()) {
      if (names.isUnitOf(id, side, here.at('units', order)) && !starters.includes(id))
        here.at('units', order).error(remark('flaw.deployment.late', { word: quoted(id) }));
    }
    const keys = area.units ?? starters.filter((id) => !listed.has(id));
    if (keys.length === 0) here.warn(remark('flaw.deployment.empty'));
    return { spaces: names.spaces(area.at, here.at('at')), keys };
  });
}

/** `starts` are each side's units, in every place where they may stand before anyone sets up. */
export function checkAreas(file: ScenarioFile, setup: Setup, starts: Pair<Unit[]>, problems: Problems): void {
  const { ruleset, script, board } = setup;
  const [empty, muster] = [emptyField(setup), musterOf(setup, setup.recruits)];
  const riders = new Set(muster.units.flatMap((unit) => ridersOf(muster, unit)));
  for (const side of SIDES) {
    for (const [index, { spaces, keys }] of script.deployment[side].entries()) {
      const here = problems.at('sides', side, 'deployment', index);
      for (const unit of muster.units.filter((one) => keys.includes(one.key) && !riders.has(one))) {
        if (spaces.some((space) => ruleset.objectionTo(empty, unit, space) === null)) continue;
        const there = here.on(board.grid, spaces[0] ?? unit.at);
        const cause = remark('flaw.deployment.nowhere', { word: quoted(unit.key) });
        if (file.sides[side].deployment[index]?.units) there.at('units', keys.indexOf(unit.key)).error(cause);
        else there.at('at').warn(cause);
      }
      // An enemy that has yet to set up is unseen, and a secret must never refuse a choice.
      const unseen = script.deployment[otherSide(side)].length > 0 ? starts[otherSide(side)] : [];
      const inside = new Set(spaces);
      const intruder = unseen.find(({ at }) => inside.has(at));
      if (!intruder) continue;
      const cause = remark('flaw.deployment.enemy', { word: quoted(intruder.key) });
      here.on(board.grid, intruder.at).at('at').error(cause);
    }
  }
}
