import { cached, entry, otherSide, type Side } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import { forceOf, type Unit } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { AIMLESS } from '../../../engine/toolbox/scoring.ts';
import { chargeBar } from '../charge.ts';
import { spotOf } from '../ground.ts';
import { weaponBar } from '../groups.ts';
import { chanceOfAtMost } from '../morale.ts';
import type { Field } from '../state.ts';
import { isArmour, isCombatant, isRider, isWagon, type Piece } from '../unit.ts';
import { FAR, viewshedOf } from './viewsheds.ts';
import { firepowerByDistance, helpIn, lossOf, POINT, priceOf } from './worth.ts';

/** The enemy's units in one hex. */
export interface Stack {
  readonly at: Space;
  readonly units: readonly Piece[];
}

/** The firepower that bears on each hex: all of it, and that of the strongest stack. */
interface Fire {
  readonly all: Float32Array;
  readonly strongest: Float32Array;
}

/** The enemy has other targets too. So much of the fire that could be added to his strongest stack's is reckoned with. */
const CONCENTRATION = 0.4;
/** How likely he is to pick on a unit: as it moves, where it then stands, and with a charge. */
const HEED = { moving: 0.85, standing: 0.55, charge: 0.25 };
/** What a point of an objective is worth, as a share of one that is in the bag: all along, and in the last two turns. */
const PRIZE = { early: 0.3, late: 1 };

/** How things stand for one side. What is dear to work out waits until it is asked for. */
export class Appraisal {
  readonly friends: Piece[];
  readonly stacks: Stack[];
  /** The turns of its own that are still to begin, and the enemy's. */
  readonly turnsLeft: number;
  readonly enemyTurnsLeft: number;
  /** In the enemy's next turn, and now. */
  private readonly fires: (Fire | undefined)[] = [];
  private readonly values = new Map<Piece, number>();
  private knownChargers: Stack[] | undefined;

  constructor(
    readonly view: Field,
    readonly side: Side,
    readonly intentOf: (unit: Unit) => Intent = () => AIMLESS,
  ) {
    const { script, turn, state } = view;
    const hexes = new Map<Space, Piece[]>();
    for (const enemy of forceOf(view, otherSide(side))) cached(hexes, enemy.at, () => []).push(enemy);
    const turnsOf = (one: Side) =>
      script.lastTurn - turn + Number(turn > 0 && one !== script.first && state.side !== one);
    this.friends = forceOf(view, side);
    this.stacks = [...hexes].map(([at, units]) => ({ at, units }));
    this.turnsLeft = turnsOf(side);
    this.enemyTurnsLeft = turnsOf(otherSide(side));
  }

  priceOf(unit: Piece): number {
    return this.values.get(unit) ?? cached(this.values, unit, () => priceOf(this.view, unit));
  }

  /** To the nearest enemy that can fight. */
  gap(space: Space): number {
    let least = Infinity;
    for (const { at, units } of this.stacks)
      if (units.some(isCombatant)) least = Math.min(least, this.view.board.distance(at, space));
    return least;
  }

  /** What the enemy is likely to bring to bear on a hex: `now`, only with those who have yet to fire. */
  firepowerOn(space: Space, now: boolean): number {
    const { all, strongest } = this.fires[Number(now)] ?? this.fireOf(now);
    return CONCENTRATION * entry(all, space) + (1 - CONCENTRATION) * entry(strongest, space);
  }

  /** What some units of ours stand to lose by being fired on as they move through a hex. */
  dangerOfMoving(units: readonly Piece[], space: Space): number {
    return HEED.moving * this.lossIn(units, space, this.firepowerOn(space, true), true);
  }

  /** What they stand to lose in the enemy's next turn, by ending this one in a hex. */
  dangerOfStaying(units: readonly Piece[], space: Space): number {
    if (this.enemyTurnsLeft === 0) return 0;
    const shot = HEED.standing * this.lossIn(units, space, this.firepowerOn(space, false), false);
    const spot = spotOf(this.view, space);
    if (!spot?.mayBeCharged || !this.isWithinCharge(space)) return shot;
    const { fire, usual } = this.view.tables;
    const firepower = usual.squad.firepower.value * (spot.terrain === 'field' ? 1.5 : 3);
    return shot + HEED.charge * this.lossIn(units, space, firepower, false, fire.charge.value);
  }

  /** What it is worth for a unit to stand in a hex, for an objective that it would take, or keep from an enemy nearby. */
  prizeIn(space: Space, party: readonly Piece[]): number {
    const { view, side } = this;
    const index = view.script.victory.objectives.findIndex(({ spaces }) => spaces.includes(space));
    const objective = view.script.victory.objectives[index];
    if (!objective) return 0;
    const worth = POINT * (objective.points[0] + objective.points[1]) * (this.turnsLeft < 2 ? PRIZE.late : PRIZE.early);
    const holds = (unit: Piece) => isCombatant(unit) && !isPassenger(unit) && objective.spaces.includes(unit.at);
    const isGuarded = this.friends.some((unit) => holds(unit) && !party.includes(unit));
    // It changes hands only when the last of the enemy has been put out of it.
    if (view.holders[index] !== side)
      return this.stacks.some(({ at, units }) => at !== space && units.some(holds)) ? worth / 5 : worth;
    return this.enemyTurnsLeft > 0 && this.gap(space) <= 8 ? worth * (isGuarded ? 0.1 : 0.7) : 0;
  }

  private isWithinCharge(space: Space): boolean {
    const { board, tables } = this.view;
    this.knownChargers ??= this.stacks.filter(({ units }) =>
      units.some((unit) => isCombatant(unit) && !unit.charged && [null, 'saddled'].includes(chargeBar(unit))),
    );
    return this.knownChargers.some(({ at }) => board.distance(at, space) < tables.allowance.horse.value - 2);
  }

  private lossIn(units: readonly Piece[], space: Space, firepower: number, moving: boolean, added = 0): number {
    const { tables } = this.view;
    const spot = spotOf(this.view, space);
    if (firepower < 1 || !spot) return 0;
    const [help, carted] = [helpIn(units), units.some(isWagon)];
    const ground = (moving && !(carted && spot.isOpen) && spot.moving) || spot.fire;
    let loss = 0;
    for (const unit of units) {
      const modifier = added + ground.value + (carted || isRider(unit) ? tables.fire.rider.value : 0);
      const share = isArmour(unit)
        ? this.threatOfGuns(space)
        : lossOf(tables, unit, firepower, modifier, spot.isOpen, help);
      loss += share * this.priceOf(unit);
    }
    return loss;
  }

  private threatOfGuns(space: Space): number {
    const { view } = this;
    const bears = ({ at, units }: Stack) =>
      units.some((unit) => unit.type === 'gun' && !weaponBar(view, unit)) &&
      viewshedOf(view, at).some((seen) => seen.space === space);
    return this.stacks.some(bears) ? chanceOfAtMost(view.tables.armour.gun.value) : 0;
  }

  private fireOf(now: boolean): Fire {
    const { view } = this;
    const [all, strongest] = [new Float32Array(view.board.grid.size), new Float32Array(view.board.grid.size)];
    for (const { at, units } of this.stacks) {
      const able = units.filter((unit) => !(now && unit.fired) && !weaponBar(view, unit));
      if (able.length === 0) continue;
      // A point off the dice is worth about a column.
      const [byDistance, led] = [firepowerByDistance(view.tables, able, FAR), 1 + 0.4 * helpIn(able)];
      for (const { space, distance } of viewshedOf(view, at)) {
        const firepower = entry(byDistance, distance) * led;
        all[space] = entry(all, space) + firepower;
        if (firepower > entry(strongest, space)) strongest[space] = firepower;
      }
    }
    this.fires[Number(now)] = { all, strongest };
    return { all, strongest };
  }
}
