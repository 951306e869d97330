import { otherSide } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Outlook } from '../../engine/contracts/presenter.ts';
import { asIf } from '../../engine/copies.ts';
import { forceOf, stepInHand } from '../../engine/position.ts';
import { chargesOf } from './charge.ts';
import { type Band, bandOf, rangeOf } from './firepower.ts';
import { aimBar, weaponBar } from './groups.ts';
import { partyOf } from './march.ts';
import { Mover } from './mover.ts';
import { moveBar, stackWith } from './party.ts';
import type { Field } from './state.ts';
import { isLeader, isRider, type Piece, UNMOVED } from './unit.ts';

/** A unit with its party, if it is on the move; and otherwise with its stack, as they will be when their time comes. */
export function moverFor(view: Field, unit: Piece): Mover | null {
  const { party, phase } = view.state;
  if (party.includes(unit.id) && phase !== 'advance') return new Mover(view, partyOf(view));
  const isSettled = phase !== 'movement' || view.state.side !== unit.side;
  const fresh = (one: Piece) =>
    asIf(view, one, { ...UNMOVED, blown: isSettled || !one.done ? one.blown : one.charged });
  if (moveBar(view, fresh(unit), false)) return null;
  return new Mover(view, (unit.done ? [unit] : stackWith(view, unit, false)).map(fresh));
}

/** The hexes that a unit could fire on, each with its band of range. */
export function fieldOfFire(view: Field, unit: Piece): Map<Space, Band> {
  const range = rangeOf(view.tables, unit);
  const swept = weaponBar(view, unit)
    ? []
    : view.board.spaces.filter((hex) => hex !== unit.at && !aimBar(view, unit, hex));
  return new Map(swept.map((hex) => [hex, bandOf(view, unit, range, hex)]));
}

/** Where a unit could move and whom it could charge, for the mounted and while moves are made; or else its field of fire. */
export function outlookOf(view: Field, unit: Piece): Outlook {
  const enemies = forceOf(view, otherSide(unit.side));
  const isMoving = stepInHand(view)?.kind === 'moves' && view.state.side === unit.side;
  const mover = (isMoving || isRider(unit) || isLeader(unit) || unit.type === 'wagon') && moverFor(view, unit);
  if (mover) {
    const charged = chargesOf(view, mover).map(({ at }) => at);
    return {
      legend: { key: 'outlook.move', unit: unit.id },
      numbered: false,
      spaces: mover.destinations.map(({ space }) => ({ space, tier: 1 })),
      targets: enemies.flatMap(({ id, at }) => (charged.includes(at) ? { unit: id, tier: 1 } : [])),
    };
  }
  const field = fieldOfFire(view, unit);
  return {
    legend: { key: field.size > 0 ? 'outlook.fire' : 'outlook.nothing', unit: unit.id },
    numbered: false,
    spaces: [...field].map(([space, band]) => ({ space, tier: band === 'long' ? 2 : 1 })),
    targets: enemies.flatMap(({ id, at }) => (field.has(at) ? { unit: id, tier: 1 } : [])),
  };
}
