import type { Tactics } from '../../../engine/contracts/tactics.ts';
import type { Squads } from '../state.ts';
import { foresight } from './foresight.ts';
import { scores } from './scores.ts';
import { gait, travelCost } from './travel.ts';

export const tactics: Tactics<Squads> = { gait, travelCost, scores, foresight };
