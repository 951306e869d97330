import { lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { applying } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { conditionOf, drop, heldIn, holdsOf, isTowed, type Slot, setCondition } from './arms.ts';
import { chargeOf } from './blasts.ts';
import { consult } from './rolls.ts';
import { type Field, type Fight, type Shot, type Steps, unitsWithin } from './state.ts';
import { hexesIn, type Rate } from './tables.ts';
import { isAfoot, isVehicle, type Model } from './unit.ts';
import { natureOf, type Weapon } from './weapons.ts';
import { abandonIfUseless } from './wrecks.ts';

export const consultFumbles = (battle: Fight, unit: Model, rate: Rate) => {
  const { fumble, shot } = battle.position.tables;
  return consult(battle, 'roll.fumble', unit.id, fumble, applying(rate >= 3 && shot.hot));
};

/** Jams or damages a weapon, or lets it fall. A result that is impossible is ignored. */
export function mishandle(battle: Fight, unit: Model, slot: Slot | undefined, mishap: 'empty' | 'jammed' | 'dropped') {
  const weapon = slot && heldIn(unit, slot);
  const isFixed = isVehicle(unit) || isTowed(weapon ?? null);
  if (!slot || !weapon || (mishap === 'dropped' ? isFixed : conditionOf(unit, slot) === 'empty')) return;
  if (mishap === 'dropped') drop(battle.position, unit, slot);
  else setCondition(unit, slot, mishap);
  const fact = {
    label: { key: `arm.${weapon}` },
    value: { key: `state.${slot === 'blade' && mishap === 'jammed' ? 'bent' : mishap}` },
  };
  battle.log?.add({ type: 'effect', key: 'effect.mishap', unit: unit.id, fact });
  if (isVehicle(unit)) abandonIfUseless(battle, unit);
}

/** The nearest figure of the shooter's side, within reach of a stray shot. */
function bystanderNear(position: Field, shooter: Model, space: Space): Model | undefined {
  const near = unitsWithin(position, space, hexesIn(position.tables.shot.stray.value));
  const friends = near.filter((one) => one !== shooter && one.side === shooter.side && isAfoot(one) && !one.dummy);
  return lowest(friends, ({ at }) => position.board.distance(at, space));
}

/** What bursts must still come down somewhere. */
function miss(battle: Fight, shot: Shot, weapon: Weapon): void {
  const charge = chargeOf(battle.position, shot, weapon);
  if (charge) battle.next({ kind: 'scatter', ...charge });
}

/** A grenade or a shell explodes, and calls for defence tests. Anything else goes straight to the damage table. */
function goAstray(battle: Fight, shot: Shot, weapon: Weapon, victim: Model | undefined): void {
  const [{ unit }, { blast, punch }] = [shot, natureOf(weapon)];
  if (!victim) {
    if (blast) miss(battle, shot, weapon);
    else battle.log?.add({ type: 'effect', key: 'effect.nobodyNear', unit });
    return;
  }
  battle.log?.add({ type: 'effect', key: 'effect.astray', unit, at: victim.at, origin: 'printed' });
  if (blast) battle.next({ kind: 'burst', unit, blast, punch, at: victim.at, from: null });
  else battle.next({ kind: 'damage', victim: victim.id });
}

export const fumbleSteps: Steps<'fumble'> = {
  fumble: {
    run(battle, { shot, weapon }) {
      const { position, log } = battle;
      const unit = unitOf(position, shot.unit);
      if (!isPresent(unit)) return;
      const [hold] = holdsOf(shot.using);
      switch (consultFumbles(battle, unit, shot.rate)) {
        case 'no-ammunition':
          if (hold || unit.grenades === 0) return mishandle(battle, unit, hold, 'empty');
          unit.grenades = 0;
          return log?.add({ type: 'effect', key: 'effect.noGrenades', unit: unit.id });
        case 'wrong-target':
          return goAstray(battle, shot, weapon, bystanderNear(position, unit, shot.at));
        case 'stray':
          return goAstray(battle, shot, weapon, bystanderNear(position, unit, unit.at));
        case 'nothing':
          return miss(battle, shot, weapon);
        case 'jammed':
          return hold ? mishandle(battle, unit, hold, 'jammed') : log?.add({ type: 'effect', key: 'effect.dud' });
        case 'dropped':
          return natureOf(weapon).blast
            ? goAstray(battle, shot, weapon, unit)
            : mishandle(battle, unit, hold, 'dropped');
      }
    },
  },
};
