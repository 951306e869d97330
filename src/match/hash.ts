import { createHash } from 'node:crypto';
import { type Position, progressOf } from '../engine/position.ts';

const withSortedKeys = (_: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for equal positions, however they were reached or stored. */
export const hashOf = (position: Position): string =>
  createHash('sha256')
    .update(JSON.stringify(progressOf(position), withSortedKeys))
    .digest('hex')
    .slice(0, 16);
