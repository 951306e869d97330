import type { Chapter } from '../../../engine/contracts/reference.ts';
import { basics } from './basics.ts';
import { combat } from './combat.ts';
import { command } from './command.ts';
import { movement } from './movement.ts';

export const reference: readonly Chapter[] = [basics, command, movement, combat];
