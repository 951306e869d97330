import { otherSide, type Side } from '../../board/basics.ts';
import { unitOf } from '../../engine/position.ts';
import { type Group, traitsSchema } from './group.ts';
import { newStint, type ZonePosition, type ZoneStep } from './state.ts';

const BLANK = traitsSchema.parse({});

/** All that shows of a marker is whether it has been activated. */
export const faceDown = ({ activated }: Group) => ({ ...BLANK, activated });

/** Hides the enemy's stock, what its markers are doing, and where its moving group means to go. */
export function conceal(view: ZonePosition, side: Side): void {
  const { state } = view;
  const isEnemy = (unit: number) => unitOf(view, unit).side !== side;
  const isMarker = (unit: number) => isEnemy(unit) && unitOf(view, unit).hidden;
  state.sides[otherSide(side)].stock = { wire: 0, barricade: 0, mines: 0, traps: 0 };
  if (state.activation && isMarker(state.activation.unit)) {
    state.activation = newStint(state.activation.unit, 'activation', 0);
  }
  if (state.reaction && isMarker(state.reaction.unit)) state.reaction = null;
  view.agenda = (view.agenda as ZoneStep[]).filter(
    (step) =>
      !(step.kind === 'march' && step.manner === 'move' && isEnemy(step.unit)) &&
      !(step.kind === 'interject' && isMarker(step.unit)),
  );
}
