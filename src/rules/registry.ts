import type { Ruleset } from '../engine/ruleset.ts';
import { zones } from './zones/index.ts';

export const RULESETS: readonly Ruleset[] = [zones];

export const rulesetCalled = (id: string): Ruleset | undefined => RULESETS.find((ruleset) => ruleset.id === id);
