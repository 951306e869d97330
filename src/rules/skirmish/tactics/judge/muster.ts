import { bySide, item, lowest, otherSide, type Pair, type Side } from '../../../../board/basics.ts';
import { isPresent } from '../../../../engine/position.ts';
import { exitsFor, standingOf } from '../../../../engine/script/victory.ts';
import { isStranded } from '../../driver.ts';
import { lossesToSpare } from '../../morale.ts';
import { sees } from '../../sight.ts';
import type { Field } from '../../state.ts';
import { isYetToAct } from '../../turn.ts';
import { abilityOf, isVehicle, type Model } from '../../unit.ts';
import { mightOf } from '../worth.ts';
import { FAR, marchesOf } from './marches.ts';

/** The moves of one activation. */
export const DASH = 2;

/** A unit on the table, and what it has the time to do. */
export interface Man {
  readonly unit: Model;
  readonly isReady: boolean;
  /** The activations and the moves that it can count on before the end. */
  readonly goes: number;
  readonly moves: number;
  /** In moves, to each objective. */
  readonly marches: readonly number[];
  /** The objective that it stands in, and the nearest that its side lacks; -1 for none. */
  readonly post: number;
  readonly aim: number;
  readonly might: number;
  /** The points for its leaving the map, and the moves that it has to spare for that. */
  readonly fare: number;
  readonly slack: number;
}

/** How many of a side's units stand in each way toward an objective. */
export interface Claim {
  inside: number;
  /** A dash would take them there. Some of those have yet to act, and some have no post to leave. */
  near: number;
  ready: number;
  free: number;
  bound: number;
  /** They see it. Some of those are on watch. */
  covering: number;
  watching: number;
  /** In moves, with a dash more for one that must wait for the next turn. */
  soonest: number;
}

export interface Force {
  readonly count: number;
  readonly ready: number;
  readonly might: number;
  /** Its best morale. */
  readonly nerve: number;
  readonly lossesToSpare: number;
  readonly lead: number;
}

function manOf(position: Field, unit: Model): Man {
  const { script, tables, turn, holders } = position;
  const marchTo = marchesOf(position, unit);
  const goes = Math.max(0, script.lastTurn - turn + Number(!unit.activated) - Number(unit.stunned || unit.shaken));
  const moves = unit.dummy || (isVehicle(unit) && isStranded(unit)) ? 0 : goes * tables.move.moves.value;
  const marches = script.victory.objectives.map(({ spaces }) => marchTo(spaces));
  const lacking = [...marches.keys()].filter((objective) => holders[objective] !== unit.side);
  const [exit] = exitsFor(position, unit);
  return {
    unit,
    isReady: isYetToAct(unit),
    goes,
    moves,
    marches,
    post: marches.indexOf(0),
    aim: lowest(lacking, (objective) => item(marches, objective)) ?? -1,
    might: unit.dummy ? 0 : mightOf(tables, unit),
    fare: unit.worth * (exit?.points ?? 0),
    slack: exit ? moves - marchTo(exit.spaces) : 0,
  };
}

function claimOf(position: Field, men: readonly Man[], objective: number): Claim {
  const flag = item(item(position.script.victory.objectives, objective).spaces, 0);
  const claim = { inside: 0, near: 0, ready: 0, free: 0, bound: 0, covering: 0, watching: 0, soonest: FAR };
  for (const { unit, marches, moves, isReady, post, aim } of men) {
    const march = item(marches, objective);
    const [isNear, covers] = [march > 0 && march <= DASH && moves > 0, march > 0 && sees(position, unit.at, flag)];
    claim.inside += Number(march === 0);
    claim.near += Number(isNear);
    claim.ready += Number(isNear && isReady);
    claim.free += Number(isNear && post < 0);
    claim.bound += Number(aim === objective);
    claim.covering += Number(covers);
    claim.watching += Number(covers && unit.watching);
    if (march <= moves) claim.soonest = Math.min(claim.soonest, march + (isReady ? 0 : DASH));
  }
  return claim;
}

function forceOf(position: Field, men: readonly Man[], side: Side, points: Pair<number>): Force {
  const { tables } = position;
  const real = men.filter(({ unit }) => !unit.dummy);
  const moraleOf = ({ unit }: Man) =>
    isVehicle(unit) ? tables.values.regular.value : abilityOf(tables, unit, 'morale');
  return {
    count: real.length,
    ready: men.filter(({ isReady }) => isReady).length,
    might: real.reduce((sum, { might }) => sum + might, 0),
    nerve: Math.max(0, ...real.map(moraleOf)),
    lossesToSpare: lossesToSpare(position, side),
    lead: points[side] - points[otherSide(side)],
  };
}

/** The facts that the judge's signs are made of. */
export class Muster {
  readonly men: readonly Man[];
  readonly forces: Pair<Force>;
  readonly claims: readonly Pair<Claim>[];
  /** The measure of points in this battle: those of its objectives, and of the losses that are usual. */
  readonly stakes: number;

  constructor(readonly position: Field) {
    const { objectives, losses } = position.script.victory;
    const { points } = standingOf(position);
    this.men = position.units.filter(isPresent).map((unit) => manOf(position, unit));
    const sides = bySide((side) => this.men.filter(({ unit }) => unit.side === side));
    this.forces = bySide((side) => forceOf(position, sides[side], side, points));
    this.claims = objectives.map((_, objective) => bySide((side) => claimOf(position, sides[side], objective)));
    const ground = objectives.reduce((sum, { points }) => sum + (points[0] + points[1]) / 2, 1);
    this.stakes = position.units.reduce((sum, { worth, side }) => sum + (worth * losses[otherSide(side)]) / 4, ground);
  }
}
