import type { Problems } from '../../board/problems.ts';
import type { Setup } from '../../engine/course.ts';
import type { ScenarioFile } from '../schema.ts';
import { checkChanges } from './changes.ts';
import { checkFeatures } from './features.ts';
import { checkGoals } from './goals.ts';
import { checkTriggers } from './triggers.ts';

/** What a designer is unlikely to have meant. Whatever rests on the forces is looked at only if they are `sound`. */
export function checkDoubts(file: ScenarioFile, setup: Setup, sound: boolean, problems: Problems): void {
  checkTriggers(file, problems);
  checkFeatures(file, setup, problems);
  if (!sound) return;
  checkChanges(setup, problems);
  checkGoals(file, setup, problems);
}
