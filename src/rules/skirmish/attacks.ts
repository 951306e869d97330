import { gather, otherSide } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Aim } from '../../engine/actions.ts';
import type { Phrase } from '../../engine/events.ts';
import { forceOf, isPresent, unitOf } from '../../engine/position.ts';
import {
  aimBar,
  armBar,
  costOfShot,
  FIRED_WITH,
  goBar,
  hindranceOf,
  isEngaged,
  obscurityOf,
  rangeBar,
  targetBar,
} from './aiming.ts';
import { handWeaponOf, weaponOf } from './arms.ts';
import { builtHexes } from './buildings.ts';
import type { Deed } from './deed.ts';
import { exchangeBetween } from './melee.ts';
import { type Field, type Fight, type Go, occupantOf, type Shot, type Using, unitsWithin } from './state.ts';
import { CM, RATES, type Rate } from './tables.ts';
import { isAfoot, isVehicle, type Model } from './unit.ts';
import { natureOf, type Weapon } from './weapons.ts';

/** The weapons that a unit could fire now. With an enemy beside him, a figure can fire only a pistol. */
export function armsAtHand(view: Field, unit: Model, go: Go | null, among: readonly Using[], besides?: Model) {
  const ready = among.filter((using) => !armBar(unit, using) && !(go && goBar(unit, go, using)));
  const isPressed = ready.length > 0 && isEngaged(view, unit, besides);
  return gather(ready, (using) => {
    const weapon = weaponOf(unit, using);
    return weapon && (!isPressed || weapon === 'pistol') ? [{ using, weapon }] : [];
  });
}

/** A weapon may be fired at any rate up to its own. */
export const ratesOf = ({ tables }: Field, weapon: Weapon): Rate[] => RATES.slice(0, tables.weapon[weapon].rate.value);

export const usingOf = ({ options }: Aim) => (options?.with ?? 'grenade') as Using;
export const rateOf = ({ options }: Aim) => (options?.rate ?? 1) as Rate;

/** The shot that an action makes in a unit's own activation. */
export const shotOf = (view: Field, unit: Model, go: Go, aim: Aim): Shot => ({
  unit: unit.id,
  using: usingOf(aim),
  rate: rateOf(aim),
  at: aim.to ?? unitOf(view, aim.target).at,
  target: aim.target,
  aimed: aim.options?.aim === 1,
  hindrance: hindranceOf(unit, usingOf(aim), go.moved && 'moved'),
});

export function announce({ position, log }: Fight, key: string, { unit, using, rate, target, at, aimed }: Shot): void {
  const fact = {
    label: { key: `arm.${using === 'both' ? using : weaponOf(unitOf(position, unit), using)}` },
    value: { key: `rate.${rate}.fired`, values: { aimed: String(aimed) } },
  };
  const values = { cm: position.board.distance(unitOf(position, unit).at, at) * CM };
  log?.add({ type: 'action', key, unit, target, at, fact, values });
}

const shooting = (key: string): Omit<Deed, 'offers'> => ({
  reveals: true,
  cost: ({ tables }, unit, go, aim) => costOfShot(tables, unit, go, rateOf(aim), aim.options?.aim === 1),
  perform(battle, unit, go, aim) {
    const shot = shotOf(battle.position, unit, go, aim);
    const weapon = weaponOf(unit, shot.using);
    const anchored = !isVehicle(unit) && weapon !== null && natureOf(weapon).load !== 'carried';
    Object.assign(go, { fired: [...go.fired, shot.using], anchored, encore: false });
    announce(battle, key, shot);
    battle.next({ kind: 'shot', shot });
  },
});

/** To aim is on offer only where it would help. */
export const fire: Deed = {
  ...shooting('act.fire'),
  offers(view, unit, go) {
    const shots: Aim[] = [];
    for (const { using, weapon } of armsAtHand(view, unit, go, FIRED_WITH)) {
      for (const target of natureOf(weapon).lobs ? [] : forceOf(view, otherSide(unit.side))) {
        if (targetBar(view, unit, weapon, target)) continue;
        const aims = !isVehicle(unit) && obscurityOf(view, unit.at, weapon, target) ? [0, 1] : [0];
        for (const rate of ratesOf(view, weapon))
          for (const aim of aims) shots.push({ target: target.id, options: { with: using, rate, aim } });
      }
    }
    return shots;
  },
};

/** A mortar is aimed at the hex of an enemy. Anything heavier than small arms may be aimed at a building's empty hex. */
export const shell: Deed = {
  ...shooting('act.shell'),
  offers: (view, unit, go) =>
    gather(armsAtHand(view, unit, go, FIRED_WITH), ({ using, weapon }) => {
      const { punch, lobs } = natureOf(weapon);
      if (punch === 'small') return [];
      const shown = forceOf(view, otherSide(unit.side)).flatMap(({ at, hidden }) => (hidden ? [] : at));
      const isFree = (hex: Space) => !occupantOf(view, hex);
      return [...new Set([...(lobs ? shown : []), ...builtHexes(view).filter(isFree)])]
        .filter((to) => !aimBar(view, unit, weapon, to))
        .flatMap((to) => ratesOf(view, weapon).map((rate) => ({ to, options: { with: using, rate } })));
    }),
};

/** At any hex in sight, but for a marker's or a friend's. */
export const toss: Deed = {
  ...shooting('act.throw'),
  offers(view, unit, go) {
    if (armsAtHand(view, unit, go, ['grenade']).length === 0) return [];
    const spared = view.units.filter((other) => isPresent(other) && (other.hidden || other.side === unit.side));
    const near = new Set([unit.at]);
    for (const hex of near)
      for (const { to } of view.board.links(hex))
        if (!near.has(to) && !rangeBar(view, unit, 'grenade', to)) near.add(to);
    for (const { at } of spared) near.delete(at);
    return [...near].filter((to) => !aimBar(view, unit, 'grenade', to)).map((to) => ({ to }));
  },
};

export const strike: Deed = {
  reveals: true,
  offers: (view, unit) =>
    unitsWithin(view, unit.at, 1)
      .filter((other) => other.side !== unit.side && !other.hidden && isAfoot(other) && isAfoot(unit))
      .map(({ id }) => ({ target: id })),
  cost: ({ tables }) => tables.points.strike.value,
  perform(battle, unit, _, { target }) {
    const { position, log } = battle;
    const defender = unitOf(position, target);
    const [label, value] = [unit, defender].map((one) => ({ key: `arm.${handWeaponOf(one)}` })) as [Phrase, Phrase];
    const pair = { unit: unit.id, target, at: defender.at };
    log?.add({ type: 'action', key: 'act.strike', ...pair, fact: { label, value } });
    log?.add({ type: 'strike', key: 'effect.clash', blow: 'melee', ...pair });
    battle.next(...exchangeBetween(position, unit, defender));
  },
};
