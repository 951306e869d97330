import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Roll } from '../../engine/dice/dice.ts';
import { applying, sum } from '../../engine/figures.ts';
import { idsOf, isPresent, unitOf } from '../../engine/position.ts';
import { linesBetween } from '../../engine/toolbox/sightlines.ts';
import { basisOfShot, targetBar } from './aiming.ts';
import { expend, penaltyOf, weaponOf } from './arms.ts';
import { chargeOf } from './blasts.ts';
import { atOrUnder, D10_HIGH, TEN } from './rolls.ts';
import { isSheltered, sceneryOf } from './sight.ts';
import { type Field, type Fight, type Shot, type SkirmishStep, type Spray, type Steps, unitsWithin } from './state.ts';
import { CM, hexesIn } from './tables.ts';
import { basisOf, type Model } from './unit.ts';
import { natureOf, type Weapon } from './weapons.ts';

/** What a shot's dice came to: those that hit any of its targets, those that hit only the more exposed, and the 0s. */
export const tallyOf = (result: number) => ({
  sure: result % 10,
  marginal: Math.floor(result / 10) % 10,
  fumbles: Math.floor(result / 100),
});

/** The target; and for a long burst, the enemies near him that could be fired on too. */
function targetsOf(position: Field, unit: Model, weapon: Weapon, { target, rate, at }: Shot): Model[] {
  if (target === undefined) return [];
  const first = unitOf(position, target);
  const near = rate === 4 ? unitsWithin(position, at, hexesIn(position.tables.shot.spread.value)) : [];
  const isFair = (other: Model) => other !== first && other.side !== unit.side;
  return [first, ...near.filter((other) => isFair(other) && !targetBar(position, unit, weapon, other))];
}

/** All the dice of a shot, thrown together. `tallyOf` reads the result. */
export function shotRoll(position: Field, shot: Shot, weapon: Weapon): Roll & { exposed: Model[]; targets: Model[] } {
  const unit = unitOf(position, shot.unit);
  const targets = targetsOf(position, unit, weapon, shot);
  const terms = atOrUnder(basisOfShot(position, unit, weapon, shot, targets[0]));
  const needs = targets.map((target) => sum(basisOfShot(position, unit, weapon, shot, target)));
  const [low, high] = [Math.min(terms.needs.value, ...needs), Math.max(terms.needs.value, ...needs)];
  const { shots } = position.tables.rate[shot.rate];
  const isFirstExposed = terms.needs.value === high;
  return {
    ...{ key: 'roll.shot', unit: unit.id, ...terms, targets },
    exposed: targets.filter((_, index) => needs[index] === high),
    dice: applying(shots, shot.using === 'both' && { ...shots, id: 'shots.pair', origin: 'house' }),
    fold: (total, value) => total + (value === TEN ? 100 : value <= low ? 1 : value <= high ? 10 : 0),
    tells(result) {
      const { sure, marginal, fumbles } = tallyOf(result);
      const [hits, spare] = isFirstExposed ? [sure + marginal, 0] : [sure, marginal];
      return { hits: String(hits), spare: String(spare), fumbles: String(fumbles) };
    },
    // A fumble with small arms cannot touch the target, who alone is at stake.
    roughly: (result) => (natureOf(weapon).punch === 'small' ? result % 100 : result),
    merit(result) {
      const { sure, marginal, fumbles } = tallyOf(result);
      return 2 * (sure + marginal) - fumbles;
    },
  };
}

/** Where a grenade comes down. Its range is thrown for only if it could fall short. */
export function throwFor(battle: Fight, unit: Model, at: Space): Space {
  const { position } = battle;
  const { tables, board } = position;
  const [agility, distance] = [basisOf(tables, unit, 'agility'), board.distance(unit.at, at)];
  if (hexesIn(sum(agility) + 1) >= distance) return at;
  const hexes = battle.roll({
    ...{ key: 'roll.range', unit: unit.id, die: D10_HIGH, dice: [tables.dice.distance], modifiers: agility },
    ...{ reading: 'sum', fold: (_, value) => value },
    needs: { id: 'range.wanted', value: Math.ceil(distance * CM), origin: 'printed' },
    read: (total) => Math.max(1, Math.min(distance, hexesIn(total))),
    tells: (result) => ({ short: String(distance - result) }),
  });
  const line = item(linesBetween(position, unit.at, at), 0);
  return hexes < distance
    ? (line.findLast((hex) => board.distance(unit.at, hex) <= hexes && board.isSpace(hex)) ?? at)
    : at;
}

/** What follows from one hit by a weapon that does not burst. Flames and rockets strike the building too. */
function hitBy(position: Field, { unit, at }: Shot, weapon: Weapon, target?: Model): SkirmishStep[] {
  const { punch } = natureOf(weapon);
  const [penalty, from, flame] = [penaltyOf(position.tables, punch), unitOf(position, unit).at, punch === 'flame'];
  const walls: SkirmishStep[] = penalty ? [{ kind: 'walls', at: target?.at ?? at, penalty, flame }] : [];
  if (!target) return walls;
  const sheltered = !flame && isSheltered(target, sceneryOf(position, from, target.at));
  return [{ kind: 'defend', victim: target.id, penalty, from, sheltered }, ...walls];
}

/** Asks who gets the next die of a long burst that could hit; with none left, those who were hit test their defence. */
function shareOut(battle: Fight, spray: Spray): void {
  const { position } = battle;
  const { sure, marginal, struck, shot, weapon } = spray;
  if (sure + marginal > 0) battle.next({ ...spray, kind: 'spray' });
  else battle.next(...struck.flatMap((id) => hitBy(position, shot, weapon, unitOf(position, id))));
}

const withDieFor = (spray: Spray, target: number): Spray => ({
  ...spray,
  ...(spray.sure > 0 ? { sure: spray.sure - 1 } : { marginal: spray.marginal - 1 }),
  struck: spray.sure > 0 || spray.exposed.includes(target) ? [...spray.struck, target] : spray.struck,
});

const times = <T>(count: number, thing: T): T[] => new Array<T>(count).fill(thing);

export const shootingSteps: Steps<'shot' | 'spray'> = {
  shot: {
    run(battle, step) {
      const { position, log } = battle;
      const unit = unitOf(position, step.shot.unit);
      const weapon = weaponOf(unit, step.shot.using);
      if (!weapon || !isPresent(unit)) return;
      const shot = weapon === 'grenade' ? { ...step.shot, at: throwFor(battle, unit, step.shot.at) } : step.shot;
      const { at, target, using, rate } = shot;
      const { blast, punch } = natureOf(weapon);
      const blow = punch === 'small' ? 'shot' : punch === 'flame' ? 'flame' : 'shell';
      if (!blast) log?.add({ type: 'strike', key: 'effect.fires', blow, unit: unit.id, target, at });
      const { targets, exposed, ...roll } = shotRoll(position, shot, weapon);
      const { sure, marginal, fumbles } = tallyOf(battle.roll(roll));

      expend(position.tables, unit, using, rate);
      // Only an explosion can bring a fumble home to the target.
      battle.next(...times(fumbles, { kind: 'fumble' as const, shot, weapon, victim: blast ? undefined : unit.id }));
      const charge = chargeOf(position, shot, weapon);
      if (charge) {
        const hits = sure + marginal;
        battle.next(
          ...times(hits, { kind: 'burst' as const, ...charge }),
          ...times(sum(roll.dice) - hits - fumbles, { kind: 'scatter' as const, ...charge }),
        );
      } else if (target === undefined || targets.length === 1) {
        battle.next(...times(sure, hitBy(position, shot, weapon, targets[0])).flat());
      } else if (sure + marginal > 0) {
        const aim = { side: unit.side, shot, weapon, targets: idsOf(targets), exposed: idsOf(exposed) };
        // The best die goes to the first target.
        shareOut(battle, withDieFor({ ...aim, sure, marginal, struck: [] }, target));
      }
    },
  },

  spray: {
    presumes: 'assume.oneTarget',
    actions: (_, { shot, sure, targets, exposed }) =>
      (sure > 0 ? targets : exposed).map((target) => ({ verb: 'assign', unit: shot.unit, target })),
    prompt: (_, { shot, sure, marginal }) => ({
      key: 'prompt.spray',
      unit: shot.unit,
      values: { left: sure + marginal },
    }),
    answer(battle, step, { target = -1 }) {
      battle.log?.add({ type: 'effect', key: 'effect.assigned', target, origin: 'printed' });
      shareOut(battle, withDieFor(step, target));
    },
  },
};
