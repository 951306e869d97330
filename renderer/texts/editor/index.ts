import { joined } from '../../../src/board/dictionary.ts';
import { fields } from './fields.ts';
import { forces } from './forces.ts';
import { frame } from './frame.ts';
import { ground } from './ground.ts';
import { houseRules } from './house-rules.ts';
import { pictures } from './pictures.ts';
import { plans } from './plans.ts';
import { sides } from './sides.ts';
import { triggers } from './triggers.ts';
import { victory } from './victory.ts';
import { wholeMap } from './whole-map.ts';
import { zones } from './zones.ts';

export const editor = joined(
  frame,
  fields,
  victory,
  houseRules,
  forces,
  sides,
  ground,
  wholeMap,
  zones,
  pictures,
  plans,
  triggers,
);
