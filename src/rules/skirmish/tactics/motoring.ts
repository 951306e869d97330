import { item, lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { passengersOf } from '../../../engine/toolbox/passengers.ts';
import { shotOf } from '../attacks.ts';
import { type Drive, Driver } from '../driver.ts';
import { crossingsFrom } from '../ground.ts';
import { faceStruck, type Heading, headingOf, isAhead, lineFrom, veered } from '../headings.ts';
import { drivesOf, turnBy } from '../moves.ts';
import { weaponsOf } from '../outlook.ts';
import type { Go } from '../state.ts';
import type { Model } from '../unit.ts';
import { natureOf } from '../weapons.ts';
import type { Appraisal } from './appraisal.ts';
import { NEVER } from './footwork.ts';
import { gainOfAction } from './shots.ts';
import { Stance } from './stance.ts';

/** In moves: what an eighth of a turn costs, and what getting under way does. */
const [TURNING, STARTING] = [0.25, 0.05];
/** The hexes that it looks ahead, and the drives whose sequel is worked out. */
const [AHEAD, STUDIED] = [8, 6];
const WORTH = { front: 0.05, repair: 0.15, fuss: 0.004 };

/** Scores a vehicle's actions. Where it ends up pointing counts as much as where it ends up. */
export class Motoring {
  private readonly stance: Stance;
  private readonly driver: Driver;
  private readonly drives = new Map<Space, number>();
  /** The best that it can do by moving, for each number of points. */
  private readonly bests: number[];
  /** The nearest enemy who could pierce it. */
  private readonly hunter: Model | undefined;

  constructor(
    private readonly mind: Appraisal,
    private readonly unit: Model,
    private readonly go: Go,
  ) {
    const { view, enemies } = mind;
    const own = mind.intentOf(unit);
    // An unarmed vehicle that has no errand of its own goes where its passenger would, and with none it stays.
    const isIdle = weaponsOf(unit).length === 0 && own.posture === 'assault';
    const [rider] = passengersOf(view, unit);
    this.stance = new Stance(mind, unit, !isIdle ? own : rider ? mind.intentOf(rider) : { ...own, remaining: () => 0 });
    this.driver = new Driver(view, unit);
    const hunters = enemies.filter((one) =>
      weaponsOf(one).some((weapon) => natureOf(weapon).punch !== 'small' && weapon !== 'grenade'),
    );
    this.hunter = lowest(hunters, ({ at }) => view.board.distance(at, unit.at));
    const stay = this.worthOf(unit.at, headingOf(unit));
    this.bests = new Array(go.points + 1).fill(stay);
    const rough = ({ to, path }: Drive) => this.stance.in(to) - this.stance.riskOf(path);
    const drives = drivesOf(view, unit, go).map((way) => ({ way, worth: rough(way) }));
    for (const [rank, { way }] of drives.sort((a, b) => b.worth - a.worth).entries())
      this.drives.set(way.to, rank < STUDIED || way.path.length <= 2 ? this.ofDrive(way) : NEVER);
  }

  score(action: Action): number {
    const { mind, unit, go, stance } = this;
    const { view } = mind;
    const then = (cost: number) => this.bests[go.points - cost] ?? NEVER;
    switch (action.verb) {
      case 'drive':
        return this.drives.get(action.to ?? -1) ?? NEVER;
      case 'turn': {
        const way = turnBy(view, unit, action);
        return way ? this.ofDrive(way) : NEVER;
      }
      case 'about':
        return this.worthOf(unit.at, veered(headingOf(unit), 4)) - WORTH.fuss;
      case 'fire':
      case 'shell': {
        const shot = shotOf(view, unit, go, action);
        const { posture, within } = stance.intent;
        const isEarly = unit.hidden && posture === 'ambush' && view.board.distance(unit.at, shot.at) > within;
        const gain = isEarly ? 0 : gainOfAction(mind, shot);
        return gain > 0 ? gain + then(go.encore ? 0 : view.tables.drive.fire.points.value) : NEVER;
      }
      case 'repair':
        return WORTH.repair + then(view.tables.points.repair.value);
      case 'exit':
        return stance.intent.posture === 'exit' ? stance.fare + 1 : NEVER;
      default:
        return action.verb === 'end' ? item(this.bests, 0) : NEVER;
    }
  }

  private ofDrive({ to, path, headings, cost, manoeuvre }: Drive): number {
    const { go, stance } = this;
    const worth = this.worthOf(to, item(headings, headings.length - 1)) - stance.riskOf(path) - WORTH.fuss;
    for (let points = cost; points <= go.points; points++)
      this.bests[points] = Math.max(item(this.bests, points), worth);
    const mayFire = manoeuvre === 'sally' || (go.points > cost && go.fired.length === 0);
    // After a turn it can still drive on.
    const onward =
      manoeuvre === 'turn' && go.points - cost >= 2 ? this.gainAhead(to, item(headings, headings.length - 1)) : 0;
    return worth + Math.max(stance.haste * onward * 0.5, mayFire ? stance.marksman.now(to, 1, true) : 0);
  }

  private worthOf(at: Space, heading: Heading): number {
    const { stance, hunter, mind } = this;
    const isFacing = hunter && faceStruck(mind.view.board.grid, at, heading, hunter.at) === 'front';
    const promise = mind.turnsLeft > 0 ? this.promiseOf(at, heading) : 0;
    return stance.in(at) + stance.haste * 0.5 * promise + (isFacing ? WORTH.front : 0);
  }

  /** The moves that it could gain from there, less the turns that it would need first. */
  private promiseOf(at: Space, heading: Heading): number {
    const { remaining } = this.stance.intent;
    const { grid } = this.mind.view.board;
    if (remaining(at) === 0) return 0;
    let best = Math.max(this.gainAhead(at, heading), this.gainAhead(at, veered(heading, 4)) - 3 * TURNING);
    for (const way of [-1, 1].filter((eighths) => this.driver.mayVeer(eighths))) {
      for (let [turns, here] = [1, at]; turns <= 3; turns++) {
        const next = lineFrom(grid, here, veered(heading, way * (turns - 1)), 2, this.driver.mayEnter)[1];
        if (next === undefined) break;
        here = next;
        const gain = remaining(at) - remaining(here) + this.gainAhead(here, veered(heading, way * turns));
        best = Math.max(best, gain - turns * TURNING);
      }
    }
    return Math.min(best, remaining(at));
  }

  /** The moves that it would gain by driving straight on, or along a road that leads off ahead. */
  private gainAhead(at: Space, heading: Heading): number {
    const { view } = this.mind;
    const { grid } = view.board;
    const { remaining } = this.stance.intent;
    const reached = lineFrom(grid, at, heading, AHEAD, this.driver.mayEnter);
    for (let [here, hexes] = [at, 0]; hexes < 2 * AHEAD; hexes++) {
      const from = here;
      const onward = crossingsFrom(view, from).find(
        ({ to, road }) =>
          road &&
          remaining(to) < remaining(from) &&
          this.driver.mayEnter(from, to) &&
          (hexes > 0 || isAhead(grid, from, heading, to)),
      );
      if (!onward) break;
      here = onward.to;
      reached.push(here);
    }
    return remaining(at) - Math.min(remaining(at), ...reached.map(remaining)) - STARTING;
  }
}
