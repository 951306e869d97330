import { item } from '../../board/basics.ts';
import type { Roller } from '../../engine/battle.ts';
import type { Figure } from '../../engine/figures.ts';
import { type Fate, unitOf } from '../../engine/position.ts';
import { type Group, isVehicle, STATES, type State } from './group.ts';
import { diceFor, dieFor, EXCELLED, FAILED, TOP_SCORE, test } from './rolls.ts';
import { stintOf, type ZoneBattle, type ZoneSteps } from './state.ts';
import type { ZoneTables } from './tables.ts';
import { passengerOf } from './transport.ts';

/** Ends the group's activation or reaction, if it is in one. */
export function halt({ position }: ZoneBattle, group: Group): void {
  const stint = stintOf(position, group.id);
  if (stint) stint.halted = true;
}

/** A state no worse than the group's own changes nothing. */
export function worsen(battle: ZoneBattle, group: Group, state: State): void {
  if (STATES.indexOf(state) <= STATES.indexOf(group.state)) return;
  group.state = state;
  battle.log?.add({ type: 'effect', key: `effect.${state}`, unit: group.id });
  const stint = stintOf(battle.position, group.id);
  if (stint?.kind === 'activation' && battle.position.state.reaction && !stint.halted) {
    battle.log?.add({ type: 'effect', key: 'effect.halted', unit: group.id, at: group.at, origin: 'house' });
  }
  halt(battle, group);
}

/** Takes a group off the map. Its passenger, who is returned, is set down. */
export function remove(battle: ZoneBattle, group: Group, fate: Fate): Group | undefined {
  const passenger = passengerOf(battle.position, group);
  group.fate = fate;
  group.fallBack = 'no';
  group.carrier = null;
  halt(battle, group);
  if (!passenger) return undefined;
  passenger.carrier = null;
  battle.log?.add({ type: 'effect', key: 'effect.setDown', unit: passenger.id, origin: 'house' });
  return passenger;
}

export function putOut(battle: ZoneBattle, group: Group): void {
  const { position, log } = battle;
  log?.add({ type: 'effect', key: isVehicle(group) ? 'effect.wrecked' : 'effect.out', unit: group.id, at: group.at });
  const passenger = remove(battle, group, 'lost');
  if (isVehicle(group)) {
    const hex = item(position.board.hexesOf(group.at), 0);
    position.obstacles = [...position.obstacles, { kind: 'wreck', hex, side: null, secret: false }];
  }
  if (passenger) battle.next({ kind: 'survive', victim: passenger.id, needs: position.tables.survival.passenger });
}

/** No dice are thrown for a number that none can reach. */
export function rollSurvival(roller: Roller, tables: ZoneTables, group: Group, needs: Figure): number {
  if (needs.value > TOP_SCORE) return FAILED;
  return roller.roll(test('roll.survival', group, dieFor(tables, group.morale), diceFor(tables, group), needs));
}

export const damageSteps: ZoneSteps<'survive'> = {
  /** A `fallBacks` step must follow it on the agenda. */
  survive: {
    run(battle, { victim, needs }) {
      const group = unitOf(battle.position, victim);
      const result = rollSurvival(battle, battle.position.tables, group, needs);
      if (result === FAILED) return putOut(battle, group);
      if (group.state === 'shocked') battle.log?.add({ type: 'effect', key: 'effect.survived', unit: victim });
      worsen(battle, group, 'shocked');
      halt(battle, group);
      group.fallBack = result === EXCELLED ? 'may' : 'must';
    },
  },
};
