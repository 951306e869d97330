import { otherSide } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Outlook } from '../../engine/contracts/presenter.ts';
import { forceOf } from '../../engine/position.ts';
import { actionsOf } from './activation.ts';
import { aimBar, armBar } from './aiming.ts';
import { weaponOf } from './arms.ts';
import { type Field, goOf } from './state.ts';
import type { Model } from './unit.ts';
import type { Weapon } from './weapons.ts';

const GOING = ['move', 'flee', 'drive', 'alight'];

/** The moves that a unit has now, or else would have in its next activation. */
export const movesOf = (view: Field, unit: Model) =>
  unit.stunned ? [] : actionsOf(view, unit, goOf(view, unit), GOING);

/** Its weapons that are of use, or will be once they are loaded or unjammed. */
export const weaponsOf = (unit: Model): Weapon[] =>
  (['weapon', 'second', 'grenade'] as const)
    .filter((using) => [null, 'unloaded', 'jammed'].includes(armBar(unit, using)))
    .map((using) => weaponOf(unit, using))
    .filter((weapon) => weapon !== null);

/** The hexes on which any of them bears. */
export function fieldOfFire(view: Field, unit: Model): Space[] {
  const weapons = weaponsOf(unit);
  return view.board.spaces.filter(
    (hex) => hex !== unit.at && weapons.some((weapon) => !aimBar(view, unit, weapon, hex)),
  );
}

export function outlookOf(view: Field, unit: Model): Outlook {
  const field = fieldOfFire(view, unit);
  const enemies = forceOf(view, otherSide(unit.side)).filter(({ hidden, carrier }) => !hidden && carrier === null);
  return {
    legend: { key: field.length > 0 ? 'outlook.fire' : 'outlook.nothing', unit: unit.id },
    numbered: false,
    spaces: field.map((space) => ({ space, tier: 1 })),
    targets: enemies.flatMap(({ id, at }) => (field.includes(at) ? { unit: id, tier: 1 } : [])),
  };
}
