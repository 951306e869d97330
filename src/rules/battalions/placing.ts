import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { quoted, type Remark, remark, terrainCalled, unknownWord } from '../../board/problems.ts';
import { isPresent } from '../../engine/position.ts';
import { type Flaw, flawsListed } from '../../engine/ruleset.ts';
import { edgeFlaw, facingFlaw } from '../../engine/toolbox/fronts.ts';
import { chargeBar } from './charge-route.ts';
import { canStandIn } from './ground.ts';
import { type Field, troopsOf } from './state.ts';
import { type Body, elementsOf, formationsFor, isCommander, isTroops } from './unit.ts';

export function objectionTo(position: Field, unit: Body, space: Space): Remark | null {
  const other = position.units.find((one) => one.at === space && one.id !== unit.id && isPresent(one));
  if (other) return remark('flaw.occupied', { other: quoted(other.key) });
  if (canStandIn(position, unit, space)) return null;
  return remark('flaw.impassable', { terrain: terrainCalled(position.board.terrain(space)) });
}

export function flawsOf(unit: Body, muster: Field): Flaw[] {
  const { tables, units: roster } = muster;
  const { type, order } = unit;
  const errors = {
    formation: formationFlaw(unit),
    facing: facingFlaw(muster, unit),
    losses: isTroops(unit) && elementsOf(tables, unit) === 0 && remark('flaw.losses'),
    commander: commanderFlaw(unit, roster),
    order: type === 'divisional' && order !== null && remark('flaw.divisionOrder'),
    target: targetFlaw(unit, roster),
    light: unit.light && type !== 'infantry' && remark('flaw.light'),
    morale: isCommander(unit) && unit.morale !== 'steady' && remark('flaw.morale'),
  };
  const doubts = {
    quality: isTroops(unit) && unit.quality !== 'average' && remark('flaw.quality'),
    cohesion: isCommander(unit) && unit.cohesion !== 'ordinary' && remark('flaw.cohesion'),
    type: type === 'brigadier' && !roster.some(({ commander }) => commander === unit.key) && remark('flaw.noBrigade'),
    order: order === 'charge' && isTroops(unit) && chargeBar(muster, unit) !== null && remark('flaw.cannotCharge'),
  };
  return flawsListed(errors, doubts);
}

export const flawsOfSide = (side: Side, start: Field): Flaw[] =>
  flawsListed({}, { edge: edgeFlaw(start, side, troopsOf(start)) });

const formationFlaw = (unit: Body) =>
  isTroops(unit) &&
  !formationsFor(unit).includes(unit.formation) &&
  (unit.type === 'cavalry' ? remark('flaw.cavalryFormation') : remark('flaw.batteryFormation'));

function commanderFlaw(unit: Body, roster: readonly Body[]) {
  if (unit.commander === null) return false;
  if (unit.type === 'divisional') return remark('flaw.topOfChain');
  const rank = unit.type === 'brigadier' ? 'divisional' : 'brigadier';
  const known = roster.filter(({ side, type }) => side === unit.side && type === rank).map(({ key }) => key);
  if (known.length === 0) return remark('flaw.noCommander', { rank });
  return !known.includes(unit.commander) && unknownWord(rank, unit.commander, known);
}

function targetFlaw({ side, order, target }: Body, roster: readonly Body[]) {
  if (order !== 'charge') return target !== null && remark('flaw.idleTarget');
  if (target === null) return remark('flaw.noTarget');
  if (roster.some((other) => other.key === target && other.side !== side && isCommander(other)))
    return remark('flaw.commanderTarget');
  const enemies = roster.filter((other) => other.side !== side && isTroops(other)).map(({ key }) => key);
  return !enemies.includes(target) && unknownWord('enemy', target, enemies);
}
