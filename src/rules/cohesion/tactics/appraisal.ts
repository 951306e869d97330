import { cached, item, otherSide, type Side } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import type { Unit } from '../../../engine/position.ts';
import type { Objective } from '../../../engine/script/script.ts';
import { AIMLESS } from '../../../engine/toolbox/scoring.ts';
import { bestCohesionOf, edgeBetween, oddsBetween, strengthOf } from '../assault.ts';
import { leaderOf } from '../formation.ts';
import { coverIn, heightOf } from '../ground.ts';
import { assaultBar } from '../marking.ts';
import { type Field, troopsOf } from '../state.ts';
import { allowanceOf, levelOf, type Piece } from '../unit.ts';
import { type Harms, harmsTo, worthAt } from './worth.ts';

/** The troops in one hex. */
export interface Stack {
  readonly at: Space;
  readonly units: readonly Piece[];
  readonly strength: number;
  readonly cohesion: number;
  readonly harms: Harms;
}

/** An enemy stack that could assault: from how far, and how likely it is to act before we do again. */
interface Threat {
  readonly stack: Stack;
  readonly reach: number;
  readonly chance: number;
}

/** What a point of an objective is worth, in levels: all along, and in the last two turns. */
const POINT = { early: 0.7, late: 2.8 };

/** How things stand for one side. What is dear to work out waits until it is asked for. */
export class Appraisal {
  readonly friends: Piece[];
  readonly enemies: Piece[];
  readonly turnsLeft: number;
  private knownStacks: Stack[] | undefined;
  private knownThreats: Threat[] | undefined;

  constructor(
    readonly view: Field,
    readonly side: Side,
    readonly intentOf: (unit: Unit) => Intent = () => AIMLESS,
  ) {
    this.friends = troopsOf(view, side);
    this.enemies = troopsOf(view, otherSide(side));
    this.turnsLeft = view.script.lastTurn - view.turn;
  }

  stackOf(at: Space, units: readonly Piece[]): Stack {
    const { view } = this;
    return {
      at,
      units,
      strength: strengthOf(units),
      cohesion: bestCohesionOf(view.tables, units),
      harms: harmsTo(view, units),
    };
  }

  /** The enemy's. */
  get stacks(): Stack[] {
    if (!this.knownStacks) {
      const hexes = new Map<Space, Piece[]>();
      for (const enemy of this.enemies) cached(hexes, enemy.at, () => []).push(enemy);
      this.knownStacks = [...hexes].map(([at, units]) => this.stackOf(at, units));
    }
    return this.knownStacks;
  }

  /** In the last turn, a formation that has had its try is no threat. */
  get threats(): Threat[] {
    const { view } = this;
    const isArmed = (unit: Piece) => assaultBar(unit) !== 'arm';
    this.knownThreats ??= this.stacks
      .filter(({ units }) => units.some(isArmed))
      .map((whole) => {
        const stack = whole.units.every(isArmed) ? whole : this.stackOf(whole.at, whole.units.filter(isArmed));
        const first = item(stack.units, 0);
        const isDue = !leaderOf(view, first).tried && !first.astray;
        const chance = (isDue ? 0.75 : this.turnsLeft > 0 ? 0.5 : 0) * (first.column ? 0.4 : 1);
        return { stack, reach: allowanceOf(view.tables, first) + 1, chance };
      });
    return this.knownThreats;
  }

  gap(space: Space): number {
    let least = Infinity;
    for (const { at } of this.enemies) least = Math.min(least, this.view.board.distance(at, space));
    return least;
  }

  /** What one stack would add to its dice against another, by numbers, cohesion and ground. */
  modifierOf(attacker: Stack, from: Space, defender: Stack, at: Space): number {
    const { view } = this;
    const { tables } = view;
    return (
      oddsBetween(tables, attacker.strength, defender.strength).value +
      edgeBetween(tables, attacker.cohesion, defender.cohesion) +
      tables.assault.cover.value * coverIn(view, at) +
      (heightOf(view, at) > heightOf(view, from) ? tables.assault.uphill.value : 0)
    );
  }

  /** The worst that one enemy stack could do to ours in a hex, and a share of the next worst. `exposed` is from 0 to 1. */
  dangerTo(stack: Stack, space: Space, exposed: number): number {
    const { view } = this;
    let [worst, all] = [0, 0];
    for (const { stack: threat, reach, chance } of this.threats) {
      const spare = reach - view.board.distance(threat.at, space);
      if (spare < 0 || chance === 0) continue;
      // It takes a couple of points more to get round a flank, and half the time the defender turns to meet it.
      const flank = Math.round((view.tables.assault.flank.value / 2) * exposed * Math.min(1, spare / 2));
      const gain = worthAt(view, this.modifierOf(threat, threat.at, stack, space) + flank, threat.harms, stack.harms);
      const danger = Math.max(0, gain) * chance * (spare === 0 ? 0.5 : 1);
      [worst, all] = [Math.max(worst, danger), all + danger];
    }
    return worst + 0.25 * (all - worst);
  }

  objectiveAt(space: Space): Objective | undefined {
    return this.view.script.victory.objectives.find(({ spaces }) => spaces.includes(space));
  }

  /** What it is worth for a unit to stand in a hex, for an objective that it would take, or keep from an enemy nearby. */
  prizeIn(space: Space, unit?: Piece): number {
    const objective = this.objectiveAt(space);
    if (!objective) return 0;
    const { view, side, turnsLeft } = this;
    const holder = view.holders[view.script.victory.objectives.indexOf(objective)];
    const worth = (objective.points[0] + objective.points[1]) * (turnsLeft < 2 ? POINT.late : POINT.early) * 0.5;
    // It changes hands only when the last of the enemy has been put out of it.
    const garrison = this.stacks.filter(({ at }) => at !== space && objective.spaces.includes(at)).length;
    if (holder !== side) return garrison > 0 ? worth / 4 : worth;
    const isGuarded = this.friends.some(({ id, at }) => id !== unit?.id && objective.spaces.includes(at));
    const isWanted = this.threats.some(({ stack, reach }) => view.board.distance(stack.at, space) <= reach + 2);
    return isWanted ? worth * (isGuarded ? 0.15 : 1) : 0;
  }

  /** It is in no state to fight, and has the time to mend. */
  isSpent(unit: Piece): boolean {
    return levelOf(unit) + Number(unit.exhausted) / 2 >= 1.5 && this.turnsLeft > 0;
  }
}
