import { defineRuleset } from '../../engine/ruleset.ts';
import { EDGE_FIELDS, edgesOf } from '../../engine/toolbox/fronts.ts';
import { activationSteps } from './activation.ts';
import { aftermathSteps } from './aftermath.ts';
import { assaultSteps } from './assault.ts';
import { calculator } from './calculator/index.ts';
import { checkSteps } from './check.ts';
import { demandSteps } from './demands.ts';
import { deployer } from './deployer.ts';
import { bombard, fireSteps } from './fire.ts';
import { kit } from './kit.ts';
import { manoeuvreSteps } from './manoeuvre.ts';
import { markingSteps } from './marking.ts';
import { flawsOf, flawsOfSide, objectionTo } from './placing.ts';
import { presenter } from './presenter.ts';
import { reactionSteps } from './reaction.ts';
import { reference } from './reference/index.ts';
import { restSteps } from './rest.ts';
import { type Cohesion, stateSchema } from './state.ts';
import { surveyor } from './survey/index.ts';
import { TABLES } from './tables.ts';
import { tactics } from './tactics/index.ts';
import { texts } from './texts/index.ts';
import { beginTurn, turnSteps } from './turn.ts';
import { umpire, umpireSteps } from './umpire.ts';
import { allowanceOf, isTroops, levelOf, UNIT_FIELDS, UNIT_IN_PLAY } from './unit.ts';

/** The wars of Italian unification: formations that may not obey, and units that come apart by degrees. */
export const cohesion = defineRuleset<Cohesion>({
  id: 'cohesion',
  version: 1,
  scale: 'hexes',
  tables: TABLES,
  texts,

  schemas: { side: EDGE_FIELDS, unit: UNIT_FIELDS, unitInPlay: UNIT_IN_PLAY, state: stateSchema },
  initialState: (sides) => ({
    edges: edgesOf(sides),
    phase: 'initiative',
    initiative: null,
    passes: 0,
    active: null,
    stance: 'free',
  }),

  steps: {
    ...turnSteps,
    ...activationSteps,
    ...markingSteps,
    ...demandSteps,
    ...manoeuvreSteps,
    ...reactionSteps,
    ...fireSteps,
    ...assaultSteps,
    ...aftermathSteps,
    ...checkSteps,
    ...restSteps,
    ...umpireSteps,
  },
  beginTurn,

  objectionTo,
  flawsOf,
  flawsOfSide,
  ignores: ['traps'],
  /** All its points on a road, or else the hex that it takes by assault as well. */
  farthestInATurn: (tables, unit) => allowanceOf(tables, unit) * tables.move.road.value + 1,
  holdsGround: (_, unit) => isTroops(unit),
  isShaken: (unit) => levelOf(unit) > 0,
  withdraw(_, unit) {
    unit.fate = 'withdrawn';
  },
  bombard,

  conceal() {},

  kit,
  presenter,
  surveyor,
  deployer,
  tactics,
  umpire,
  calculator,
  reference,
});
