import type { Path } from '../../board/problems.ts';
import { type Draft, rewrite } from './draft.ts';

const namesPlaces = (path: Path) => path.at(-1) === 'at' || path.at(-1) === 'in' || path.at(-2) === 'via';

/**
 * Changes every list of places outside the map itself: those of units, plans, deployment areas, objectives, exits and
 * triggers. `change` is given each with its path in the draft, and may give undefined to drop a waypoint.
 */
export function changePlaces(draft: Draft, change: (places: string, path: Path) => string | undefined): Draft {
  const visit = (value: unknown, path: Path) =>
    typeof value === 'string' && namesPlaces(path) ? change(value, path) : value;
  const sides = rewrite(draft.sides, visit, ['sides']);
  const victory = rewrite(draft.victory, visit, ['victory']);
  const triggers = rewrite(draft.triggers, visit, ['triggers']);
  const same = sides === draft.sides && victory === draft.victory && triggers === draft.triggers;
  return same ? draft : { ...draft, sides, victory, triggers };
}
