import { cached, gather, lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { dot, offsetOf, TURNS } from '../../board/facing.ts';
import { coordinate } from '../../board/grid.ts';
import type { Action } from '../../engine/actions.ts';
import { demandOn, limitsOf, owes } from './demands.ts';
import { partyOf } from './formation.ts';
import { type Leg, march } from './march.ts';
import { Mover, type Way } from './mover.ts';
import { drill, mayAct, mayDrill, mayStayInHand, mayTurn, turn } from './moves.ts';
import type { Field, Fight } from './state.ts';
import { isStaff, isTroops, type Piece } from './unit.ts';

const isMove = ({ way }: Leg) => way.previous !== null;

/** The first way that misses least, of those that end in an open hex. */
function nearest(ways: readonly Way[], missOf: (space: Space) => number, isOpen: (space: Space) => boolean) {
  let best: Way | undefined;
  let least = Infinity;
  for (const way of ways) {
    const miss = missOf(way.space);
    if (miss >= least || !isOpen(way.space)) continue;
    best = way;
    least = miss;
    if (least === 0) break;
  }
  return best;
}

/**
 * A formation that moves as one. It is only a convenience: each unit makes a move that it could have made by itself, and
 * pays for it. They keep out of enemy zones, and those that have marked an assault are left to make it.
 */
export class Formation {
  /** Its troops that can still turn, and those of them that have points left. */
  readonly members: Piece[];
  readonly marchers: Piece[];
  /** A move is named by where this one goes: the marcher nearest to the middle. */
  readonly guide: Piece | undefined;
  /** All are in march column, so they file along toward the place, and have no shape to keep. */
  readonly isInFile: boolean;
  private places: Space[] | undefined;
  private readonly movers = new Map<Piece, { mover: Mover; ways: Way[] }>();

  constructor(
    private readonly position: Field,
    readonly commander: Piece,
  ) {
    const { board } = position;
    this.members = partyOf(position, commander).filter((unit) => isTroops(unit) && mayStayInHand(unit) && !unit.mark);
    this.marchers = this.members.filter(mayAct);
    this.isInFile = this.marchers.every(({ column }) => column);
    this.guide = lowest(this.marchers, (unit) =>
      this.marchers.reduce((sum, { at }) => sum + board.distance(at, unit.at) ** 2, 0),
    );
  }

  actions(): Action[] {
    const unit = this.commander.id;
    const orders = [
      ...TURNS.map((by) => ({ verb: 'all-turn', unit, options: { by } })),
      ...['all-column', 'all-deploy'].map((verb) => ({ verb, unit })),
    ];
    const advances = this.destinations().map((to) => ({ verb: 'advance', unit, to }));
    return [...orders.filter((order) => this.obeying(order).length > 0), ...advances];
  }

  /** Those that would turn, or form or leave column. */
  obeying({ verb, options }: Action): Piece[] {
    const { position } = this;
    const can = (unit: Piece) =>
      verb === 'all-turn'
        ? mayTurn(position, unit, Number(options?.by))
        : mayDrill(position, unit) && unit.column === (verb === 'all-deploy');
    return this.members.filter((unit) => can(unit) && !owes(position, unit));
  }

  /** Where the guide could go; or in file, any of them. */
  destinations(): Space[] {
    const leaders = this.isInFile ? this.marchers : this.marchers.filter((unit) => unit === this.guide);
    const hexes = new Set(gather(leaders, (unit) => this.waysOf(unit).ways.map(({ space }) => space)));
    this.places ??= [...hexes].filter((to) => to !== this.guide?.at && this.marchersLegs(to, isMove).some(isMove));
    return this.places;
  }

  /** Each goes as near as it can to its place, or in file to the hex itself, by road if it is on one. */
  legsTo(to: Space): Leg[] {
    const legs = this.marchersLegs(to);
    const moving = legs.filter(isMove);
    return moving.length > 0 ? [...moving, ...this.commandersLeg(legs, to)] : [];
  }

  perform(battle: Fight, action: Action): void {
    const { verb, unit, to, options = {} } = action;
    battle.log?.add({ type: 'action', key: `act.${verb}`, unit, at: to ?? this.commander.at, values: options });
    if (to !== undefined) march(battle, this.legsTo(to));
    for (const one of to === undefined ? this.obeying(action) : []) {
      if (verb === 'all-turn') turn(battle, one, Number(options.by));
      else drill(battle, one, 'effect');
    }
  }

  /** In the order in which they go, as far as the first that is `enough`. */
  private marchersLegs(to: Space, enough?: (leg: Leg) => boolean): Leg[] {
    const { board } = this.position;
    const rankOf = (unit: Piece) => (this.isInFile ? board.distance(unit.at, to) : Number(unit !== this.guide));
    const comers = new Map<Space, number>();
    const count = (space: Space, more: number) => comers.set(space, (comers.get(space) ?? 0) + more);
    for (const { at } of this.marchers) count(at, 1);
    const legs: Leg[] = [];
    for (const unit of this.marchers.toSorted((a, b) => rankOf(a) - rankOf(b))) {
      const { mover, ways } = this.waysOf(unit);
      count(unit.at, -1);
      const isOpen = (space: Space) => mover.hasRoom(space, 1 + (comers.get(space) ?? 0));
      const leg = { mover, way: nearest(ways, this.missOf(unit, to), isOpen) ?? mover.start };
      count(leg.way.space, 1);
      legs.push(leg);
      if (enough?.(leg)) break;
    }
    return legs;
  }

  /** By how much a hex would miss a unit's place, in a move of them all. */
  private missOf(unit: Piece, to: Space): (space: Space) => number {
    const { board } = this.position;
    if (this.isInFile && isTroops(unit)) {
      const leavesRoad = (space: Space) => board.hasRoad(unit.at) && !board.hasRoad(space) && space !== to;
      return (space) => 3 * board.distance(space, to) + (leavesRoad(space) ? 100 : 0);
    }
    const { q, r } = board.grid;
    const shift = offsetOf(board.grid, (this.guide ?? this.commander).at, to);
    const place = { q: coordinate(q, unit.at) + shift.q, r: coordinate(r, unit.at) + shift.r };
    return (space) => {
      const miss = { q: coordinate(q, space) - place.q, r: coordinate(r, space) - place.r };
      return dot(miss, miss);
    };
  }

  /** He keeps his place; in file, he rides in the middle of it. */
  private commandersLeg(legs: readonly Leg[], to: Space): Leg[] {
    const { commander, position } = this;
    if (!isStaff(commander) || !mayAct(commander)) return [];
    const { mover, ways } = this.waysOf(commander);
    const strayOf = (space: Space) =>
      legs.reduce((sum, { way }) => sum + position.board.distance(way.space, space) ** 2, 0);
    const isOpen = (space: Space) => mover.hasRoom(space) && !mover.isInZone(space);
    const way = nearest(ways, this.isInFile ? strayOf : this.missOf(commander, to), isOpen);
    return way?.previous ? [{ mover, way }] : [];
  }

  /** Those that meet any demand on it, its own hex among them if that does. */
  private waysOf(unit: Piece) {
    const { position } = this;
    return cached(this.movers, unit, () => {
      const mover = new Mover(position, unit, { ...limitsOf(position, unit), shy: true }, this.marchers);
      const demand = demandOn(position, unit);
      return { mover, ways: mover.ways.filter(({ space }) => demand?.isMetIn(space) ?? true) };
    });
  }
}
