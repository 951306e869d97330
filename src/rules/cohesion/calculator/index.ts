import { checks } from './checks.ts';
import { combat } from './combat.ts';
import { command } from './command.ts';

export const calculator = { ...checks, ...combat, ...command };
