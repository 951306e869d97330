import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { COMPASS } from '../../board/facing.ts';
import type { Intent } from '../../engine/contracts/tactics.ts';
import type { Deployer } from '../../engine/script/deployment.ts';
import { passengersOf } from '../../engine/toolbox/passengers.ts';
import { spotOf } from './ground.ts';
import { headingOf, veered } from './headings.ts';
import { sees } from './sight.ts';
import { type Field, type Skirmish, unitsWithin } from './state.ts';
import { COVERS } from './tables.ts';
import { isVehicle, type Model } from './unit.ts';

/** What each thing is worth, in moves. */
const WORTH = { cover: 0.35, field: 0.8, crowd: -0.15, road: 0.6 };
/** A field of fire of this many hexes has half of the worth that any can have. */
const FAIR_FIELD = 60;

/** Figures like cover and elbow room, and those that wait like a field of fire. A vehicle likes a road. */
function appeal(view: Field, unit: Model, { posture }: Intent): (space: Space) => number {
  return (space) => {
    if (isVehicle(unit)) return WORTH.road * Number(view.board.hasRoad(space));
    const crowd = unitsWithin(view, space, 1).filter(({ id, side }) => id !== unit.id && side === unit.side).length;
    const waits = posture === 'hold' || posture === 'ambush';
    const swept = waits
      ? view.board.spaces.filter((hex) => view.board.distance(space, hex) <= 16 && sees(view, space, hex)).length
      : 0;
    const cover = COVERS.indexOf(spotOf(view, space)?.cover ?? 'none');
    return WORTH.cover * cover + WORTH.crowd * crowd + (WORTH.field * swept) / (swept + FAIR_FIELD);
  };
}

export const deployer: Deployer<Skirmish> = {
  ridersOf: passengersOf,
  /** A vehicle turns by eighths, and half a circle is still about. */
  turned: (_, unit, sixths) =>
    isVehicle(unit) ? { heading: item(COMPASS, veered(headingOf(unit), Math.round((sixths * 8) / 6))) } : null,
  appeal,
};
