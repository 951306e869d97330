import type { Chapter } from '../../../engine/contracts/reference.ts';
import { basics } from './basics.ts';
import { fire } from './fire.ts';
import { horses } from './horses.ts';

export const reference: readonly Chapter[] = [basics, fire, horses];
