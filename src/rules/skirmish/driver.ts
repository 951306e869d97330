import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Figure } from '../../engine/figures.ts';
import { isPresent } from '../../engine/position.ts';
import { crossingBetween, crossingsFrom, isBurning } from './ground.ts';
import {
  eighthsBetween,
  type Heading,
  headingOf,
  headingToward,
  isAhead,
  isInArc,
  lineFrom,
  veered,
} from './headings.ts';
import type { Field, Go } from './state.ts';
import { hexesIn, type SkirmishTables } from './tables.ts';
import { type Gait, gaitOf, has, isVehicle, type Model } from './unit.ts';
import type { Journey } from './walker.ts';

export type Manoeuvre = Exclude<keyof SkirmishTables['drive'], 'fire'>;

/** A vehicle's way, with its heading in each hex and the line of its table that it goes by. */
export interface Drive extends Journey {
  readonly manoeuvre: Manoeuvre;
  readonly headings: readonly Heading[];
  readonly onRoad: boolean;
}

type Course = Pick<Drive, 'path' | 'headings' | 'onRoad'>;

export const isBackward = ({ manoeuvre }: Drive): boolean => manoeuvre === 'back' || manoeuvre === 'retreat';

/** It will never move again. */
export const isStranded = (vehicle: Model): boolean => has(vehicle, 'immobile') || has(vehicle, 'driver-out');

/** Why a vehicle cannot move. */
export function driveBar(vehicle: Model, go: Go) {
  if (isStranded(vehicle)) return has(vehicle, 'immobile') ? 'immobile' : 'driverless';
  return go.idle.includes('driver') || vehicle.dazed.includes('driver') ? 'dazed' : null;
}

const hexesOf = (distance: Figure | undefined) => Math.max(1, hexesIn(distance?.value ?? 0));

/** Where a vehicle could go. Figures of its own side step out of its way. */
export class Driver {
  private readonly gait: Gait;
  private readonly barred = new Set<Space>();
  private readonly taken = new Set<Space>();

  constructor(
    private readonly position: Field,
    private readonly vehicle: Model,
    private readonly at = vehicle.at,
    private readonly heading = headingOf(vehicle),
  ) {
    this.gait = gaitOf(vehicle);
    for (const other of position.units) {
      if (!isPresent(other) || other.at === vehicle.at) continue;
      this.taken.add(other.at);
      if (other.side !== vehicle.side || isVehicle(other)) this.barred.add(other.at);
    }
  }

  readonly mayEnter = (from: Space, to: Space): boolean =>
    Boolean(crossingBetween(this.position, from, to)?.[this.gait]) &&
    !this.barred.has(to) &&
    !isBurning(this.position, to);

  mayVeer(eighths: number): boolean {
    return eighths === 0 || !has(this.vehicle, eighths < 0 ? 'no-left' : 'no-right');
  }

  /** The cheapest way to each hex that it could drive or back to. It may stop short of any distance. */
  drives(go: Go): Drive[] {
    const { drive } = this.position.tables;
    const maySally = go.fired.length === 1 && !go.moved;
    const costOf = (manoeuvre: Manoeuvre) =>
      drive[manoeuvre].points.value - (manoeuvre === 'sally' ? drive.fire.points.value : 0);
    const found = new Map<Space, Drive>();
    const offer = (courses: readonly Course[], manoeuvres: readonly Manoeuvre[]) => {
      for (const { path, headings, onRoad } of courses) {
        const to = item(path, path.length - 1);
        for (const manoeuvre of this.taken.has(to) ? [] : manoeuvres) {
          const [cost, { field, road }] = [costOf(manoeuvre), drive[manoeuvre]];
          const fits = cost <= go.points && path.length <= hexesOf((onRoad && road) || field);
          if (fits && cost < (found.get(to)?.cost ?? Infinity))
            found.set(to, { to, path, headings, onRoad, cost, manoeuvre });
        }
      }
    };
    const ahead: Manoeuvre[] = maySally ? ['sally', 'cruise', 'race'] : ['cruise', 'race'];
    const most = (manoeuvres: Manoeuvre[], by: 'field' | 'road') =>
      Math.max(0, ...manoeuvres.map((one) => (costOf(one) > go.points ? 0 : hexesOf(drive[one][by]))));
    offer(this.alongRoads(most(ahead, 'road')), ahead);
    offer(this.straight(this.heading, most(ahead, 'field')), ahead);
    offer(this.straight(veered(this.heading, 4), most(['back', 'retreat'], 'field')), ['back', 'retreat']);
    return [...found.values()];
  }

  /** Straight on for the whole of the printed distance, and then an eighth of a circle; null if it cannot. */
  turn(eighths: number): Drive | null {
    const { points, field } = this.position.tables.drive.turn;
    const course = this.mayVeer(eighths) ? this.straight(this.heading, hexesOf(field))[hexesOf(field) - 1] : undefined;
    const to = course?.path.at(-1);
    if (!course || to === undefined || this.taken.has(to)) return null;
    const headings = course.headings.with(-1, veered(this.heading, eighths));
    return { ...course, headings, to, cost: points.value, manoeuvre: 'turn' };
  }

  private straight(toward: Heading, most: number): Course[] {
    const line = lineFrom(this.position.board.grid, this.at, toward, most, this.mayEnter);
    return line.map((_, last) => ({
      path: line.slice(0, last + 1),
      headings: new Array<Heading>(last + 1).fill(this.heading),
      onRoad: false,
    }));
  }

  /** It heads the way that its last two hexes run, so a road that zigzags over the hexes counts as straight. */
  private alongRoads(most: number): Course[] {
    const { grid } = this.position.board;
    const courses: Course[] = [{ path: [], headings: [], onRoad: true }];
    const passed = new Set([this.at]);
    for (const { path, headings } of courses) {
      const [from, heading] = [path.at(-1) ?? this.at, headings.at(-1) ?? this.heading];
      for (const { to, road } of path.length < most ? crossingsFrom(this.position, from) : []) {
        const isFirst = path.length === 0;
        if (!road || passed.has(to) || !this.mayEnter(from, to) || (isFirst && !isAhead(grid, from, heading, to)))
          continue;
        const keeps = isFirst && isInArc(grid, from, heading, to);
        const next = keeps ? heading : headingToward(grid, path.at(-2) ?? this.at, to);
        if (!this.mayVeer(eighthsBetween(heading, next))) continue;
        passed.add(to);
        courses.push({ path: [...path, to], headings: [...headings, next], onRoad: true });
      }
    }
    return courses.slice(1);
  }
}
