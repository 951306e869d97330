import type { Space } from '../../board/board.ts';
import { turned } from '../../board/facing.ts';
import type { Figure } from '../../engine/figures.ts';
import { applying } from '../../engine/figures.ts';
import { unitOf } from '../../engine/position.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { orderOf } from './brigade.ts';
import { crossingsFrom, goingFor, heightOf } from './ground.ts';
import { carry, clearTheWay } from './march.ts';
import { disorganise, inflict, lowerTo } from './morale.ts';
import { moraleRoll } from './rolls.ts';
import { hasCover, hasToItsFront } from './sight.ts';
import { type Field, type Steps, troopsOf } from './state.ts';
import type { BattalionTables } from './tables.ts';
import { type Body, isFormedIn, isRouted, type Morale } from './unit.ts';

/** In an impact a unit is a charger if it is charging this enemy, so that two can be. */
export const isCharging = (position: Field, unit: Body, enemy: Body) =>
  unit.charging && orderOf(position, unit).target === enemy.key;

/** The charge must have begun off the unit's front, as well as ending there. */
const isOutflanked = (position: Field, unit: Body, enemy: Body) =>
  isCharging(position, enemy, unit) &&
  !isCharging(position, unit, enemy) &&
  ![enemy.at, enemy.charge?.from ?? enemy.at].some((space) => hasToItsFront(position, unit, space));

function isSupported(position: Field, unit: Body): boolean {
  const { board, tables } = position;
  return troopsOf(position, unit.side).some(
    (friend) =>
      friend.id !== unit.id &&
      friend.morale === 'steady' &&
      board.distance(friend.at, unit.at) <= tables.within.support.value &&
      orderOf(position, friend).kind === orderOf(position, unit).kind,
  );
}

export function impactModifiers(position: Field, unit: Body, enemy: Body): Figure[] {
  const { impact } = position.tables;
  const charges = isCharging(position, unit, enemy);
  const holdsGround =
    hasCover(position, unit.at, enemy.at) || heightOf(position, unit.at) > heightOf(position, enemy.at);
  const ridesDown =
    unit.type === 'cavalry' && !unit.disorganised && enemy.type !== 'cavalry' && !isFormedIn(enemy, 'square');
  return applying(
    charges && isFormedIn(unit, 'column') && impact.column,
    ridesDown && impact.cavalry,
    enemy.type === 'cavalry' && isFormedIn(unit, 'square') && impact.square,
    !charges && holdsGround && impact.ground,
    isOutflanked(position, unit, enemy) && impact.flank,
    isSupported(position, unit) && impact.support,
  );
}

/** The least difference that leaves the loser hesitant, shaken and routed. */
export const defeatsOf = ({ defeat }: BattalionTables): Figure[] => [
  { id: 'defeat.hesitant', value: 1, origin: 'house' },
  defeat.shaken,
  defeat.routed,
];

export function moraleAfter({ tables: { defeat } }: Field, loser: Body, difference: number): Morale {
  if (difference >= defeat.routed.value) return 'routed';
  return difference >= defeat.shaken.value || loser.morale !== 'steady' ? 'shaken' : 'hesitant';
}

/** Straight along the line of the charge, forward or back, by whichever of the two hexes that way is open. */
function recoilPath(position: Field, charger: Body, loser: Body, winner: Body, paces: number): Space[] {
  const axis = turned(facingOf(position, charger), loser === charger ? 3 : 0);
  const taken = troopsOf(position).map(({ at }) => at);
  const path: Space[] = [];
  let last = position.board.grid.directionTo(winner.at, loser.at);
  while (path.length < paces) {
    const open = crossingsFrom(position, path.at(-1) ?? loser.at).filter(
      ({ link, direction, going }) =>
        [axis, turned(axis, -1)].includes(direction) &&
        goingFor(loser, going, link.road) !== 'impassable' &&
        !taken.includes(link.to),
    );
    const next = open.find(({ direction }) => direction !== last) ?? open[0];
    if (!next) break;
    path.push(next.link.to);
    last = next.direction;
  }
  return path;
}

export const impactSteps: Steps<'impact' | 'recoil'> = {
  /** A routed target makes no stand, and a tie settles nothing: both go straight to melee. */
  impact: {
    run(battle, { kind, ...clash }) {
      const { position, log } = battle;
      const [charger, target] = [unitOf(position, clash.unit), unitOf(position, clash.target)];
      log?.add({ type: 'strike', key: 'effect.impact', blow: 'melee', ...clash, at: target.at });
      const rollFor = (unit: Body, enemy: Body) =>
        moraleRoll(position, 'roll.impact', unit, impactModifiers(position, unit, enemy));
      let difference = 0;
      if (!isRouted(target)) {
        const stand = battle.roll(rollFor(target, charger));
        const steps = [0, 1, position.tables.defeat.shaken.value, position.tables.defeat.routed.value];
        const roughly = (score: number) =>
          stand + Math.sign(score - stand) * Math.max(...steps.filter((least) => least <= Math.abs(score - stand)));
        difference = battle.roll({ ...rollFor(charger, target), roughly }) - stand;
      }
      const countered = difference < 0 && isCharging(position, target, charger);
      for (const unit of [charger, target]) Object.assign(unit, { fought: true, charging: false });
      if (difference === 0) {
        log?.add({
          type: 'effect',
          key: isRouted(target) ? 'effect.noStand' : 'effect.tie',
          unit: target.id,
          origin: 'house',
        });
        battle.next({ kind: 'melee', ...clash });
        return;
      }
      const [loser, paces] = [difference > 0 ? target : charger, Math.abs(difference)];
      log?.add({ type: 'effect', key: 'effect.beaten', unit: loser.id, values: { paces } });
      const figure = defeatsOf(position.tables).findLast(({ value }) => value <= paces);
      log?.add({ type: 'effect', key: 'effect.margin', figure, values: { paces } });
      loser.beaten = true;
      disorganise(battle, loser);
      lowerTo(battle, loser, moraleAfter(position, loser, paces));
      const thrust = countered ? { unit: target.id, target: charger.id } : clash;
      battle.next({ kind: 'recoil', ...thrust, loser: loser.id, paces, pursued: loser.id === thrust.target });
    },
  },

  recoil: {
    outsideOdds: 'assume.impactOnly',
    run(battle, { unit, target, loser: id, paces, pursued }) {
      const { position, log } = battle;
      const [charger, loser] = [unitOf(position, unit), unitOf(position, id)];
      const from = loser.at;
      const path = recoilPath(position, charger, loser, unitOf(position, id === unit ? target : unit), paces);
      if (path.length > 0) carry(battle, loser, path, facingOf(position, loser), 'recoil');
      clearTheWay(battle, loser);
      const short = paces - path.length;
      if (short > 0)
        log?.add({ type: 'effect', key: 'effect.blocked', unit: id, values: { paces: short }, origin: 'house' });
      inflict(battle, loser, short * position.tables.recoil.blocked.value);
      if (pursued) battle.next({ kind: 'mayPursue', unit, target, path: [from, ...path].slice(0, -1) });
      battle.next({ kind: 'suffer', unit: id }, { kind: 'cohesion', unit: id });
    },
  },
};
