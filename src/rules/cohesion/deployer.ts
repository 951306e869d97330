import type { Space } from '../../board/board.ts';
import { turned } from '../../board/facing.ts';
import type { Intent } from '../../engine/contracts/tactics.ts';
import { forceOf } from '../../engine/position.ts';
import type { Deployer } from '../../engine/script/deployment.ts';
import { bearingOf, facingOf } from '../../engine/toolbox/fronts.ts';
import { membersOf } from './formation.ts';
import { coverIn, heightOf } from './ground.ts';
import type { Cohesion, Field } from './state.ts';
import { isStaff, isTroops, type Piece } from './unit.ts';

/** What each thing is worth, in moves. */
const WORTH = { cover: 0.5, height: 0.3, road: 0.6, stray: -0.08 };

/** Those that wait like cover and a height, and a column likes a road. A commander in chief stands amid his commanders. */
function appeal(view: Field, unit: Piece, { posture }: Intent): (space: Space) => number {
  const { board } = view;
  const led = unit.type === 'chief' ? forceOf(view, unit.side).filter(({ type }) => type === 'commander') : [];
  return (space) => {
    if (isStaff(unit))
      return led.reduce((sum, { at }) => sum + (WORTH.stray * board.distance(at, space) ** 2) / led.length, 0);
    if (posture !== 'hold' && posture !== 'ambush') return WORTH.road * Number(unit.column && board.hasRoad(space));
    return WORTH.cover * coverIn(view, space) + WORTH.height * heightOf(view, space);
  };
}

export const deployer: Deployer<Cohesion> = {
  formationOf: (position, unit) => (unit.type === 'commander' ? membersOf(position, unit) : []),
  turned: (position, unit, sixths) =>
    isTroops(unit) ? { facing: bearingOf(position, turned(facingOf(position, unit), sixths)) } : null,
  appeal,
};
