import { otherSide } from '../../board/basics.ts';
import type { Outlook } from '../../engine/contracts/presenter.ts';
import { asIf } from '../../engine/copies.ts';
import { destinationsOf, moverOf } from './demands.ts';
import { aimBar, bandOf, weaponBar } from './fire.ts';
import { leaderOf } from './formation.ts';
import { assaultBar, openingsFor } from './marking.ts';
import { masksFor } from './sight.ts';
import { type Field, troopsOf } from './state.ts';
import { allowanceOf, NEW_ACTIVATION, type Piece } from './unit.ts';

/** A unit as it is, if its time to move has come; and otherwise as it will be then. */
export function readyToMove(view: Field, unit: Piece): Piece {
  const isNow = unit.points > 0 || unit.moved || (view.state.active === leaderOf(view, unit).id && !unit.astray);
  return isNow ? unit : asIf(view, unit, { ...NEW_ACTIVATION, points: allowanceOf(view.tables, unit) });
}

export function fieldOfFire(view: Field, unit: Piece): Outlook {
  const masks = masksFor(view);
  const swept = view.board.spaces.filter((space) => space !== unit.at && !aimBar(view, unit, space, masks));
  const targets = troopsOf(view, otherSide(unit.side)).filter(({ at }) => swept.includes(at));
  return {
    legend: { key: 'outlook.fire', unit: unit.id },
    numbered: false,
    spaces: swept.map((space) => ({ space, tier: bandOf(view, unit, space) === 'long' ? 2 : 1 })),
    targets: targets.map(({ id }) => ({ unit: id, tier: 1 })),
  };
}

/** A battery's field of fire; or else where the unit could move, and whom it could assault. */
export function outlookOf(view: Field, unit: Piece): Outlook {
  if (unit.type === 'artillery' && !weaponBar(unit)) return fieldOfFire(view, unit);
  const ready = readyToMove(view, unit);
  const mover = moverOf(view, ready);
  const hexes = assaultBar(ready) ? [] : openingsFor(view, [ready]).map(({ at }) => at);
  return {
    legend: { key: 'outlook.move', unit: unit.id },
    numbered: false,
    spaces: destinationsOf(view, ready, mover).map((way) => ({ space: way.space, tier: mover.isStopped(way) ? 2 : 1 })),
    targets: troopsOf(view).flatMap(({ id, at }) => (hexes.includes(at) ? { unit: id, tier: 1 } : [])),
  };
}
