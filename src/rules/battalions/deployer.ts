import type { Space } from '../../board/board.ts';
import { turned } from '../../board/facing.ts';
import type { Intent } from '../../engine/contracts/tactics.ts';
import type { Deployer } from '../../engine/script/deployment.ts';
import { bearingOf, facingOf } from '../../engine/toolbox/fronts.ts';
import { membersOf } from './brigade.ts';
import { goingOf, heightOf, rowsFor } from './ground.ts';
import type { Battalions, Field } from './state.ts';
import { type Body, isTroops } from './unit.ts';

/** What each thing is worth, in moves. */
const WORTH = { shelter: 0.8, height: 0.3, badGoing: -1.5, stray: -0.08 };

/** By squares, so that a general stands midway between his brigadiers. */
function strayFromBrigades({ units, board }: Field, general: Body, space: Space): number {
  const gaps = units.filter(({ commander }) => commander === general.key).map(({ at }) => board.distance(at, space));
  return gaps.reduce((sum, gap) => sum + (gap * gap) / gaps.length, 0);
}

/** Foot that waits likes shelter, and the rest good going. All that wait like a height, near where they were put. */
function appeal(view: Field, unit: Body, { posture }: Intent): (space: Space) => number {
  const waits = posture === 'hold' || posture === 'ambush';
  return (space) => {
    if (unit.type === 'divisional') return WORTH.stray * strayFromBrigades(view, unit, space);
    if (unit.type === 'brigadier') return 0;
    const rows = rowsFor(view, space);
    const ground =
      waits && unit.type === 'infantry'
        ? WORTH.shelter * Number(rows.some(({ shelter }) => shelter.value !== 'none'))
        : WORTH.badGoing * Number(goingOf(rows) !== 'easy');
    if (!waits) return ground;
    return ground + WORTH.height * heightOf(view, space) + WORTH.stray * view.board.distance(unit.at, space);
  };
}

export const deployer: Deployer<Battalions> = {
  formationOf: (position, unit) => (unit.type === 'brigadier' ? membersOf(position, unit) : []),
  turned: (position, unit, sixths) =>
    isTroops(unit) ? { facing: bearingOf(position, turned(facingOf(position, unit), sixths)) } : null,
  appeal,
};
