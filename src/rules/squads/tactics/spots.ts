import { cached, entry, item } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import { exitsFor } from '../../../engine/script/victory.ts';
import { passengersOf } from '../../../engine/toolbox/passengers.ts';
import { spotOf } from '../ground.ts';
import {
  allowanceOf,
  isArmour,
  isCombatant,
  isLeader,
  isRider,
  isSquad,
  isVehicle,
  isWagon,
  type Piece,
} from '../unit.ts';
import type { Appraisal, Stack } from './appraisal.ts';
import { gait, strideOf } from './travel.ts';
import { FAR, viewshedOf } from './viewsheds.ts';
import { firepowerByDistance, helpIn, lossOf, POINT, worthOfMelee } from './worth.ts';

/** What a move nearer to its goal is worth to a unit, as a share of its value, and how much it minds danger. */
const TEMPERS = {
  assault: { haste: 0.34, caution: 0.7 },
  advance: { haste: 0.28, caution: 1 },
  support: { haste: 0.2, caution: 1.1 },
  hold: { haste: 0.7, caution: 0.8 },
  ambush: { haste: 0.7, caution: 0.8 },
  withdraw: { haste: 0.4, caution: 1.2 },
  exit: { haste: 0.45, caution: 0.8 },
};

const WORTH = { fire: 0.55, melee: 0.7, cover: 0.015, rally: 0.45, company: 0.12, crowd: 0.04 };

/** A wagon that is not bound for an exit goes where its passenger would, and with none it stays. */
export function intentFor(mind: Appraisal, unit: Piece): Intent {
  const own = mind.intentOf(unit);
  if (!isWagon(unit) || !['assault', 'advance'].includes(own.posture)) return own;
  const [passenger] = passengersOf(mind.view, unit);
  return passenger ? mind.intentOf(passenger) : { ...own, posture: 'support', remaining: () => 0 };
}

/** For each move nearer to its goal, as a share of its value. It grows as the time runs out, until it is too late. */
export function hasteOf(mind: Appraisal, unit: Piece, intent: Intent): number {
  const pressure = intent.remaining(unit.at) / (mind.turnsLeft + 1);
  const urgency = pressure > 2 ? 0.8 : 0.6 + 1.6 * Math.min(1, pressure);
  // A horse's move is a long one.
  return TEMPERS[intent.posture].haste * urgency * (isRider(unit) ? 2 : 1);
}

/** Weighs the hexes in which one party might stand, and the ways to them. */
export class Spots {
  readonly intent: Intent;
  readonly caution: number;
  /** The party, with its passengers. */
  readonly all: readonly Piece[];
  readonly value: number;
  /** What it would earn by leaving the map, if that is what it means to do, and the moves that it has for it after this. */
  readonly fare: number;
  private readonly movesLeft: number;
  private readonly haste: number;
  private readonly others = new Map<Space, Piece[]>();
  private readonly perilIn: (space: Space) => number;
  private knownChances: Float32Array | undefined;

  constructor(
    private readonly mind: Appraisal,
    private readonly party: readonly Piece[],
  ) {
    const [{ view }, lead] = [mind, item(party, 0)];
    this.intent = intentFor(mind, lead);
    this.caution = TEMPERS[this.intent.posture].caution;
    this.all = isVehicle(lead) ? [lead, ...passengersOf(mind.view, lead)] : party;
    this.value = this.all.reduce((sum, unit) => sum + mind.priceOf(unit), 0);
    this.haste = hasteOf(mind, lead, this.intent) * this.value * (party.every(isLeader) ? 0.4 : 1);
    const fareOf = (unit: Piece) => POINT * unit.worth * (exitsFor(view, unit)[0]?.points ?? 0);
    this.fare = this.intent.posture === 'exit' ? this.all.reduce((sum, unit) => sum + fareOf(unit), 0) : 0;
    this.movesLeft = (mind.turnsLeft * allowanceOf(view.tables, lead)) / strideOf(view, gait(lead));
    this.perilIn = view.board.perSpace((space) => mind.dangerOfMoving(this.all, space));
    for (const unit of mind.friends) if (!this.all.includes(unit)) cached(this.others, unit.at, () => []).push(unit);
  }

  /** By its goal and the objectives alone. */
  roughly(space: Space): number {
    const prize = this.party.some(isCombatant) ? this.mind.prizeIn(space, this.party) : 0;
    const left = this.intent.remaining(space);
    return prize - this.haste * left - (left >= this.movesLeft ? this.fare : 0);
  }

  closely(space: Space): number {
    const { mind, all } = this;
    const mates = this.others.get(space) ?? [];
    const foes = mind.stacks.find(({ at }) => at === space);
    if (foes) return this.roughly(space) + worthOfMelee(mind.view, [...all, ...mates], foes.units);
    const cover = WORTH.cover * (spotOf(mind.view, space)?.fire.value ?? 0);
    const danger = this.caution * mind.dangerOfStaying(all, space);
    return this.roughly(space) + entry(this.chances, space) + cover - danger + this.company(mates);
  }

  /** An enemy fires once, where it will tell most, so a way is little worse than its worst hex. */
  dangerAlong(path: readonly Space[]): number {
    let worst = 0;
    let sum = 0;
    for (const space of path) {
      const danger = this.perilIn(space);
      worst = Math.max(worst, danger);
      sum += danger;
    }
    return Math.min(this.value, worst + 0.06 * (sum - worst));
  }

  /** A leader is wanted by the broken, and is of little use by himself. Squads are better apart. */
  private company(mates: readonly Piece[]): number {
    const { mind, party } = this;
    const squads = mates.filter(isSquad);
    const isLed = mates.some((unit) => isLeader(unit) && !unit.broken);
    const crowd = party.some(isSquad) ? -WORTH.crowd * squads.filter(isCombatant).length : 0;
    if (isLed || !party.some(isLeader)) return crowd;
    const broken = squads.filter((unit) => unit.broken && mind.turnsLeft > 0);
    const rallies = WORTH.rally * broken.reduce((sum, unit) => sum + mind.priceOf(unit), 0);
    return (
      crowd + rallies + (party.every(isLeader) && squads.some(isCombatant) ? WORTH.company * (1 + helpIn(party)) : 0)
    );
  }

  /** For each hex, what the party could do from it to the best of its targets. */
  private get chances(): Float32Array {
    if (this.knownChances) return this.knownChances;
    const { mind, party } = this;
    const { view } = mind;
    const chances = new Float32Array(view.board.grid.size);
    const firepower = firepowerByDistance(view.tables, party, FAR);
    for (const stack of party.some(isCombatant) ? mind.stacks : []) {
      const gains: number[] = [];
      for (const { space, distance } of viewshedOf(view, stack.at)) {
        gains[distance] ??= this.gainOn(stack, entry(firepower, distance), distance);
        chances[space] = Math.max(entry(chances, space), item(gains, distance));
      }
    }
    this.knownChances = chances;
    return chances;
  }

  private gainOn({ at, units }: Stack, firepower: number, distance: number): number {
    const { mind, party } = this;
    const { view } = mind;
    const spot = spotOf(view, at);
    const modifier = (spot?.fire.value ?? 0) - helpIn(party);
    const shareOf = (unit: Piece) =>
      lossOf(view.tables, unit, firepower, modifier - Number(isRider(unit) || isWagon(unit)), spot?.isOpen ?? false);
    const fire = firepower < 1 ? 0 : units.reduce((sum, unit) => sum + shareOf(unit) * mind.priceOf(unit), 0);
    const mayClose = distance === 1 && view.state.phase === 'movement' && !party.some(isArmour);
    return Math.max(WORTH.fire * fire, mayClose ? WORTH.melee * worthOfMelee(view, party, units) : 0);
  }
}
