import { lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { sum } from '../../engine/figures.ts';
import { assaultModifiers } from './assault.ts';
import { moverOf } from './demands.ts';
import { crossingBetween } from './ground.ts';
import { isChargeRun, type Leg } from './march.ts';
import type { Mover } from './mover.ts';
import { hasToItsFront, masksFor, sightlines } from './sight.ts';
import { type Field, stackIn } from './state.ts';
import type { Piece } from './unit.ts';

/** How some units of one hex can go in together against an enemy's. */
export interface Approach {
  /** The hex from which they would strike. It may be their own. */
  readonly from: Space;
  readonly legs: readonly Leg[];
  readonly charge: boolean;
}

/** The units of one hex that are to assault together, and their ways. */
export class Party {
  private readonly movers: Mover[];

  constructor(
    private readonly position: Field,
    readonly units: readonly Piece[],
  ) {
    this.movers = units.map((unit) => moverOf(position, unit, units));
  }

  /** Each hex that they could all strike from. With `charge`, only those that end a charge. */
  approaches(at: Space, charge = false): Approach[] {
    const { position, movers } = this;
    return position.board.links(at).flatMap(({ to: from }) => {
      if (!crossingBetween(position, from, at) || !movers[0]?.hasRoom(from, movers.length)) return [];
      const legs = movers.flatMap((mover) => {
        const way = mover.ways.find(({ space }) => space === from);
        return way && (way.previous || this.canFace(mover.unit, at)) ? { mover, way } : [];
      });
      const isRun = legs.every(({ mover: { unit }, way }) => !unit.moved && isChargeRun(position, unit.at, way, at));
      return legs.length === movers.length && (isRun || !charge) ? { from, legs, charge } : [];
    });
  }

  /** What their assault would add to the dice. */
  modifierOf(at: Space, { from, charge }: Approach): number {
    return sum(assaultModifiers(this.position, this.units, from, at, charge));
  }

  /** By that; then out of the enemy's zones; then the shortest. */
  best(at: Space, approaches: readonly Approach[]): Approach | undefined {
    const faultOf = ({ mover, way }: Leg) => Number(mover.isStopped(way)) * 50 + way.points;
    return lowest(approaches, (one) => Math.max(...one.legs.map(faultOf)) - 100 * this.modifierOf(at, one));
  }

  private canFace(unit: Piece, at: Space): boolean {
    const { position } = this;
    return unit.moved || unit.points >= position.tables.move.turn.value || hasToItsFront(position, unit, at);
  }
}

/** Whether a hex is at the distance for a charge, and in sight. */
export function isInChargeRange(position: Field, from: Space, at: Space): boolean {
  const { leastCharge, mostCharge } = position.tables.range;
  const distance = position.board.distance(from, at);
  if (distance < leastCharge.value || distance > mostCharge.value) return false;
  return !sightlines.barBetween(position, from, at, masksFor(position));
}

/** A marked unit, with any other in its hex that has the same mark and can still move. */
export const partyWith = (position: Field, unit: Piece): Piece[] =>
  stackIn(position, unit.at).filter(
    (other) => other.id === unit.id || (other.mark?.at === unit.mark?.at && other.points > 0),
  );

/** The ways in for a marked unit. It goes with its party wherever all of that can, and else alone. */
export function approachesOf(position: Field, unit: Piece): Approach[] {
  const { mark, side } = unit;
  if (!mark || !stackIn(position, mark.at).some((other) => other.side !== side)) return [];
  const units = partyWith(position, unit);
  const waysIn = (party: Party) => [
    ...(mark.charge ? party.approaches(mark.at, true) : []),
    ...party.approaches(mark.at),
  ];
  const all = [units, ...(units.length > 1 ? [[unit]] : [])].flatMap((some) => waysIn(new Party(position, some)));
  return all.filter((one) => all.find(({ from }) => from === one.from) === one);
}
