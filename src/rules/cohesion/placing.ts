import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { quoted, type Remark, remark, terrainCalled, unknownWord } from '../../board/problems.ts';
import { forceOf, isPresent, unitsIn } from '../../engine/position.ts';
import { type Flaw, flawsListed } from '../../engine/ruleset.ts';
import { edgeFlaw, facingFlaw } from '../../engine/toolbox/fronts.ts';
import { isDry } from './ground.ts';
import { type Field, troopsOf } from './state.ts';
import { isStaff, isTroops, type Piece, traitsSchema } from './unit.ts';

export function objectionTo(position: Field, unit: Piece, space: Space): Remark | null {
  const others = unitsIn(position, space).filter(({ id }) => id !== unit.id);
  const enemy = others.find(({ side }) => side !== unit.side);
  if (enemy) return remark('flaw.enemyThere', { other: quoted(enemy.key) });
  const most = position.tables.move.stack.value;
  if (isTroops(unit) && others.filter(isTroops).length >= most) return remark('flaw.full', { most });
  return isDry(position, space) ? null : remark('flaw.impassable', { terrain: terrainCalled('water') });
}

const USUAL = traitsSchema.parse({});

function commanderFlaw(unit: Piece, roster: readonly Piece[]) {
  if (unit.commander === null) return false;
  if (isStaff(unit)) return remark('flaw.topOfChain');
  const known = roster.filter(({ side, type }) => side === unit.side && type === 'commander').map(({ key }) => key);
  if (known.length === 0) return remark('flaw.noCommander');
  return !known.includes(unit.commander) && unknownWord('commander', unit.commander, known);
}

export function flawsOf(unit: Piece, muster: Field): Flaw[] {
  const { type } = unit;
  const idle = (field: keyof typeof USUAL, bears: boolean, key = 'flaw.troopsOnly') =>
    !bears && unit[field] !== USUAL[field] && remark(key);
  const troops = isTroops(unit);
  const errors = {
    facing: facingFlaw(muster, unit),
    commander: commanderFlaw(unit, muster.units),
    status: unit.status === 'routed' && isPresent(unit) ? remark('flaw.routed') : idle('status', troops),
    exhausted: idle('exhausted', troops),
    column: idle('column', troops),
  };
  return flawsListed(errors, {
    strength: idle('strength', troops),
    cohesion: idle('cohesion', troops),
    command: idle('command', type === 'commander', 'flaw.commandValue'),
    bonus: idle('bonus', type === 'chief', 'flaw.bonus'),
    range: idle('range', isStaff(unit), 'flaw.range'),
    type:
      type === 'commander' &&
      !muster.units.some(({ commander }) => commander === unit.key) &&
      remark('flaw.noFormation'),
  });
}

export const flawsOfSide = (side: Side, start: Field): Flaw[] =>
  flawsListed(
    {},
    {
      edge: edgeFlaw(start, side, troopsOf(start)),
      units: forceOf(start, side).filter(({ type }) => type === 'chief').length > 1 && remark('flaw.twoChiefs'),
    },
  );
