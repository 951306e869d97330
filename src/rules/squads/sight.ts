import type { Space } from '../../board/board.ts';
import { Sightlines } from '../../engine/toolbox/sightlines.ts';
import { heightOf, spotOf } from './ground.ts';
import type { Field } from './state.ts';

/** Units mask nothing. */
export const sightlines = new Sightlines<Field>({
  heightOf,
  screenIn(position, hex) {
    const spot = spotOf(position, hex);
    const sight = spot && position.tables.terrain[spot.terrain].sight;
    return sight?.value === 'blocks' ? sight.origin : null;
  },
});

export const sees = (position: Field, from: Space, to: Space): boolean =>
  from === to || sightlines.barBetween(position, from, to) === null;
