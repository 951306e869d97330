import type { Match } from './match.ts';

export type Report = never;

/** Null until the battle is over. */
export function reportOf(_match: Match): Report | null {
  return null;
}
