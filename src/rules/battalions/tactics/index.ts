import type { Tactics } from '../../../engine/contracts/tactics.ts';
import type { Battalions } from '../state.ts';
import { foresight } from './foresight.ts';
import { scores } from './scores.ts';
import { gait, travelCost } from './travel.ts';

export const tactics: Tactics<Battalions> = { gait, travelCost, scores, foresight };
