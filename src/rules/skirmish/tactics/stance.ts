import type { Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import { asIf } from '../../../engine/copies.ts';
import { exitsFor } from '../../../engine/script/victory.ts';
import { isProof } from '../aiming.ts';
import { mineFor, spotOf } from '../ground.ts';
import { faceStruck, headingOf } from '../headings.ts';
import { weaponsOf } from '../outlook.ts';
import { COVERS } from '../tables.ts';
import { isVehicle, type Model } from '../unit.ts';
import { natureOf } from '../weapons.ts';
import type { Appraisal } from './appraisal.ts';
import { Marksman } from './marksman.ts';
import { Perils } from './perils.ts';
import { POINT } from './worth.ts';

/** What a turn's march toward its goal is worth to a unit, and how much it minds danger. */
const TEMPERS = {
  assault: { haste: 0.42, caution: 0.75 },
  advance: { haste: 0.3, caution: 1 },
  support: { haste: 0.15, caution: 1.1 },
  hold: { haste: 0.8, caution: 1 },
  ambush: { haste: 0.8, caution: 1 },
  withdraw: { haste: 0.4, caution: 1.3 },
  /** An attack that has yet to win. */
  pressing: { haste: 0.8, caution: 0.5 },
  exit: { haste: 0.6, caution: 0.8 },
};
const WORTH = { nextShot: 0.45, cover: 0.012, crowd: 0.012, mine: 0.4, flank: 0.06, stalk: 0.02 };
/** A vehicle's march is several times a man's, and it has more to lose. */
const MOTORISED = 2;
/** A tank-hunter goes after armour that is within so many hexes of him. */
const STALKING = 16;

/** Weighs the hexes in which one unit might end its activation, and the ways to them. */
export class Stance {
  readonly intent: Intent;
  readonly marksman: Marksman;
  readonly haste: number;
  /** What its loss would cost, as its temper has it. */
  readonly dread: number;
  /** What it would earn by leaving the map, if that is what it means to do. */
  readonly fare: number;
  /** The armour that it is stalking. */
  readonly quarry: Model | undefined;
  private readonly perils: Perils;
  private readonly isKept: boolean;
  private readonly placeAt: (space: Space) => { worth: number; danger: number; prize: number };
  private readonly perilThrough: (space: Space) => number;

  constructor(
    private readonly mind: Appraisal,
    private readonly unit: Model,
    intent = mind.intentOf(unit),
  ) {
    const { view, turnsLeft, enemies } = mind;
    const isPressing = mind.isBehind && (intent.posture === 'assault' || intent.posture === 'advance');
    const { haste, caution } = TEMPERS[isPressing ? 'pressing' : intent.posture];
    const pressure = intent.remaining(unit.at) / (turnsLeft + 1);
    this.intent = intent;
    // It grows as the time runs out, until it is too late.
    this.haste =
      haste *
      (isVehicle(unit) ? MOTORISED * mind.priceOf(unit) : 1) *
      (pressure > 1.5 ? 0.5 : 0.7 + 1.8 * Math.min(1, pressure));
    this.dread = caution * mind.priceOf(unit);
    this.fare = intent.posture === 'exit' ? POINT * unit.worth * (exitsFor(view, unit)[0]?.points ?? 0) : 0;
    this.marksman = new Marksman(mind, unit);
    this.perils = new Perils(mind, unit);
    this.isKept = intent.posture === 'hold' || intent.posture === 'ambush';
    const prizes = mind.prizesFor(unit);
    this.placeAt = view.board.perSpace((space) => ({
      worth: this.worthOf(space),
      danger: this.perils.in(space),
      prize: prizes.get(space) ?? 0,
    }));
    this.perilThrough = view.board.perSpace(
      (space) => this.perils.through(space) + (mineFor(view, unit, space) ? WORTH.mine : 0),
    );
    const hunts = weaponsOf(unit).some(
      (weapon) => natureOf(weapon).punch === 'piercing' && natureOf(weapon).load !== 'towed',
    );
    this.quarry =
      hunts && this.fare === 0
        ? enemies.find((one) =>
            isProof(view, one, null) || isProof(view, one, unit.at)
              ? view.board.distance(one.at, unit.at) <= STALKING
              : false,
          )
        : undefined;
  }

  /** A hidden unit takes no objective, but keeps one. */
  in(space: Space, hidden = false): number {
    const { worth, danger, prize } = this.placeAt(space);
    return worth + (hidden && !this.isKept ? 0 : prize) - this.dread * danger * (hidden ? Perils.HIDDEN : 1);
  }

  /** How much safer it would be there in another posture. */
  gainFrom(posture: Model['posture'], space: Space): number {
    const changed = new Perils(this.mind, asIf(this.mind.view, this.unit, { posture }));
    return this.dread * (this.perils.in(space) - changed.in(space)) * (this.unit.hidden ? Perils.HIDDEN : 1);
  }

  /** Each enemy on watch fires once, so a way is as bad as its worst hex. */
  riskOf(path: readonly Space[]): number {
    let worst = 0;
    for (const space of path) worst = Math.max(worst, this.perilThrough(space));
    return this.dread * worst;
  }

  private worthOf(space: Space): number {
    const { mind, unit, quarry } = this;
    const { view, friends, turnsLeft } = mind;
    const { board } = view;
    let worth = -this.haste * this.intent.remaining(space);
    if (turnsLeft === 0) return worth / 4;
    worth += WORTH.nextShot * this.marksman.later(space);
    if (!isVehicle(unit)) worth += WORTH.cover * COVERS.indexOf(spotOf(view, space)?.cover ?? 'none');
    for (const friend of friends)
      if (friend.id !== unit.id && board.distance(friend.at, space) <= 1) worth -= WORTH.crowd;
    if (!quarry) return worth;
    const isOnFlank = faceStruck(board.grid, quarry.at, headingOf(quarry), space) !== 'front';
    return worth + WORTH.flank * Number(isOnFlank) - WORTH.stalk * Math.max(0, board.distance(quarry.at, space) - 9);
  }
}
