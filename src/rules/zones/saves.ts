import type { Space } from '../../board/board.ts';
import type { Roller } from '../../engine/battle.ts';
import { diceReaching, type Roll } from '../../engine/dice/dice.ts';
import { amounting, type Figure, sum } from '../../engine/figures.ts';
import { unitOf } from '../../engine/position.ts';
import { putOut, worsen } from './damage.ts';
import { coverOf, hasHulkBeside, isObstructed, obstaclesIn } from './ground.ts';
import { type Group, isOnFoot, type State } from './group.ts';
import { diceFor, dieFor, times } from './rolls.ts';
import type { ZonePosition, ZoneSteps } from './state.ts';
import type { ZoneTables } from './tables.ts';

export interface Save {
  /** Its result is the number of hits cancelled. */
  readonly roll: Roll;
  /** Failed dice are rolled once more. */
  readonly again: boolean;
}

function saveNeeded(position: ZonePosition, group: Group, from: Space | null): Figure {
  const { inCover, cavalry, armoured, other } = position.tables.save;
  const { type, at } = group;
  if (group.armoured) return armoured;
  if (type === 'cavalry')
    return position.board.terrain(at) === 'building' || isObstructed(position, at) ? cavalry : other;
  const takesCover = type === 'infantry' || type === 'character' || type === 'light';
  return takesCover && coverOf(position, group, from) !== 'open' ? inCover : other;
}

export function saveOf(position: ZonePosition, group: Group, from: Space | null): Save {
  const { tables, board } = position;
  const gets = (protection: string) =>
    (isOnFoot(group) &&
      obstaclesIn(position, group.at).some(({ kind }) => tables.obstacle[kind].protection.value === protection)) ||
    (tables.obstacle.wreck.protection.value === protection && hasHulkBeside(position, group));
  const needs = saveNeeded(position, group, from);
  return {
    roll: {
      key: 'roll.save',
      unit: group.id,
      die: dieFor(tables, group.experience),
      dice: diceFor(tables, group, gets('shield') && tables.save.shield),
      needs,
      fold: diceReaching(needs.value),
    },
    again: group.armoured || board.terrain(group.at) === 'bunker' || gets('heavy-armour'),
  };
}

/** The hits that are left standing. */
export function rollSave(roller: Roller, tables: ZoneTables, { roll, again }: Save, hits: number): number {
  const cancelling = (standing: number) => (saved: number) => Math.min(saved, standing);
  const saved = roller.roll({ ...roll, read: cancelling(hits) });
  const [standing, failed] = [hits - saved, sum(roll.dice) - saved];
  if (!again || standing === 0 || failed === 0) return standing;
  const dice = [times(tables.save.again, failed)];
  return standing - roller.roll({ ...roll, key: 'roll.saveAgain', dice, read: cancelling(standing) });
}

/** The cell of the table of results for one unsaved hit or more. */
export function resultOfFire({ result }: ZoneTables, unsaved: number, state: State) {
  return ([result.one, result.two, result.three][unsaved - 1] ?? result.more)[state];
}

export const survivalAgainst = ({ survival }: ZoneTables, unsaved: number): Figure =>
  amounting(survival.hits, unsaved * survival.hits.value);

export const saveSteps: ZoneSteps<'suffer'> = {
  suffer: {
    run(battle, { victim, hits, piercing, from }) {
      const { position, log } = battle;
      const { tables } = position;
      const group = unitOf(position, victim);
      if (group.armoured && !piercing) {
        log?.add({ type: 'effect', key: 'effect.armourProof', unit: victim, origin: 'house' });
        return;
      }
      const unsaved = rollSave(battle, tables, saveOf(position, group, from), hits);
      if (unsaved === 0) return log?.add({ type: 'effect', key: 'effect.saved', unit: victim });
      const figure = resultOfFire(tables, unsaved, group.state);
      const effect = figure.value;
      log?.add({
        type: 'effect',
        key: 'effect.unsaved',
        unit: victim,
        figure,
        values: { unsaved, state: group.state, effect },
      });
      if (effect === 'out') putOut(battle, group);
      else if (effect === 'survival') battle.next({ kind: 'survive', victim, needs: survivalAgainst(tables, unsaved) });
      else worsen(battle, group, effect);
    },
  },
};
