import { gather } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { sum } from '../../engine/figures.ts';
import { assaultModifiers } from './assault.ts';
import { limitsOf } from './demands.ts';
import { crossingBetween } from './ground.ts';
import { isChargeRun, type Leg } from './march.ts';
import { Mover } from './mover.ts';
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
    this.movers = units.map((unit) => new Mover(position, unit, { ...limitsOf(position, unit), kept: [] }, units));
  }

  /** Each hex that they could all strike from. With `charge`, only those that end a charge. */
  approaches(at: Space, charge = false): Approach[] {
    const { position, movers } = this;
    const found: Approach[] = [];
    for (const way of movers[0]?.ways ?? []) {
      const from = way.space;
      if (position.board.distance(from, at) !== 1 || !crossingBetween(position, from, at)) continue;
      const legs = movers.map((mover) => ({ mover, way: mover.ways.find(({ space }) => space === from) }));
      if (legs.every((leg) => this.canStrike(leg, at, charge))) found.push({ from, legs, charge });
    }
    return found;
  }

  /** What their assault would add to the dice. */
  modifierOf(at: Space, { from, charge }: Approach): number {
    return sum(assaultModifiers(this.position, this.units, from, at, charge));
  }

  /** The best first: by that; then out of the enemy's zones; then the shortest. */
  ranked(at: Space, approaches: readonly Approach[]): Approach[] {
    const faultOf = ({ mover, way }: Leg) => Number(mover.isStopped(way)) * 50 + way.points;
    return approaches
      .map((approach) => ({
        approach,
        rank: Math.max(...approach.legs.map(faultOf)) - 100 * this.modifierOf(at, approach),
      }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ approach }) => approach);
  }

  /** One that is there already must be able to face the enemy. */
  private canStrike(leg: Partial<Leg> & Pick<Leg, 'mover'>, at: Space, charge: boolean): leg is Leg {
    const { position } = this;
    const { mover, way } = leg;
    const { unit } = mover;
    if (!way || !mover.hasRoom(way.space, this.units.length)) return false;
    if (charge) return !unit.moved && isChargeRun(position, unit.at, way, at);
    const canTurn = unit.moved || unit.points >= position.tables.move.turn.value;
    return way.previous !== null || canTurn || hasToItsFront(position, unit, at);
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
const partyWith = (position: Field, unit: Piece): Piece[] =>
  stackIn(position, unit.at).filter(
    (other) => other.id === unit.id || (other.mark?.at === unit.mark?.at && other.points > 0),
  );

/** The ways in for a marked unit, charges first and then the best. It goes with its party wherever all of that can, and else alone. */
export function approachesOf(position: Field, unit: Piece): Approach[] {
  const { mark, side } = unit;
  if (!mark || !stackIn(position, mark.at).some((other) => other.side !== side)) return [];
  const units = partyWith(position, unit);
  const waysIn = (party: Party) => [
    ...(mark.charge ? party.ranked(mark.at, party.approaches(mark.at, true)) : []),
    ...party.ranked(mark.at, party.approaches(mark.at)),
  ];
  const all = gather(units.length > 1 ? [units, [unit]] : [units], (some) => waysIn(new Party(position, some)));
  return all.filter((one) => all.find(({ from }) => from === one.from) === one);
}
