import type { GameMap, Scan, Underlay } from '../../board/map.ts';
import type { Emblem } from '../../board/pieces.ts';
import type { UnitFile } from '../schema.ts';
import { type Draft, freshKey, setAt } from './draft.ts';
import { rosterIn } from './roster.ts';

type Pictures = Draft['pictures'];

export const pictureAt = (pictures: Pictures, key: string | undefined): string | undefined =>
  key !== undefined && Object.hasOwn(pictures, key) ? pictures[key] : undefined;

/** The picture under the grid, if there is one and it is among the pictures. */
export function scanOf(underlay: Underlay | undefined, pictures: Pictures): Scan | undefined {
  const source = pictureAt(pictures, underlay?.picture);
  return underlay && source ? { ...underlay, source } : undefined;
}

export const isSameButForUnderlay = (one: GameMap, other: GameMap): boolean =>
  Object.keys({ ...one, ...other }).every(
    (field) => field === 'underlay' || Reflect.get(one, field) === Reflect.get(other, field),
  );

/** Undefined for a unit with neither a symbol nor a picture of its own. */
export function emblemOf({ symbol }: UnitFile, picture: string | undefined): Emblem | undefined {
  return symbol || picture ? { ...(symbol && { symbol }), ...(picture && { picture }) } : undefined;
}

export function withoutUnusedPictures(draft: Draft): Draft {
  const used = new Set([draft.map.underlay?.picture, ...rosterIn(draft).map(({ unit }) => unit.picture)]);
  const unused = Object.keys(draft.pictures).filter((key) => !used.has(key));
  return unused.reduce((so, key) => setAt(so, ['pictures', key], undefined), draft);
}

/**
 * Brings a picture in, and has `use` name it. One that is already there keeps its key; a new one takes a key like the
 * one `wanted`. Whatever is then unused goes.
 */
export function withPicture(
  draft: Draft,
  source: string | undefined,
  wanted: string,
  use: (draft: Draft, key: string | undefined) => Draft,
): Draft {
  if (source === undefined) return withoutUnusedPictures(use(draft, undefined));
  const keys = Object.keys(draft.pictures);
  // A key that is named but missing stays so, for the checks to point out.
  const named = [draft.map.underlay?.picture ?? [], ...rosterIn(draft).map(({ unit }) => unit.picture ?? [])].flat();
  const key = keys.find((one) => draft.pictures[one] === source) ?? freshKey(wanted, [...keys, ...named]);
  return withoutUnusedPictures(use(setAt(draft, ['pictures', key], source), key));
}

/** Puts a picture under the grid, in place of any other. */
export const withUnderlay = (draft: Draft, source: string, lie: Omit<Underlay, 'picture'>): Draft =>
  withPicture(withoutUnderlay(draft), source, 'map', (so, picture) =>
    setAt(so, ['map', 'underlay'], { ...lie, picture }),
  );

export const withoutUnderlay = (draft: Draft): Draft =>
  withoutUnusedPictures(setAt(draft, ['map', 'underlay'], undefined));
