import { type Problems, quoted, remark } from '../../board/problems.ts';
import type { Setup } from '../../engine/course.ts';
import type { Position, Unit } from '../../engine/position.ts';
import type { Flaw } from '../../engine/ruleset.ts';
import { isSelected } from '../../engine/script/conditions.ts';
import { batchesOf, musterOf } from '../compile/forces.ts';

/**
 * A change must suit each unit that it lists, either as that unit starts or after the changes written before it.
 * One that is for a whole side need only suit some, since play leaves the others as they are.
 */
export function checkChanges(setup: Setup, problems: Problems): void {
  const changes = setup.script.triggers.flatMap(({ effects }, index) =>
    effects.flatMap((effect, order) =>
      effect.do === 'change' ? { ...effect, here: problems.at('triggers', index, 'effects', order, 'set') } : [],
    ),
  );
  if (changes.length === 0) return;
  const muster = musterOf(setup, batchesOf(setup).flat());
  const later = new Map<Unit, Unit>();
  for (const { who, traits, here } of changes) {
    const units = muster.units.filter((unit) => !unit.dummy && isSelected(unit, who));
    const misfits = units.flatMap((unit) => {
      const changed = { ...(later.get(unit) ?? unit), ...traits };
      const flaw = flawOf(changed, muster);
      if (!flaw) later.set(unit, changed);
      return flaw && flawOf({ ...unit, ...traits }, muster) ? { unit, ...flaw } : [];
    });
    const suitsSome = who.keys === null && misfits.length < units.length;
    for (const { unit, field, cause } of misfits.slice(0, who.keys === null ? 1 : Infinity)) {
      const there = (field in traits ? here.at(field) : here).on(setup.board.grid, unit.at);
      const values = { word: quoted(unit.key), cause, more: misfits.length - 1 };
      if (suitsSome) there.warn(remark('doubt.changeSkips', values));
      else there.error(remark('flaw.change', values));
    }
  }
}

function flawOf(unit: Unit, muster: Position): Flaw | undefined {
  const units = muster.units.with(unit.id, unit);
  return muster.ruleset.flawsOf(unit, { ...muster, units }).find(({ doubt }) => !doubt);
}
