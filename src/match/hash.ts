import { createHash } from 'node:crypto';
import { type Position, progressOf } from '../engine/position.ts';

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys(Reflect.get(value, key));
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
