import { createHash } from 'node:crypto';
import { cached } from '../../board/basics.ts';
import { type Position, progressOf } from '../../engine/position.ts';

const blanks = new Map<string, object>();

/** An object with the same keys, in order. A position has many objects of few kinds. */
function blankLike(value: object): object {
  const keys = Object.keys(value);
  return cached(blanks, keys.join('\0'), () => Object.fromEntries(keys.sort().map((key) => [key, null])));
}

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = { ...blankLike(value) };
  for (const key in value) sorted[key] = withSortedKeys((value as typeof sorted)[key]);
  return sorted;
}

const digest = (data: unknown) =>
  createHash('sha256')
    .update(JSON.stringify(withSortedKeys(data)))
    .digest('hex')
    .slice(0, 16);

/** Equal for equal positions, however they were reached or stored. */
export const hashOf = (position: Position): string => digest(progressOf(position));

/**
 * What a saved battle is checked by. It is part of the file format, so it covers only what every release will agree on,
 * and neither steps nor a ruleset's own fields.
 */
export function sealOf({ turn, luck, holders, fired, result, units, ruleset }: Position): string {
  const forces = units.map((unit) => [unit.at, unit.fate, unit.hidden, ruleset.isShaken(unit)]);
  return digest([turn, luck, holders, fired, result && [result.winner, result.grade], forces]);
}
