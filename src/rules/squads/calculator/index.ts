import { checks } from './checks.ts';
import { combat } from './combat.ts';
import { shots } from './shots.ts';

export const calculator = { ...shots, ...checks, ...combat };
