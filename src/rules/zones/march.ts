import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Obstacle } from '../../board/pieces.ts';
import type { Roll } from '../../engine/dice/dice.ts';
import { isPresent, unitOf, unitsIn } from '../../engine/position.ts';
import { passWaypoints } from '../../engine/script/plans.ts';
import { moveTo, reveal } from '../../engine/units.ts';
import { halt, worsen } from './damage.ts';
import { hasRoom } from './ground.ts';
import { type Group, has } from './group.ts';
import { hazardsFor } from './movement.ts';
import { diceFor, dieFor, FAILED, test } from './rolls.ts';
import { stintOf, type ZoneBattle, type ZoneSteps } from './state.ts';
import type { ZoneTables } from './tables.ts';
import { passengerOf } from './transport.ts';

/** A move goes a zone at a time, so that markers, mines and reactions can cut it short. */
export const marchSteps: ZoneSteps<'march' | 'arrive'> = {
  march: {
    run(battle, { unit, path, manner }) {
      const { position, log } = battle;
      const group = unitOf(position, unit);
      const zone = item(path, 0);
      if (!isPresent(group) || (manner !== 'fall-back' && stintOf(position, unit)?.halted)) return;
      const enemies = unitsIn(position, zone).filter(({ side }) => side !== group.side);
      for (const enemy of enemies) reveal(battle, enemy);
      if (enemies.some(isPresent) || !hasRoom(position, group, zone)) {
        log?.addOvert({ type: 'effect', key: 'effect.stopsShort', unit, at: zone, origin: 'house' });
        return;
      }
      const passenger = passengerOf(position, group);
      if (passenger) {
        passenger.at = zone;
        passWaypoints(position, passenger);
      }
      moveTo(battle, group, zone);
      discoverTraps(battle, group, zone);
      battle.next({ kind: 'arrive', unit, path: path.slice(1), manner });
    },
  },

  arrive: {
    run(battle, { unit, path, manner }) {
      const { position } = battle;
      const group = unitOf(position, unit);
      const setsOff = (hazard: Obstacle) => battle.roll(mineTest(position.tables, group, hazard)) === FAILED;
      if (hazardsFor(position, group, group.at).some(setsOff)) return blowUp(battle, group);
      if (path.length > 0) battle.next({ kind: 'march', unit, path, manner });
      const watched = (manner === 'move' || manner === 'charge') && position.state.activation?.unit === unit;
      if (watched) battle.next({ kind: 'watch', moving: true, charging: manner === 'charge' });
    },
  },
};

export function mineTest(tables: ZoneTables, group: Group, { kind }: Obstacle): Roll {
  const { traps, sapper, other } = tables.mines;
  const needs = kind === 'traps' ? traps : has(group, 'sapper') ? sapper : other;
  return test(`roll.${kind}`, group, dieFor(tables, group.experience), diceFor(tables, group), needs);
}

function blowUp(battle: ZoneBattle, group: Group): void {
  const { position, log } = battle;
  log?.add({ type: 'strike', key: 'strike.mine', blow: 'shell', at: group.at });
  reveal(battle, group);
  halt(battle, group);
  if (!isPresent(group)) return;
  log?.add({ type: 'effect', key: 'effect.blownUp', unit: group.id, at: group.at, origin: 'printed' });
  if (group.state !== 'shocked') worsen(battle, group, group.state === 'unharmed' ? 'stressed' : 'shocked');
  else battle.next({ kind: 'survive', victim: group.id, needs: position.tables.survival.mines }, { kind: 'fallBacks' });
}

function discoverTraps({ position, log }: ZoneBattle, group: Group, zone: Space): void {
  const found = ({ secret, side, hex }: Obstacle) =>
    secret && side !== group.side && position.board.spaceOf(hex) === zone;
  if (!position.obstacles.some(found)) return;
  position.obstacles = position.obstacles.map((obstacle) =>
    found(obstacle) ? { ...obstacle, secret: false } : obstacle,
  );
  log?.addOvert({ type: 'effect', key: 'effect.traps', unit: group.id, at: zone, origin: 'house' });
}
