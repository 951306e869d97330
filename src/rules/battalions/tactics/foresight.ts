import { otherSide } from '../../../board/basics.ts';
import type { Condition, Foresight } from '../../../engine/contracts/tactics.ts';
import { isBroken, orderOf } from '../brigade.ts';
import { chargeBar } from '../charge-route.ts';
import { aimBar, fireBar } from '../fire.ts';
import { hasCover, hasToItsFront } from '../sight.ts';
import { type Battalions, type Field, troopsOf } from '../state.ts';
import { allowanceOf, type Body, elementsOf, fullStrengthOf, isCommander, isUnlimbered } from '../unit.ts';
import { doubts } from './doubts.ts';
import networks from './networks.json' with { type: 'json' };
import { DISMAY, lossesFrom } from './odds.ts';

/** The losses that a whole battalion of ordinary cohesion can take. */
const BATTALION = 16;
const SPIRIT = { steady: 1, hesitant: 0.75, shaken: 0.35, routed: 0.05 };
const ARM = { infantry: 1, cavalry: 1, artillery: 0.9, brigadier: 0, divisional: 0 };
const COHESION = { mediocre: 0.8, ordinary: 1, superior: 1.25 };
/** In losses, for an enemy who could charge it: to its front, and from elsewhere. */
const CHARGE = { front: 0.7, flank: 2 };

function dangerTo(position: Field, unit: Body): number {
  const { board, tables } = position;
  let losses = 0;
  for (const enemy of troopsOf(position, otherSide(unit.side))) {
    if (!fireBar(enemy) && !aimBar(position, enemy, unit.at, [])) losses += lossesFrom(position, enemy, unit);
    if (board.distance(enemy.at, unit.at) <= allowanceOf(tables, enemy).value && !chargeBar(position, enemy))
      losses += hasToItsFront(position, unit, enemy.at) ? CHARGE.front : CHARGE.flank;
  }
  return losses / BATTALION;
}

function conditionOf(position: Field, unit: Body): Condition {
  const { tables, script, turn } = position;
  const turns = script.lastTurn - turn;
  if (isCommander(unit)) return { might: 0, damage: 0, ready: false, moves: turns, shelter: 1, danger: 0 };
  const full = fullStrengthOf(tables, unit);
  const fit = Math.max(0, 1 - unit.losses / (full * tables.lossesPerElement[unit.cohesion].value));
  const size = unit.type === 'infantry' ? full / tables.elements.infantry.value : 1;
  const left = (fit + elementsOf(tables, unit) / full) / 2;
  const broken = isBroken(position, unit);
  const order = (unit.disorganised ? 0.8 : 1) * (broken ? 0.6 : 1) * (unit.hasFired ? 1 : 1.1);
  const slowed = orderOf(position, unit).kind === 'hold' || unit.formation === 'square' || isUnlimbered(unit);
  return {
    might: ARM[unit.type] * COHESION[unit.cohesion] * size * left * SPIRIT[unit.morale] * order,
    damage: 1 - left * (1 - DISMAY[unit.morale] / BATTALION),
    ready: false,
    moves:
      broken || unit.morale === 'routed' ? 0 : Math.max(0, turns - (slowed ? 0.3 : 0) - (unit.disorganised ? 0.3 : 0)),
    shelter: Number(hasCover(position, unit.at, null)),
    danger: dangerTo(position, unit),
  };
}

export const foresight: Foresight<Battalions> = {
  doubts,
  horizon: { kind: 'endTurn', budget: 200 },
  /** The side that gives its orders second has not seen the enemy's, who is therefore asked again. */
  imagine({ agenda }) {
    const [due, next] = [agenda.at(-1), agenda.at(-2)];
    if (due?.kind !== 'giveOrders' || due.side === undefined || next?.kind === 'giveOrders') return;
    agenda.splice(-1, 0, { ...due, side: otherSide(due.side) });
  },
  conditionsIn: (position) => (unit) => conditionOf(position, unit),
  range: 9,
  networks,
};
