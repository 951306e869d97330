import type { Side } from '../../board/basics.ts';
import type { AlternativeFile } from '../schema.ts';
import { type Draft, setAt } from './draft.ts';
import { type DraftUnit, enrolledAs, rosterIn } from './roster.ts';

/** One of a side's alternatives. */
export interface Lot {
  side: Side;
  index: number;
}

type Change = AlternativeFile['units'][number];

const same = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The draft with an alternative's changes made to its units, so that it can be shown and edited like any other. */
export function withAlternative(draft: Draft, { side, index }: Lot): Draft {
  return (draft.sides[side].alternatives[index]?.units ?? []).reduce((shown, { id, at, plan, set }) => {
    const found = enrolledAs(draft, id);
    if (found?.side !== side) return shown;
    const { unit, path } = found;
    return setAt(shown, path, { ...unit, ...set, at: at ?? unit.at, plan: plan ?? unit.plan });
  }, draft);
}

/**
 * Takes back an edit of what `withAlternative` gave. What it did to the place, the plan or the `traits` of the side's
 * units goes into the alternative, and all else holds for every set-up.
 */
export function intoAlternative(draft: Draft, edited: Draft, { side, index }: Lot, traits: readonly string[]): Draft {
  const earlier = edited.sides[side].alternatives[index]?.units;
  if (!earlier) return edited;
  const changes = new Map<string, Change | null>(earlier.map((change) => [change.id, change]));
  let folded = edited;
  for (const { unit, path } of rosterIn(edited)) {
    const usual = enrolledAs(draft, unit.id);
    if (usual?.side !== side) continue;
    const differing = ['at', 'plan', ...traits].filter((field) => !same(unit[field], usual.unit[field]));
    const fieldsOf = (from: DraftUnit) => Object.fromEntries(differing.map((field) => [field, from[field]]));
    const { at, plan, ...set } = fieldsOf(unit) as Partial<DraftUnit>;
    const change = { id: unit.id, ...(at !== undefined && { at }), ...(plan && { plan }) };
    changes.set(unit.id, differing.length === 0 ? null : Object.keys(set).length > 0 ? { ...change, set } : change);
    const restored = { ...unit, ...fieldsOf(usual.unit) };
    folded = setAt(folded, path, same(restored, usual.unit) ? usual.unit : restored);
  }
  const units = [...changes.values()].filter((change) => change !== null);
  return same(units, earlier) ? folded : setAt(folded, ['sides', side, 'alternatives', index, 'units'], units);
}
