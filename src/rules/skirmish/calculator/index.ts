import { harms } from './harms.ts';
import { shots } from './shots.ts';

export const calculator = { ...shots, ...harms };
