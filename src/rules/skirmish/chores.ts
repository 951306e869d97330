import { item } from '../../board/basics.ts';
import {
  conditionOf,
  drop,
  equip,
  firearmIn,
  HOLDS,
  type Hold,
  heldIn,
  isTowed,
  SLOTS,
  type Slot,
  setCondition,
  towedHoldOf,
  weaponOf,
} from './arms.ts';
import { usingOf } from './attacks.ts';
import type { Deed } from './deed.ts';
import { crossingsFrom, isMine } from './ground.ts';
import { type Field, type Fight, occupantOf, unitsWithin } from './state.ts';
import { has, isAfoot, isMounted, isVehicle, type Model } from './unit.ts';
import { isBlade } from './weapons.ts';

// What a unit does where it stands, to itself and to its weapons.

function tell({ log }: Fight, key: string, unit: Model, weapon?: string | null): void {
  const fact = weapon && { label: { key: `arm.${weapon}` }, value: { key: `arm.${weapon}` } };
  log?.add({ type: 'action', key, unit: unit.id, at: unit.at, ...(fact && { fact }) });
}

const changeOfPosture = (key: string, from: Model['posture'], to: Model['posture']): Deed => ({
  offers: (_, unit) => (isAfoot(unit) && unit.posture === from ? [{}] : []),
  cost: ({ tables }) => tables.points.posture.value,
  perform(battle, unit) {
    tell(battle, key, unit);
    unit.posture = to;
  },
});

export const lie = changeOfPosture('act.lie', 'standing', 'prone');
export const stand = changeOfPosture('act.stand', 'prone', 'standing');

/** A bazooka is reloaded only with a loader beside it. */
const lacksLoader = (position: Field, unit: Model, hold: Hold): boolean =>
  firearmIn(unit, hold) === 'bazooka' &&
  !isVehicle(unit) &&
  !unitsWithin(position, unit.at, 1).some(
    (other) => other.id !== unit.id && other.side === unit.side && isAfoot(other) && !other.dummy && !other.stunned,
  );

export const reload: Deed = {
  offers: (view, unit) =>
    [
      ...HOLDS.filter((hold) => conditionOf(unit, hold) === 'unloaded' && !lacksLoader(view, unit, hold)),
      ...(unit.primed ? [] : ['grenade' as const]),
    ].flatMap((using) => (weaponOf(unit, using) ? { options: { with: using } } : [])),
  cost({ tables }, unit, _, aim) {
    const weapon = weaponOf(unit, usingOf(aim));
    return (weapon && tables.weapon[weapon].reload?.value) ?? 0;
  },
  perform(battle, unit, _, aim) {
    const using = usingOf(aim);
    tell(battle, using === 'grenade' ? 'act.prime' : 'act.reload', unit, weaponOf(unit, using));
    if (using === 'grenade') unit.primed = true;
    else setCondition(unit, using as Hold, 'ready');
  },
};

/** A figure's weapon of a rate of 1 has then still to be loaded, as after any shot. */
export const repair: Deed = {
  offers: (_, unit) =>
    SLOTS.filter((slot) => conditionOf(unit, slot) === 'jammed' && heldIn(unit, slot))
      .filter((slot) => slot === 'blade' || !has(unit, `${slot}-out`))
      .map((slot) => ({ options: { with: slot } })),
  cost: ({ tables }) => tables.points.repair.value,
  perform(battle, unit, _, { options }) {
    const slot = options?.with as Slot;
    const weapon = heldIn(unit, slot);
    const row = weapon && !isBlade(weapon) && !isVehicle(unit) ? battle.position.tables.weapon[weapon] : undefined;
    tell(battle, 'act.repair', unit, weapon);
    setCondition(unit, slot, row?.reload && row.rate.value === 1 ? 'unloaded' : 'ready');
  },
};

/** From his hex or the next; a towed weapon, only from its own. With no hand free he puts his main weapon down. */
export const pickUp: Deed = {
  reveals: true,
  offers: ({ state, board }, unit) =>
    state.litter.flatMap(({ at, weapon }, index) =>
      isAfoot(unit) && !isMounted(unit) && board.distance(at, unit.at) <= (isTowed(weapon) ? 0 : 1)
        ? { options: { index } }
        : [],
    ),
  cost: ({ tables }) => tables.points.pickUp.value,
  perform(battle, unit, _, { options }) {
    const { position } = battle;
    const found = item(position.state.litter, Number(options?.index));
    const hold = (isTowed(found.weapon) && towedHoldOf(unit)) || HOLDS.find((one) => !firearmIn(unit, one));
    const slot = isBlade(found.weapon) ? 'blade' : (hold ?? 'weapon');
    tell(battle, 'act.pickUp', unit, found.weapon);
    position.state.litter = position.state.litter.filter((other) => other !== found);
    drop(position, unit, slot);
    equip(unit, slot, found.weapon, found.state);
  },
};

/** In a free hex beside him. The enemy may see him at work, but not where it lies. */
export const lay: Deed = {
  offers: (view, unit) =>
    (isAfoot(unit) && !isMounted(unit) && unit.mines > 0 ? crossingsFrom(view, unit.at) : [])
      .filter(({ to }) => !occupantOf(view, to) && !view.obstacles.some((one) => one.hex === to && isMine(one)))
      .map(({ to }) => ({ to })),
  cost: ({ tables }) => tables.points.mine.value,
  perform(battle, unit, _, { to = unit.at }) {
    const { position, log } = battle;
    tell(battle, 'act.lay', unit);
    log?.add({ type: 'effect', key: 'effect.laid', at: to, secret: unit.side });
    unit.mines--;
    position.obstacles = [...position.obstacles, { kind: 'mines', hex: to, side: unit.side, secret: true }];
  },
};
