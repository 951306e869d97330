import type { Chapter } from '../../../engine/contracts/reference.ts';
import { basics } from './basics.ts';
import { fighting } from './fighting.ts';
import { machines } from './machines.ts';

export const reference: readonly Chapter[] = [basics, fighting, machines];
