import { cached, SIDES, type Side } from '../../board/basics.ts';
import type { Path } from '../../board/problems.ts';
import type { Likeness } from '../../engine/contracts/kit.ts';
import type { Field } from '../forms/forms.ts';
import type { UnitFile } from '../schema.ts';
import type { Draft } from './draft.ts';

/** A unit with the fields that its ruleset adds. */
export type DraftUnit = UnitFile & Readonly<Record<string, unknown>>;

/** A unit, and where the draft holds it. */
export interface Enrolled {
  unit: DraftUnit;
  side: Side;
  path: Path;
  /** The index of the trigger that brings it; null if it starts on the map. */
  trigger: number | null;
}

export const sideCalled = ({ sides }: Draft, id: string | undefined): Side => (id === sides[1].id ? 1 : 0);

const rosters = new WeakMap<Draft, Enrolled[]>();

/** Every unit: the starting forces, and then the reinforcements. */
export const rosterIn = (draft: Draft): Enrolled[] =>
  cached(rosters, draft, () => {
    const enrol = (units: UnitFile[], side: Side, list: Path, trigger: number | null) =>
      units.map((unit, index) => ({ unit, side, trigger, path: [...list, 'units', index] }));
    return [
      ...SIDES.flatMap((side) => enrol(draft.sides[side].units, side, ['sides', side], null)),
      ...draft.triggers.flatMap(({ effects }, trigger) =>
        effects.flatMap((effect, index) =>
          effect.do === 'reinforce'
            ? enrol(effect.units, sideCalled(draft, effect.side), ['triggers', trigger, 'effects', index], trigger)
            : [],
        ),
      ),
    ];
  });

export const enrolledAs = (draft: Draft, id: string | null): Enrolled | undefined =>
  rosterIn(draft).find(({ unit }) => unit.id === id);

export const isLike = (unit: Readonly<Record<string, unknown>>, likeness: Likeness = {}): boolean =>
  Object.entries(likeness).every(([field, values]) => values.some((value) => [unit[field]].flat().includes(value)));

/** Whether a unit's field may hold the id of another. With no `namer`, whether any unit's may. */
export const mayName = ({ names }: Field, namer: Enrolled | undefined, named: Enrolled): boolean =>
  names !== undefined &&
  (!namer || (namer.unit.id !== named.unit.id && (namer.side !== named.side) === (names.role === 'enemy'))) &&
  names.pairs.some(([first, second]) => (!namer || isLike(namer.unit, first)) && isLike(named.unit, second));

/** Those at the foot of a unit's chain of command; or itself, if it leads nobody. */
export function troopsUnder(draft: Draft, leader: Enrolled, fields: readonly Field[]): Enrolled[] {
  const field = fields.find(({ names }) => names?.role === 'leader')?.name ?? '';
  const led = (one: Enrolled) => rosterIn(draft).filter(({ unit }) => unit[field] === one.unit.id);
  const command = new Set([leader]);
  for (const one of command) for (const next of led(one)) command.add(next);
  return [...command].filter((one) => led(one).length === 0);
}
