import type { Ruleset } from '../engine/ruleset.ts';
import { battalions } from './battalions/index.ts';
import { cohesion } from './cohesion/index.ts';
import { skirmish } from './skirmish/index.ts';
import { squads } from './squads/index.ts';
import { zones } from './zones/index.ts';

export const RULESETS: readonly Ruleset[] = [zones, battalions, cohesion, squads, skirmish];

export const rulesetCalled = (id: string): Ruleset | undefined => RULESETS.find((ruleset) => ruleset.id === id);

/** For an id that has been checked. */
export function rulesetOf(id: string): Ruleset {
  const ruleset = rulesetCalled(id);
  if (!ruleset) throw new Error(`There is no ruleset "${id}"`);
  return ruleset;
}
