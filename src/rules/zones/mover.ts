import { item, lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { pathTo, reach, type Stride } from '../../board/reach.ts';
import { isPresent, unitsIn } from '../../engine/position.ts';
import { coverIn, hasRoom } from './ground.ts';
import type { Group } from './group.ts';
import {
  allowanceOf,
  difficultiesFrom,
  difficultyOf,
  type Hindrance,
  IMPASSABLE,
  isMined,
  levelOf,
  PRACTICABLE,
  VERY_DIFFICULT,
  type Witness,
} from './movement.ts';
import type { Manner, ZonePosition } from './state.ts';
import { DIFFICULTIES } from './tables.ts';
import { passengerOf } from './transport.ts';

/** A move so far. */
export interface Leg extends Stride {
  readonly worst: number;
  /** Zones entered, less those that the road bonus paid for. */
  readonly counted: number;
  readonly freeOnRoad: number;
  readonly length: number;
}

/** What a path comes to, whether or not it is allowed. */
export interface Reckoning extends Pick<Leg, 'worst' | 'counted'> {
  readonly hindrances: Hindrance[];
  /** The zones that the road bonus pays for. */
  readonly free: Space[];
}

/** What a zone holds for one mover, however it comes there. */
interface Prospect {
  readonly toEnemy: number;
  /** A zone that holds only face-down markers may be tried. */
  readonly holdsKnownEnemy: boolean;
  readonly hasRoom: boolean;
  /** Known mines and markers count most, then each zone, then the lack of cover. */
  readonly dislike: number;
}

/** The rules of one group's move from where it stands: the overlay and the check of a path both come from `extend`. */
export class Mover {
  private readonly haulsHeavyWeapon: boolean;
  private readonly enemies: Space[] = [];
  /** By the worst difficulty met. */
  private readonly allowances: number[];
  private readonly prospects = new Map<Space, Prospect>();

  /** A fall-back covers `limit` zones whatever the ground; any other move is kept to it as well as to its allowance. */
  constructor(
    private readonly position: ZonePosition,
    private readonly group: Group,
    readonly manner: Manner,
    readonly limit = Infinity,
  ) {
    this.haulsHeavyWeapon = passengerOf(position, group)?.type === 'heavy';
    for (const other of position.units) if (other.side !== group.side && isPresent(other)) this.enemies.push(other.at);
    this.allowances = DIFFICULTIES.map((_, worst) => allowanceOf(position.tables, group, worst));
  }

  /** No move enters more zones than this. */
  get farthest(): number {
    return this.manner === 'fall-back'
      ? this.limit
      : Math.min(this.limit, Math.max(...this.allowances) + this.start().freeOnRoad);
  }

  /** The best way to each zone in reach: clear of known mines and of markers if it can be, then short, then covered. */
  paths(goals?: readonly Space[]): Space[][] {
    const reached: Space[] = [];
    const paths: Space[][] = [];
    for (const leg of this.legs(goals)) {
      if (!leg.previous || reached.includes(leg.space) || goals?.includes(leg.space) === false) continue;
      reached.push(leg.space);
      paths.push(pathTo(leg));
    }
    return paths;
  }

  /** The best way to a zone; or if there is none, the way that comes nearest, and the step that is then refused. */
  attempt(to: Space): Space[] {
    const { board } = this.position;
    const legs = this.legs();
    const arrival = legs.find(({ space }) => space === to);
    if (arrival) return pathTo(arrival);
    const reached = new Set(legs.map(({ space }) => space));
    const tries = legs.flatMap((leg) =>
      board.links(leg.space).flatMap((link) => (reached.has(link.to) ? [] : [[...pathTo(leg), link.to]])),
    );
    return lowest(tries, (path) => board.distance(to, item(path, path.length - 1)) * 100 + path.length) ?? [to];
  }

  reckon(path: readonly Space[]): Reckoning {
    const hindrances: Hindrance[] = [];
    const free: Space[] = [];
    let leg = this.start();
    for (const zone of path) {
      const link = this.position.board.link(leg.space, zone);
      if (!link) break;
      const witness = (hindrance: Hindrance) => hindrances.push(hindrance);
      const difficulty = difficultyOf(this.position, this.group, link, witness);
      const worst = this.worstAfter(leg, zone, this.prospectOf(zone), difficulty, witness);
      const paid = this.paidByRoad(leg, zone);
      if (paid) free.push(zone);
      leg = { ...leg, space: zone, worst, counted: leg.counted + 1 - paid, freeOnRoad: leg.freeOnRoad - paid };
    }
    return { hindrances, free, worst: leg.worst, counted: leg.counted };
  }

  /** The end of a path, or the key of the reason why it cannot be taken. */
  follow(path: readonly Space[] | undefined): Leg | string {
    if (!path?.length || path.some((zone, step) => zone === this.group.at || path.indexOf(zone) < step))
      return 'refusal.path';
    let leg: Leg | string = this.start();
    for (const zone of path) {
      const way: number = this.position.board.links(leg.space).findIndex(({ to }) => to === zone);
      const difficulty: number | undefined = difficultiesFrom(this.position, this.group, leg.space)[way];
      if (difficulty === undefined) return 'refusal.path';
      leg = this.endsAt(leg) ? 'refusal.enemyZone' : this.extend(leg, zone, difficulty);
      if (typeof leg === 'string') break;
    }
    return leg;
  }

  refusal(path: readonly Space[] | undefined, to: Space | undefined): string | null {
    const end = this.follow(path);
    if (typeof end === 'string') return end;
    return end.space === to ? null : 'refusal.path';
  }

  /** With `goals`, legs that could not lead to one of them are not followed. */
  private legs(goals?: readonly Space[]): Leg[] {
    const { position, group, allowances } = this;
    return reach(this.start(), (leg, offer) => {
      if (leg.length >= this.limit || this.endsAt(leg)) return;
      let most = this.manner === 'fall-back' ? Infinity : 0;
      for (let { worst } = leg; worst < IMPASSABLE; worst++) most = Math.max(most, allowances[worst] ?? 0);
      const left = most - leg.counted;
      if (left + leg.freeOnRoad < (goals ? position.board.distanceToNearest(leg.space, goals) : 1)) return;
      const difficulties = difficultiesFrom(position, group, leg.space);
      let way = 0;
      for (const { to } of position.board.links(leg.space)) {
        const difficulty = difficulties[way++] ?? IMPASSABLE;
        if (to === group.at || left + this.paidByRoad(leg, to) < 1) continue;
        const next = this.extend(leg, to, difficulty);
        if (typeof next === 'object') offer(next);
      }
    });
  }

  private start(): Leg {
    const freeOnRoad = this.manner === 'fall-back' ? 0 : this.position.tables.movement.road.value;
    return {
      space: this.group.at,
      key: -1,
      cost: 0,
      previous: null,
      worst: PRACTICABLE,
      counted: 0,
      freeOnRoad,
      length: 0,
    };
  }

  private endsAt(leg: Leg): boolean {
    return this.manner === 'charge' && this.prospectOf(leg.space).holdsKnownEnemy;
  }

  private extend(leg: Leg, to: Space, difficulty: number): Leg | string {
    const { group, manner } = this;
    const free = this.paidByRoad(leg, to);
    const freeOnRoad = leg.freeOnRoad - free;
    const counted = leg.counted + 1 - free;
    if (leg.length >= this.limit) return 'refusal.tooFar';

    const there = this.prospectOf(to);
    const worst = this.worstAfter(leg, to, there, difficulty);
    const allowance = this.allowances[worst] ?? 0;
    if (allowance === 0) return 'refusal.ground';
    if (this.haulsHeavyWeapon && worst >= VERY_DIFFICULT) return 'refusal.heavyLoad';
    if (manner !== 'fall-back' && counted > allowance) return 'refusal.tooFar';

    if (manner !== 'charge' && there.holdsKnownEnemy) return 'refusal.enemyZone';
    if (!there.hasRoom) return 'refusal.noRoom';
    const timid = manner === 'fall-back' || group.state === 'shocked';
    if (timid && there.toEnemy < this.prospectOf(leg.space).toEnemy) return 'refusal.nearerEnemy';

    const key = ((to * 4 + worst) * 16 + counted) * 4 + freeOnRoad;
    const cost = leg.cost + there.dislike;
    return { space: to, key, cost, previous: leg, worst, counted, freeOnRoad, length: leg.length + 1 };
  }

  private paidByRoad(leg: Leg, zone: Space): number {
    return leg.freeOnRoad > 0 && this.position.board.hasRoad(zone) ? 1 : 0;
  }

  private worstAfter(leg: Leg, to: Space, there: Prospect, difficulty: number, witness?: Witness<Hindrance>): number {
    const { position, manner } = this;
    const worst = Math.max(leg.worst, difficulty);
    const heedsEnemy = manner !== 'charge' && manner !== 'fall-back' && manner !== 'follow-up';
    return heedsEnemy && there.toEnemy <= 1
      ? Math.max(worst, levelOf(position.tables.nearEnemy.difficulty, 'enemy', to, witness))
      : worst;
  }

  private prospectOf(zone: Space): Prospect {
    return this.prospects.get(zone) ?? this.lookAt(zone);
  }

  private lookAt(zone: Space): Prospect {
    const { position, group } = this;
    const toEnemy = position.board.distanceToNearest(zone, this.enemies);
    const isRisky = toEnemy === 0 || isMined(position, group, zone);
    const prospect = {
      toEnemy,
      holdsKnownEnemy: toEnemy === 0 && unitsIn(position, zone).some(({ hidden }) => !hidden),
      hasRoom: hasRoom(position, group, zone),
      dislike: (isRisky ? 20 : 3) + (coverIn(position, zone) === 'open' ? 1 : 0),
    };
    this.prospects.set(zone, prospect);
    return prospect;
  }
}
