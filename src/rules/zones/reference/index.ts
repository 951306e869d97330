import type { Chapter } from '../../../engine/contracts/reference.ts';
import { basics } from './basics.ts';
import { closeCombat } from './close-combat.ts';
import { fire } from './fire.ts';
import { movement } from './movement.ts';
import { otherActions } from './other-actions.ts';
import { turn } from './turn.ts';

export const reference: readonly Chapter[] = [basics, turn, movement, fire, closeCombat, otherActions];
