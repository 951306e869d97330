import { otherSide } from '../../board/basics.ts';
import type { Outlook } from '../../engine/contracts/presenter.ts';
import { chargeBar, longestCharge, openingRoute } from './charge-route.ts';
import { aimBar, bandOf, fireBar, targetsOf } from './fire.ts';
import { destinationsOf, mayLeave } from './moves.ts';
import { masksFor } from './sight.ts';
import { type Field, troopsOf } from './state.ts';
import { allowanceOf, type Body, isRouted, isUnlimbered } from './unit.ts';

export function fieldOfFire(view: Field, unit: Body): Outlook {
  const { board } = view;
  const masks = masksFor(view);
  const swept = board.spaces.filter((space) => space !== unit.at && !aimBar(view, unit, space, masks));
  return {
    legend: { key: 'outlook.fire', unit: unit.id },
    numbered: false,
    spaces: swept.map((space) => ({ space, tier: bandOf(view, unit, space) === 'long' ? 2 : 1 })),
    targets: targetsOf(view, unit).map(({ id }) => ({ unit: id, tier: 1 })),
  };
}

/** A battery's field of fire, or anyone's while the firing lasts; or else how far the unit could move or charge. */
export function outlookOf(view: Field, unit: Body): Outlook {
  const { phase } = view.state;
  if (isUnlimbered(unit) || (phase === 'fire' && !fireBar(unit))) return fieldOfFire(view, unit);
  const moving = phase === 'moves' && unit.paces > 0 && mayLeave(view, unit);
  const paces = isRouted(unit) ? 0 : moving ? unit.paces : allowanceOf(view.tables, unit).value;
  const charges = !moving && !chargeBar(view, unit);
  const enemies = charges ? troopsOf(view, otherSide(unit.side)) : [];
  return {
    legend: { key: isRouted(unit) ? 'outlook.routed' : charges ? 'outlook.charge' : 'outlook.move', unit: unit.id },
    numbered: false,
    spaces: destinationsOf(view, unit, charges ? longestCharge(view, unit) : paces).map(({ space, cost }) => ({
      space,
      tier: cost > paces ? 2 : 1,
    })),
    targets: enemies.filter((enemy) => openingRoute(view, unit, enemy)).map(({ id }) => ({ unit: id, tier: 1 })),
  };
}
