import { defineRuleset } from '../../engine/ruleset.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { calculator } from './calculator/index.ts';
import { chargeSteps } from './charge.ts';
import { deployer } from './deployer.ts';
import { bombard, fireSteps } from './fire.ts';
import { firingSteps } from './firing.ts';
import { interceptionSteps } from './interception.ts';
import { kit } from './kit.ts';
import { lossSteps, withdraw } from './losses.ts';
import { marchSteps, partyOf } from './march.ts';
import { meleeSteps } from './melee.ts';
import { moraleSteps } from './morale.ts';
import { moveSteps } from './moves.ts';
import { partySteps } from './party.ts';
import { flawsOf, objectionTo } from './placing.ts';
import { presenter } from './presenter.ts';
import { rallySteps } from './rally.ts';
import { reference } from './reference/index.ts';
import { routSteps } from './rout.ts';
import { type Squads, stateSchema } from './state.ts';
import { surveyor } from './survey/index.ts';
import { TABLES } from './tables.ts';
import { tactics } from './tactics/index.ts';
import { texts } from './texts/index.ts';
import { beginTurn, turnSteps } from './turn.ts';
import { umpire, umpireSteps } from './umpire.ts';
import { isCombatant, UNIT_FIELDS, UNIT_IN_PLAY } from './unit.ts';
import { wagonSteps } from './wagons.ts';

/** The Second World War at the scale of squads, with its cavalry and its horse-drawn transport. */
export const squads = defineRuleset<Squads>({
  id: 'squads',
  version: 1,
  scale: 'hexes',
  tables: TABLES,
  texts,

  schemas: { side: {}, unit: UNIT_FIELDS, unitInPlay: UNIT_IN_PLAY, state: stateSchema },
  initialState: () => ({ side: 0, phase: 'rally', party: [], run: [] }),

  steps: {
    ...turnSteps,
    ...rallySteps,
    ...firingSteps,
    ...interceptionSteps,
    ...fireSteps,
    ...moraleSteps,
    ...lossSteps,
    ...moveSteps,
    ...partySteps,
    ...marchSteps,
    ...chargeSteps,
    ...routSteps,
    ...meleeSteps,
    ...wagonSteps,
    ...umpireSteps,
  },
  beginTurn,

  objectionTo,
  flawsOf,
  ignores: ['traps'],
  /** Anyone might ride: so the most points that there are, on a road, and then an advance. */
  farthestInATurn: ({ allowance, move }) =>
    Math.max(...Object.values(allowance).map(({ value }) => value)) * move.road.value + 1,
  holdsGround: (_, unit) => isCombatant(unit) && !isPassenger(unit),
  isShaken: (unit) => unit.broken,
  withdraw,
  bombard,

  /** A charge is declared, but the enemy is not told where a plain ride is bound. */
  conceal(view, side) {
    if (view.state.run.length === 0 && partyOf(view)[0]?.side !== side)
      view.agenda = view.agenda.filter(({ kind }) => kind !== 'stride');
  },

  kit,
  presenter,
  surveyor,
  deployer,
  tactics,
  umpire,
  calculator,
  reference,
});
