import { defineRuleset } from '../../engine/ruleset.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { blastSteps, bombard } from './blasts.ts';
import { buildingAt, buildingSteps } from './buildings.ts';
import { calculator } from './calculator/index.ts';
import { deployer } from './deployer.ts';
import { fumbleSteps } from './fumbles.ts';
import { harmSteps } from './harm.ts';
import { conceal, faceDown, hidingSteps } from './hiding.ts';
import { kit } from './kit.ts';
import { marchSteps } from './march.ts';
import { meleeSteps } from './melee.ts';
import { moraleSteps } from './morale.ts';
import { flawsOf, objectionTo } from './placing.ts';
import { presenter } from './presenter.ts';
import { reactionSteps } from './reaction.ts';
import { reference } from './reference/index.ts';
import { shootingSteps } from './shooting.ts';
import { type Skirmish, stateSchema } from './state.ts';
import { surveyor } from './survey/index.ts';
import { hexesIn, TABLES } from './tables.ts';
import { tactics } from './tactics/index.ts';
import { texts } from './texts/index.ts';
import { withdraw } from './transport.ts';
import { beginTurn, turnSteps } from './turn.ts';
import { umpire, umpireSteps } from './umpire.ts';
import { isMounted, isVehicle, UNIT_FIELDS, UNIT_IN_PLAY } from './unit.ts';
import { stridesOf } from './walker.ts';
import { wreckSteps } from './wrecks.ts';

/** The Second World War man to man, with a ten-sided die. */
export const skirmish = defineRuleset<Skirmish>({
  id: 'skirmish',
  version: 1,
  scale: 'hexes',
  tables: TABLES,
  texts,
  schemas: { side: {}, unit: UNIT_FIELDS, unitInPlay: UNIT_IN_PLAY, state: stateSchema },
  initialState: () => ({ next: 0, go: null, fires: [], ruins: [], rubble: [], litter: [] }),
  steps: {
    ...turnSteps,
    ...marchSteps,
    ...reactionSteps,
    ...shootingSteps,
    ...fumbleSteps,
    ...blastSteps,
    ...harmSteps,
    ...wreckSteps,
    ...buildingSteps,
    ...meleeSteps,
    ...moraleSteps,
    ...hidingSteps,
    ...umpireSteps,
  },
  beginTurn,
  objectionTo,
  flawsOf,
  ignores: [],
  /** A vehicle, as if each of its points took it as far as any does on a road. */
  farthestInATurn(tables, unit) {
    const { drive, move, points } = tables;
    const paces = Object.values(drive).map((row) => hexesIn((row.road ?? row.field)?.value ?? 0) / row.points.value);
    if (isVehicle(unit) || isPassenger(unit)) return Math.ceil(Math.max(...paces) * points.activation.value);
    const posture = unit.horse || isMounted(unit) ? 'mounted' : 'standing';
    return stridesOf(tables, { ...unit, posture }).clear * move.moves.value + 1;
  },
  holdsGround: (_, unit) => !isPassenger(unit) && !unit.shaken && unit.type !== 'truck',
  isShaken: (unit) => unit.shaken || unit.wounded || unit.damage.length > 0,
  withdraw,
  bombard,
  isTarget: (position, space) => buildingAt(position, space) !== undefined,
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
