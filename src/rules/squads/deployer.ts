import type { Space } from '../../board/board.ts';
import type { Intent } from '../../engine/contracts/tactics.ts';
import type { Deployer } from '../../engine/script/deployment.ts';
import { isPassenger, passengersOf } from '../../engine/toolbox/passengers.ts';
import { rangeOf } from './firepower.ts';
import { spotOf } from './ground.ts';
import { type Field, type Squads, stackIn } from './state.ts';
import { Appraisal } from './tactics/appraisal.ts';
import { viewshedOf } from './tactics/viewsheds.ts';
import { isLeader, isSquad, type Piece } from './unit.ts';

/** What each thing is worth, in moves. */
const WORTH = { cover: 0.3, field: 0.8, company: 1, crowd: -0.25, danger: -0.8 };
/** A field of fire of this many hexes has half of the worth that any can have. */
const FAIR_FIELD = 30;

/** Those that wait like cover and a field of fire, and a leader likes to be with squads. */
function appeal(view: Field, unit: Piece, { posture }: Intent): (space: Space) => number {
  const mind = new Appraisal(view, unit.side);
  const range = rangeOf(view.tables, unit);
  return (space) => {
    const others = stackIn(view, space, unit.side).filter(({ id }) => id !== unit.id);
    const danger = WORTH.danger * mind.dangerOfStaying([unit], space);
    if (isLeader(unit)) return danger + WORTH.company * Number(others.some(isSquad) && !others.some(isLeader));
    const crowd = WORTH.crowd * others.filter((other) => !isLeader(other)).length;
    if (posture !== 'hold' && posture !== 'ambush') return danger + crowd;
    const swept = viewshedOf(view, space).filter(({ distance }) => distance <= range).length;
    return (
      danger +
      crowd +
      WORTH.cover * (spotOf(view, space)?.fire.value ?? 0) +
      (WORTH.field * swept) / (swept + FAIR_FIELD)
    );
  };
}

export const deployer: Deployer<Squads> = {
  ridersOf: passengersOf,
  formationOf: (position, unit) =>
    isLeader(unit)
      ? stackIn(position, unit.at, unit.side).filter((other) => isSquad(other) && !isPassenger(other))
      : [],
  appeal,
};
