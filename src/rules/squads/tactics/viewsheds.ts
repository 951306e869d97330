import { oncePer } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { oncePerGround } from '../../../engine/toolbox/per-ground.ts';
import { sightlines } from '../sight.ts';
import type { Field } from '../state.ts';

/** No fire from further off is reckoned with. */
export const FAR = 20;

export interface Glimpse {
  readonly space: Space;
  readonly distance: number;
}

const shelves = oncePerGround((_: Field) => oncePer((_: Field['veils']) => new Map<Space, Glimpse[]>()));
/** Every battle starts with a list of its own, and they are all alike. */
const CLEAR: Field['veils'] = [];

/** The other hexes that can be seen from one, whatever the umpire has said of any. */
export function viewshedOf(view: Field, from: Space): readonly Glimpse[] {
  const known = shelves(view)(view.veils.length > 0 ? view.veils : CLEAR);
  let seen = known.get(from);
  if (!seen) {
    const ground = { ...view, overruled: undefined };
    seen = [];
    for (const space of view.board.spaces) {
      const distance = view.board.distance(from, space);
      if (distance > 0 && distance <= FAR && !sightlines.barBetween(ground, from, space))
        seen.push({ space, distance });
    }
    known.set(from, seen);
  }
  return seen;
}
