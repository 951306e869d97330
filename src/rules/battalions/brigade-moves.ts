import { item, lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Corner, offsetOf, shifted, swung, turned } from '../../board/facing.ts';
import { NOWHERE } from '../../board/grid.ts';
import { FORMATIONS } from '../../board/pieces.ts';
import { pathTo } from '../../board/reach.ts';
import type { Action } from '../../engine/actions.ts';
import { membersOf } from './brigade.ts';
import { carry, clearTheWay } from './march.ts';
import { disorganise } from './morale.ts';
import { drill, formationIn, mayAct, mayLeave, pacesAfterDrill, retireTest, takenFor } from './moves.ts';
import type { Field, Fight } from './state.ts';
import { Mover, type Pace, type Ways } from './strides.ts';
import { type Body, isUnlimbered } from './unit.ts';

/** One unit's part in a brigade's move. */
export interface Leg {
  readonly unit: Body;
  readonly end: Pace;
  readonly facing: Corner;
  readonly cost: number;
}

/** One marcher's ways, and the hexes in which it may stop. */
interface Search {
  readonly mover: Mover;
  readonly ways: Ways;
  allows(space: Space): boolean;
}

/**
 * A brigade that moves as one, and keeps its shape. It is only a convenience: each unit makes a move that it could have
 * made by itself, and pays for it. Units that cannot leave their hex stay behind, and so do guns in battery.
 */
export class Brigade {
  /** All that can still do something. */
  readonly members: Body[];
  readonly marchers: Body[];
  /** The marcher nearest to the middle. A move is named by where this one goes. */
  readonly guide: Body | undefined;
  private searched: Search[] | undefined;

  constructor(
    private readonly position: Field,
    readonly brigadier: Body,
  ) {
    const { board } = position;
    this.members = membersOf(position, brigadier).filter(mayAct);
    this.marchers = this.members.filter((unit) => mayLeave(position, unit) && !isUnlimbered(unit));
    this.guide = lowest(this.marchers, (unit) =>
      this.marchers.reduce((sum, { at }) => sum + board.distance(at, unit.at) ** 2, 0),
    );
  }

  actions(): Action[] {
    const unit = this.brigadier.id;
    const advances = [...(this.search()[0]?.ways.keys() ?? [])].map((space) => ({
      verb: 'advance',
      unit,
      to: this.guidesHex(space),
    }));
    return [
      ...[-1, 1].map((by) => ({ verb: 'wheel', unit, options: { by } })).filter((wheel) => this.legsOf(wheel)),
      ...FORMATIONS.map((formation) => ({ verb: 'deploy', unit, options: { formation } })).filter(
        (order) => this.changing(order).length > 0,
      ),
      ...advances.filter((advance) => advance.to !== NOWHERE && advance.to !== this.guide?.at && this.legsOf(advance)),
    ];
  }

  /** Each marcher's part in an advance or a wheel; undefined if one of them cannot do it. */
  legsOf(action: Action): Leg[] | undefined {
    const legs: Leg[] = [];
    for (const search of this.search()) {
      const leg = this.legOf(search, action);
      if (!leg) return undefined;
      legs.push(leg);
    }
    return legs.length > 0 ? legs : undefined;
  }

  /** The marchers that cannot do their part in an advance or a wheel. */
  balkers(action: Action): Body[] {
    return this.search().flatMap((search) => (this.legOf(search, action) ? [] : search.mover.unit));
  }

  /** The hexes in which a marcher cannot stop: the others make room as they go. */
  takenFor(unit: Body): Set<Space> {
    const taken = takenFor(this.position, unit);
    for (const { at } of [...this.marchers, this.brigadier].filter(mayAct)) taken.delete(at);
    return taken;
  }

  /** The brigadier keeps his place in the brigade, or comes as near to it as he can. */
  brigadiersLeg(action: Action, legs: readonly Leg[]): Leg | undefined {
    const { position, brigadier: unit } = this;
    const wanted = this.carried(unit.at, action);
    const goal = wanted === NOWHERE ? (this.guide ? this.carried(this.guide.at, action) : unit.at) : wanted;
    const stayers = position.units.filter(
      (other) => other.fate === 'present' && other !== unit && !this.marchers.includes(other),
    );
    const taken = new Set([...stayers.map(({ at }) => at), ...legs.map(({ end }) => end.space)]);
    const mover = new Mover(position, unit, 'march');
    const paces = mayAct(unit) ? Math.min(unit.paces, 2 * position.board.distance(unit.at, goal) + 2) : 0;
    const ends = [...mover.ways(paces)].flatMap(([space, ways]) =>
      taken.has(space) ? [] : (mover.best(ways, paces) ?? []),
    );
    const end = lowest(ends, ({ space }) => position.board.distance(space, goal));
    return end?.previous ? { unit, end, facing: end.facing, cost: end.cost } : undefined;
  }

  /** The infantry that a `deploy` would put in another formation. */
  changing(action: Action): Body[] {
    const formation = formationIn(action);
    return this.members.filter(
      (unit) =>
        unit.type === 'infantry' &&
        unit.formation !== formation &&
        pacesAfterDrill(this.position, unit, formation) >= 0,
    );
  }

  perform(battle: Fight, action: Action): void {
    const { verb, unit, to = this.guide?.at ?? this.brigadier.at, options } = action;
    battle.log?.add({ type: 'action', key: `act.${verb}`, unit, at: to, values: options ?? {} });
    if (verb === 'deploy') {
      for (const member of this.changing(action)) drill(battle, member, formationIn(action), 'effect');
      return;
    }
    const troops = this.legsOf(action) ?? [];
    const legs = [...troops, ...[this.brigadiersLeg(action, troops) ?? []].flat()];
    for (const leg of legs) {
      leg.unit.paces -= leg.cost;
      carry(battle, leg.unit, pathTo(leg.end), leg.facing, 'march');
    }
    for (const leg of troops) clearTheWay(battle, leg.unit);
    for (const leg of troops) if (leg.end.upset) disorganise(battle, leg.unit);
  }

  /** Where a hex goes when the guide advances to `to`, or when the brigade wheels about it. */
  carried(space: Space, { to, options }: Action): Space {
    const { grid } = this.position.board;
    const from = this.guide?.at ?? space;
    const offset = offsetOf(grid, from, space);
    return shifted(grid, to ?? from, options ? swung(offset, options.by === 1 ? 1 : -1) : offset);
  }

  /** Where the guide goes when the first marcher goes to a hex. */
  private guidesHex(space: Space): Space {
    const { grid } = this.position.board;
    return shifted(grid, space, offsetOf(grid, item(this.marchers, 0).at, this.guide?.at ?? space));
  }

  private legOf({ mover, ways, allows }: Search, action: Action): Leg | undefined {
    const { unit, start } = mover;
    const space = this.carried(unit.at, action);
    const facing = turned(start.facing, Number(action.options?.by ?? 0));
    const end = mover.best(ways.get(space), unit.paces, facing);
    return end && allows(space) ? { unit, end, facing, cost: mover.costTo(end, facing) } : undefined;
  }

  private search(): Search[] {
    const { position, marchers } = this;
    this.searched ??= marchers.map((unit) => {
      const mover = new Mover(position, unit, 'march');
      const taken = this.takenFor(unit);
      const retires = retireTest(position, unit);
      const allows = (space: Space) => !taken.has(space) && (space === unit.at || retires(space));
      return { mover, ways: mover.ways(unit.paces), allows };
    });
    return this.searched;
  }
}
