import type { Tactics } from '../../../engine/contracts/tactics.ts';
import type { Skirmish } from '../state.ts';
import { gaitOf } from '../unit.ts';
import { foresight } from './foresight.ts';
import { scores } from './scores.ts';
import { travelCost } from './travel.ts';

export const tactics: Tactics<Skirmish> = { gait: gaitOf, travelCost, scores, foresight };
