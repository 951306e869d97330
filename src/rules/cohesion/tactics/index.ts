import type { Tactics } from '../../../engine/contracts/tactics.ts';
import type { Cohesion } from '../state.ts';
import { foresight } from './foresight.ts';
import { scores } from './scores.ts';
import { gait, travelCost } from './travel.ts';

export const tactics: Tactics<Cohesion> = { gait, travelCost, scores, foresight };
