import { oncePer } from '../board/basics.ts';
import type { Unit } from './position.ts';
import type { Ruleset } from './ruleset.ts';

/** The type checker sees to it that none is left out. */
const FIELDS: Record<keyof Unit, 0> = {
  ...{ id: 0, key: 0, name: 0, side: 0, hidden: 0, dummy: 0, worth: 0, plan: 0 },
  ...{ at: 0, fate: 0, seen: 0, stage: 0, waypoint: 0, post: 0 },
};

/**
 * One object literal that names every field of a ruleset's units. To the JavaScript engine each `{ ...unit }` in the
 * source makes objects of another shape, and rules that meet many shapes run at half the speed.
 */
export const copierOf = oncePer(({ schemas }: Ruleset) => {
  const names = Object.keys({ ...FIELDS, ...schemas.unit, ...schemas.unitInPlay }).map((name) => JSON.stringify(name));
  return new Function('unit', `return { ${names.map((name) => `${name}: unit[${name}]`)} }`) as <U extends Unit>(
    unit: U,
  ) => U;
});

/** A copy of a unit as it would be after some changes. */
export const asIf = <U extends Unit>({ ruleset }: { ruleset: Ruleset }, unit: U, changes: Partial<U>): U =>
  Object.assign(copierOf(ruleset)(unit), changes);
