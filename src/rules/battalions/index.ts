import { defineRuleset } from '../../engine/ruleset.ts';
import { EDGE_FIELDS, edgesOf } from '../../engine/toolbox/fronts.ts';
import { bombard, bombardSteps } from './bombard.ts';
import { calculator } from './calculator/index.ts';
import { chargeSteps } from './charge.ts';
import { farthestInATurn } from './charge-route.ts';
import { deployer } from './deployer.ts';
import { fireSteps } from './fire.ts';
import { impactSteps } from './impact.ts';
import { kit } from './kit.ts';
import { manoeuvreSteps } from './manoeuvre.ts';
import { meleeSteps } from './melee.ts';
import { moraleSteps } from './morale.ts';
import { obedienceSteps } from './obedience.ts';
import { conceal, orderSteps } from './orders.ts';
import { flawsOf, flawsOfSide, objectionTo } from './placing.ts';
import { presenter } from './presenter.ts';
import { pursuitSteps } from './pursuit.ts';
import { receptionSteps } from './reception.ts';
import { recoverySteps } from './recovery.ts';
import { reference } from './reference/index.ts';
import { type Battalions, stateSchema } from './state.ts';
import { surveyor } from './survey/index.ts';
import { TABLES } from './tables.ts';
import { tactics } from './tactics/index.ts';
import { texts } from './texts/index.ts';
import { beginTurn, turnSteps } from './turn.ts';
import { umpire, umpireSteps } from './umpire.ts';
import { isRouted, isTroops, UNIT_FIELDS, UNIT_IN_PLAY } from './unit.ts';

/** Napoleonic brigades, a unit to a hex: orders given unseen, nerve and shock. */
export const battalions = defineRuleset<Battalions>({
  id: 'battalions',
  version: 1,
  scale: 'hexes',
  tables: TABLES,
  texts,
  schemas: { side: EDGE_FIELDS, unit: UNIT_FIELDS, unitInPlay: UNIT_IN_PLAY, state: stateSchema },
  initialState: (sides) => ({ edges: edgesOf(sides), phase: 'orders', initiative: null }),

  steps: {
    ...turnSteps,
    ...orderSteps,
    ...obedienceSteps,
    ...chargeSteps,
    ...receptionSteps,
    ...impactSteps,
    ...pursuitSteps,
    ...meleeSteps,
    ...manoeuvreSteps,
    ...fireSteps,
    ...bombardSteps,
    ...moraleSteps,
    ...recoverySteps,
    ...umpireSteps,
  },
  beginTurn,
  objectionTo,
  flawsOf,
  flawsOfSide,
  ignores: ['traps'],
  farthestInATurn,
  holdsGround: (_, unit) => isTroops(unit) && !isRouted(unit),
  isShaken: ({ morale }) => morale === 'shaken' || morale === 'routed',
  withdraw(_, unit) {
    unit.fate = 'withdrawn';
  },
  bombard,
  conceal,
  isSecretPhase: ({ state }) => state.phase === 'orders',
  kit,
  presenter,
  surveyor,
  deployer,
  tactics,
  umpire,
  calculator,
  reference,
});
