import { cached, lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { dot, offsetOf } from '../../board/facing.ts';
import type { Action } from '../../engine/actions.ts';
import { demandOn, limitsOf, owes } from './demands.ts';
import { partyOf } from './formation.ts';
import { type Leg, march } from './march.ts';
import { Mover, type Way } from './mover.ts';
import { drill, mayAct, mayDrill, mayStayInHand, mayTurn, turn } from './moves.ts';
import type { Field, Fight } from './state.ts';
import { isStaff, isTroops, type Piece } from './unit.ts';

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
      ...[-1, 1, 3].map((by) => ({ verb: 'all-turn', unit, options: { by } })),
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
    const hexes = new Set(leaders.flatMap((unit) => this.waysOf(unit).ways.map(({ space }) => space)));
    this.places ??= [...hexes].filter((to) => to !== this.guide?.at && this.legsTo(to).length > 0);
    return this.places;
  }

  /** Each goes as near as it can to its place, or in file to the hex itself, by road if it is on one. */
  legsTo(to: Space): Leg[] {
    const { board } = this.position;
    const { commander, guide = commander, isInFile } = this;
    const shift = offsetOf(board.grid, guide.at, to);
    const missOf = (unit: Piece, space: Space) => {
      if (isInFile && isTroops(unit))
        return (
          3 * board.distance(space, to) + (board.hasRoad(unit.at) && !board.hasRoad(space) && space !== to ? 100 : 0)
        );
      const { q, r } = offsetOf(board.grid, unit.at, space);
      return dot({ q: q - shift.q, r: r - shift.r }, { q: q - shift.q, r: r - shift.r });
    };
    const rankOf = (unit: Piece) => (isInFile ? board.distance(unit.at, to) : Number(unit !== guide));
    const comers = new Map<Space, number>();
    for (const { at } of this.marchers) comers.set(at, (comers.get(at) ?? 0) + 1);
    const legs = this.marchers
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .flatMap((unit) => {
        const { mover, ways } = this.waysOf(unit);
        comers.set(unit.at, (comers.get(unit.at) ?? 1) - 1);
        const open = ways.filter(({ space }) => mover.hasRoom(space, 1 + (comers.get(space) ?? 0)));
        const way = lowest(open, ({ space }) => missOf(unit, space)) ?? mover.start;
        comers.set(way.space, (comers.get(way.space) ?? 0) + 1);
        return { mover, way };
      });
    const moving = legs.filter(({ way }) => way.previous);
    return moving.length > 0 ? [...moving, ...this.commandersLeg(legs, missOf)] : [];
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

  /** He keeps his place; in file, he rides in the middle of it. */
  private commandersLeg(legs: readonly Leg[], missOf: (unit: Piece, space: Space) => number): Leg[] {
    const { commander, position } = this;
    if (!isStaff(commander) || !mayAct(commander)) return [];
    const { mover, ways } = this.waysOf(commander);
    const strayOf = (space: Space) =>
      legs.reduce((sum, { way }) => sum + position.board.distance(way.space, space) ** 2, 0);
    const open = ways.filter(({ space }) => mover.hasRoom(space) && !mover.isInZone(space));
    const way = lowest(open, ({ space }) => (this.isInFile ? strayOf(space) : missOf(commander, space)));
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
