import type { Roller } from '../../engine/battle.ts';
import { diceReaching } from '../../engine/dice/dice.ts';
import { amounting, type Figure } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { worsen } from './damage.ts';
import { isObstructed } from './ground.ts';
import { type Group, has, isCrewServed, isVehicle } from './group.ts';
import { diceFor, dieFor, TOP_SCORE } from './rolls.ts';
import { stintOf, type ZonePosition, type ZoneSteps } from './state.ts';

const inBunker = ({ board }: ZonePosition, group: Group) => board.terrain(group.at) === 'bunker';

export const isHardened = (position: ZonePosition, group: Group): boolean =>
  group.armoured || inBunker(position, group);

/** While dice are folded, this is added once to note that one showed a 3. */
const SAW_TOP_SCORE = 100;

function rollBlows(roller: Roller, { tables }: ZonePosition, group: Group): number {
  const { troops, other, shock, flamethrower } = tables.melee;
  const needs = group.type === 'infantry' || group.type === 'cavalry' ? troops : other;
  const hit = diceReaching(needs.value);
  const shocks = (total: number, score: number) => has(group, 'shock') && score === TOP_SCORE && total < SAW_TOP_SCORE;
  return roller.roll({
    key: has(group, 'shock') ? 'roll.shockBlows' : 'roll.blows',
    unit: group.id,
    die: dieFor(tables, group.experience),
    dice: diceFor(tables, group),
    needs,
    modifiers: has(group, 'flamethrower') ? [flamethrower] : [],
    fold: (total, score, index) => hit(total, score, index) + (shocks(total, score) ? SAW_TOP_SCORE + shock.value : 0),
    read: (total) => total % SAW_TOP_SCORE,
  });
}

/** The hits that stand after any save. */
function rollParry(roller: Roller, position: ZonePosition, group: Group, enemy: Group, hits: number): number {
  const { tables } = position;
  const armourHolds = group.armoured && !has(enemy, 'anti-tank');
  if (hits === 0 || has(enemy, 'flamethrower') || !(armourHolds || inBunker(position, group))) return hits;
  const saved = roller.roll({
    key: 'roll.save',
    unit: group.id,
    die: dieFor(tables, group.experience),
    dice: diceFor(tables, group),
    needs: tables.melee.save,
    fold: diceReaching(tables.melee.save.value),
    read: (total) => Math.min(total, hits),
  });
  return hits - saved;
}

/** The first line of the table of ties that singles out one group, and that group. */
function tieLoser(position: ZonePosition, charger: Group, charged: Group): { line: string; loser: Group } | null {
  const equipped = has(charger, 'flamethrower') || has(charger, 'sapper');
  if (inBunker(position, charged) && !equipped) return { line: 'bunker', loser: charger };
  const dugIn = position.board.terrain(charged.at) === 'building' || isObstructed(position, charged.at);
  if (dugIn && (charged.type === 'infantry' || isCrewServed(charged))) return { line: 'protected', loser: charger };
  const [clumsy, alsoClumsy] = [charger, charged].filter((group) => isVehicle(group) || isCrewServed(group));
  return clumsy && !alsoClumsy ? { line: 'clumsy', loser: clumsy } : null;
}

/** Who loses a melee and what its survival test needs; null if both stay and are shocked. */
export function fight(
  roller: Roller,
  position: ZonePosition,
  charger: Group,
  charged: Group,
): { loser: Group; needs: Figure } | null {
  const { survival } = position.tables;
  const [dealt, returned] = [rollBlows(roller, position, charger), rollBlows(roller, position, charged)];
  const onCharged = rollParry(roller, position, charged, charger, dealt);
  const onCharger = rollParry(roller, position, charger, charged, returned);
  const showHits = ({ id }: Group, hits: number) =>
    hits > 0 && roller.log?.add({ type: 'hits', key: 'effect.hits', unit: id, hits, values: { hits } });
  showHits(charged, onCharged);
  showHits(charger, onCharger);

  const margin = Math.abs(onCharged - onCharger);
  if (margin > 0) {
    const loser = onCharged > onCharger ? charged : charger;
    roller.log?.add({
      type: 'effect',
      key: 'effect.meleeLost',
      unit: loser.id,
      values: { margin },
      origin: 'inferred',
    });
    return { loser, needs: amounting(survival.melee, margin * survival.melee.value) };
  }
  const tie = tieLoser(position, charger, charged);
  roller.log?.add({
    type: 'effect',
    key: `effect.tie.${tie?.line ?? 'even'}`,
    unit: (tie?.loser ?? charger).id,
    origin: 'printed',
  });
  return tie && { loser: tie.loser, needs: survival.tie };
}

export const meleeSteps: ZoneSteps<'melee'> = {
  melee: {
    run(battle, { unit, target, from, at }) {
      const { position, log } = battle;
      const [charger, charged] = [unitOf(position, unit), unitOf(position, target)];
      if (!isPresent(charger) || stintOf(position, unit)?.halted) return;
      if (charger.at !== from) return log?.add({ type: 'effect', key: 'effect.noContact', unit, origin: 'house' });
      const followUp = { kind: 'followUp', side: charger.side, unit, at } as const;
      if (!isPresent(charged) || charged.at !== at || charged.carrier !== null) {
        log?.add({ type: 'effect', key: 'effect.noContact', unit, origin: 'house' });
        return battle.next(followUp);
      }
      log?.add({ type: 'effect', key: 'effect.closes', unit, at: from });
      log?.add({ type: 'strike', key: 'strike.melee', blow: 'melee', unit, at });
      const lost = fight(battle, position, charger, charged);
      if (lost)
        battle.next({ kind: 'survive', victim: lost.loser.id, needs: lost.needs }, { kind: 'fallBacks' }, followUp);
      else for (const group of [charger, charged]) worsen(battle, group, 'shocked');
    },
  },
};
