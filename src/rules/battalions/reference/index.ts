import type { Chapter } from '../../../engine/contracts/reference.ts';
import { basics } from './basics.ts';
import { charges } from './charges.ts';
import { fire } from './fire.ts';
import { morale } from './morale.ts';
import { movement } from './movement.ts';
import { orders } from './orders.ts';

export const reference: readonly Chapter[] = [basics, orders, movement, fire, charges, morale];
