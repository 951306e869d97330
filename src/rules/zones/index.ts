import { defineRuleset } from '../../engine/ruleset.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { adjustSteps } from './adjust.ts';
import { ambushSteps } from './ambush.ts';
import { bombard, bombardSteps } from './bombard.ts';
import { bribeSteps } from './bribe.ts';
import { calculator } from './calculator/index.ts';
import { chargeSteps } from './charge.ts';
import { damageSteps, remove } from './damage.ts';
import { deployer } from './deployer.ts';
import { fallBackSteps } from './fall-back.ts';
import { fireSteps } from './fire.ts';
import { flawsOf, GROUP_FIELDS, GROUP_IN_PLAY } from './group.ts';
import { kit } from './kit.ts';
import { marchSteps } from './march.ts';
import { meleeSteps } from './melee.ts';
import { farthestInATurn } from './movement.ts';
import { orderSteps } from './orders.ts';
import { objectionTo } from './placing.ts';
import { presenter } from './presenter.ts';
import { rallySteps } from './rally.ts';
import { reactionSteps } from './reaction.ts';
import { reference } from './reference/index.ts';
import { saveSteps } from './saves.ts';
import { conceal, faceDown } from './secrets.ts';
import { SIDE_FIELDS, stateSchema, type Zones } from './state.ts';
import { surveyor } from './survey/index.ts';
import { TABLES } from './tables.ts';
import { tactics } from './tactics/index.ts';
import { texts } from './texts/index.ts';
import { beginTurn, turnSteps } from './turn.ts';
import { umpire, umpireSteps } from './umpire.ts';

/** Platoon combat, 1914-1954, on zones made of hexes. */
export const zones = defineRuleset<Zones>({
  id: 'zones',
  version: 1,
  scale: 'zones',
  tables: TABLES,
  texts,
  schemas: { side: SIDE_FIELDS, unit: GROUP_FIELDS, unitInPlay: GROUP_IN_PLAY, state: stateSchema },
  initialState: (sides) =>
    stateSchema.parse({ sides, next: 0, passed: [false, false], activation: null, reaction: null }),
  steps: {
    ...turnSteps,
    ...orderSteps,
    ...reactionSteps,
    ...marchSteps,
    ...fireSteps,
    ...saveSteps,
    ...damageSteps,
    ...fallBackSteps,
    ...adjustSteps,
    ...bombardSteps,
    ...chargeSteps,
    ...meleeSteps,
    ...rallySteps,
    ...ambushSteps,
    ...bribeSteps,
    ...umpireSteps,
  },
  beginTurn,
  objectionTo,
  flawsOf,
  ignores: [],
  farthestInATurn,
  holdsGround: (_, group) => !isPassenger(group),
  isShaken: ({ state }) => state !== 'unharmed',
  withdraw: (battle, group) => void remove(battle, group, 'withdrawn'),
  bombard,
  faceDown,
  conceal,
  kit,
  presenter,
  surveyor,
  deployer,
  tactics,
  umpire,
  calculator,
  reference,
});
