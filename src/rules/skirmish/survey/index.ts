import type { Surveyor } from '../../../engine/contracts/surveyor.ts';
import type { Skirmish } from '../state.ts';
import { fire, shot, sight } from './fire.ts';
import { command, cover, difficulty } from './ground.ts';
import { move, reach } from './moves.ts';

export const surveyor: Surveyor<Skirmish> = { move, reach, shot, sight, fire, difficulty, cover, command };
