import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { distanceToEnemy, unitOf } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { deedOf } from '../activation.ts';
import { conditionOf, firearmIn, HOLDS, isTowed, towedHoldOf } from '../arms.ts';
import { shotOf } from '../attacks.ts';
import { difficultyOf, isExposedIn, mayHideIn } from '../hiding.ts';
import { isNight, sees } from '../sight.ts';
import type { Go } from '../state.ts';
import type { Model } from '../unit.ts';
import { Walker } from '../walker.ts';
import { isBlade, natureOf } from '../weapons.ts';
import type { Appraisal } from './appraisal.ts';
import { gainOfMelee } from './gains.ts';
import { RELOADING } from './marksman.ts';
import { gainOfAction } from './shots.ts';
import { Stance } from './stance.ts';
import { boardingGain, ridingGain } from './transport.ts';
import { mightOf } from './worth.ts';

const WORTH = {
  /** Of a point kept, with the enemy about; and of a marker found. */
  watch: 0.03,
  find: 0.14,
  /** Of an ambush that is not sprung too soon, and of a gun that is not left behind. */
  patience: 0.3,
  gun: 1.5,
  mine: 0.08,
  /** Of a rocket that is ready, with armour about. */
  rocket: 0.2,
  /** Against any action that changes nothing. */
  fuss: 0.002,
};
export const NEVER = -1000;

/** How a figure stands after some action, as far as his next ones go. */
interface Footing {
  readonly at: Space;
  readonly points: number;
  readonly hidden: boolean;
  readonly moved: boolean;
  readonly fired: boolean;
  /** He has something to fire out of turn. */
  readonly loaded: boolean;
}

/** A move that is on offer: its points, whether a marker would stay one, and what is risked or left behind on the way. */
interface Way {
  readonly to: Space;
  readonly isWalked: boolean;
  readonly cost: number;
  readonly hidden: boolean;
  readonly toll: number;
}

const afterGoing = ({ points, hidden, fired, loaded }: Footing, way: Way): Footing => ({
  at: way.to,
  points: points - way.cost,
  hidden: hidden && way.hidden,
  moved: true,
  fired,
  loaded,
});

/** Scores a figure's actions, each with the best that he could go on to do with his points. */
export class Footwork {
  private readonly stance: Stance;
  private readonly start: Footing;
  private readonly ways = new Map<Action, Way>();
  private readonly mayHideIn: (space: Space) => boolean;
  private readonly melees = new Map<Model, number>();
  /** He is where he wants to be, and no objective is waiting for him. */
  private readonly isSettled: boolean;
  /** Some enemy has yet to move, in this turn or another. */
  private readonly isAwaited: boolean;
  private readonly sequels = new Map<string, number>();
  private readonly chore: { cost: number; gain: number } | undefined;

  constructor(
    private readonly mind: Appraisal,
    private readonly unit: Model,
    private readonly go: Go,
    actions: readonly Action[],
  ) {
    const { view } = mind;
    this.stance = new Stance(mind, unit);
    const loaded = this.stance.marksman.mayReact();
    this.start = {
      at: unit.at,
      points: go.points,
      hidden: unit.hidden,
      moved: go.moved,
      fired: go.fired.length > 0,
      loaded,
    };
    this.isSettled = this.stance.intent.remaining(unit.at) < 0.1;
    this.isAwaited = mind.turnsLeft > 0 || mind.enemies.some(({ activated }) => !activated);
    this.mayHideIn = view.board.perSpace((hex) => mayHideIn(view, unit, hex));
    const [walker, towed] = [new Walker(view, unit), towedHoldOf(unit)];
    const isExposed = view.board.perSpace((hex) => isExposedIn(view, unit, hex));
    const loss = towed && conditionOf(unit, towed) !== 'empty' && !isPassenger(unit) ? WORTH.gun : 0;
    for (const action of actions) {
      const { verb, path, to = unit.at } = action;
      if (verb === 'reload' || verb === 'repair')
        this.chore ??= { cost: this.costOf(action), gain: this.gainOfChore(action) };
      if (!path) continue;
      const moves = verb === 'move' ? walker.follow(path) : null;
      const cost = moves ? moves.length * view.tables.points.move.value : this.costOf(action);
      const hidden = unit.hidden && !towed && !path.some(isExposed);
      const toll = loss + (hidden ? 0 : this.stance.riskOf(path));
      this.ways.set(action, { to, isWalked: verb === 'move', cost, hidden, toll });
    }
  }

  score(action: Action): number {
    const { mind, unit, stance, start } = this;
    const way = this.ways.get(action);
    if (way) {
      return this.ofWay(start, way) - (action.verb === 'alight' ? ridingGain(mind, unit, stance) : 0);
    }
    const next = { ...start, points: start.points - this.costOf(action) };
    const shown = { ...next, hidden: false };
    const gain = (worth: number, footing: Footing) => (worth > 0 ? worth + this.onward(footing) : NEVER);
    switch (action.verb) {
      case 'end':
        return stance.in(unit.at, unit.hidden) + this.watch(start);
      case 'fire':
      case 'shell':
      case 'throw':
        return this.ofShot(action, shown);
      case 'strike':
        return this.gainOfMelee(unitOf(mind.view, action.target)) + this.onward(shown);
      case 'spot':
        return gain(this.gainOfSearch(unit.at, unitOf(mind.view, action.target)), next);
      case 'reload':
      case 'repair':
        return gain(this.gainOfChore(action), { ...next, loaded: true }) + this.freshShot(next);
      case 'hide':
        return this.onward({ ...next, hidden: true }) - WORTH.fuss;
      case 'emerge':
        return stance.in(unit.at) > stance.in(unit.at, true) ? this.onward(shown) + WORTH.fuss : NEVER;
      case 'lie':
        return this.isSettled
          ? stance.gainFrom('prone', unit.at) - 0.012 + stance.in(unit.at, unit.hidden) + this.watch(next)
          : NEVER;
      case 'stand':
        return this.isSettled
          ? NEVER
          : this.onward(next) + stance.haste * 0.5 + stance.gainFrom('standing', unit.at) / 2;
      case 'pick-up':
        return gain(this.gainOfFind(action), shown);
      case 'lay':
        return gain(this.gainOfMine(action.to ?? unit.at), next);
      case 'exit':
        return stance.fare > 0 || stance.intent.posture === 'exit' ? stance.fare + 1 : NEVER;
      default:
        return gain(boardingGain(mind, unit, stance, action), shown);
    }
  }

  private ofWay(footing: Footing, way: Way): number {
    return this.settled(afterGoing(footing, way)) - way.toll - WORTH.fuss;
  }

  private gainOfMelee(enemy: Model): number {
    return cached(this.melees, enemy, () => gainOfMelee(this.mind, this.unit, enemy));
  }

  private costOf(action: Action): number {
    return deedOf(action.verb)?.cost(this.mind.view, this.unit, this.go, action) ?? 0;
  }

  private ofShot(action: Action, next: Footing): number {
    const { mind, unit, stance } = this;
    const shot = shotOf(mind.view, unit, this.go, action);
    const { using, rate, at } = shot;
    const gain = gainOfAction(mind, shot);
    if (gain <= 0) return NEVER;
    const { marksman, intent } = stance;
    const isEarly = unit.hidden && intent.posture === 'ambush' && mind.view.board.distance(unit.at, at) > intent.within;
    const loaded = marksman.empties(using, rate) ? marksman.mayReact(using) : next.loaded;
    const isHeavy =
      using !== 'grenade' && using !== 'both' && natureOf(firearmIn(unit, using) ?? 'rifle').load !== 'carried';
    const after = { ...next, fired: true, loaded };
    const debt = marksman.debtOf(using, rate);
    const repaid = !loaded && debt <= RELOADING * next.points ? stance.in(unit.at) + debt : NEVER;
    return (
      gain -
      debt -
      (isEarly ? WORTH.patience : 0) +
      Math.max(repaid, isHeavy ? this.settled(after) : this.onward(after))
    );
  }

  /** A weapon that has just been loaded may be fired with the points that are left. */
  private freshShot({ at, points, moved, fired }: Footing): number {
    return fired || points === 0 || this.start.loaded ? 0 : this.stance.marksman.later(at) * (moved ? 0.6 : 0.75);
  }

  /** The best of staying and of moving on. */
  private onward(footing: Footing): number {
    const { points, hidden, fired, loaded } = footing;
    return cached(this.sequels, `${points} ${hidden} ${fired} ${loaded}`, () => {
      let best = this.settled(footing);
      for (const way of this.ways.values())
        if (way.isWalked && way.cost <= points) best = Math.max(best, this.ofWay(footing, way));
      return best;
    });
  }

  /** Of staying, with the best use of the points that are left. */
  private settled(footing: Footing): number {
    const { mind, unit, stance, chore } = this;
    const { at, points, hidden, moved, fired } = footing;
    const worth = stance.in(at, hidden);
    if (points === 0 || unit.dummy) return worth;
    const shown = stance.in(at);
    let best = Math.max(worth + this.watch(footing), shown);
    if (!fired && !(hidden && stance.intent.posture === 'ambush'))
      best = Math.max(best, shown + stance.marksman.now(at, points, moved));
    if (chore && chore.cost <= points && (moved || footing.loaded === this.start.loaded))
      best = Math.max(best, worth + chore.gain * 0.9);
    if (!hidden && !fired && this.mayHideIn(at))
      best = Math.max(best, stance.in(at, true) + this.watch(footing, points - 1) - WORTH.fuss);
    for (const enemy of mind.enemies) {
      if (mind.view.board.distance(at, enemy.at) === 1)
        best = Math.max(best, shown + 0.9 * points * this.gainOfMelee(enemy));
      else if (enemy.hidden) best = Math.max(best, worth + 0.9 * points * this.gainOfSearch(at, enemy));
    }
    return best;
  }

  private watch(footing: Footing, points = footing.points): number {
    return points > 0 && footing.loaded && this.isAwaited ? WORTH.watch * (this.isSettled ? 1.5 : 1) : 0;
  }

  private gainOfSearch(from: Space, marker: Model): number {
    const { view } = this.mind;
    if (!sees(view, from, marker.at)) return 0;
    const needs = difficultyOf(view, from, marker.at).value - (isNight(view) ? view.tables.spot.night.value : 0);
    return (WORTH.find * needs) / 10;
  }

  private gainOfChore(action: Action): number {
    const { turnsLeft, view } = this.mind;
    const isMain = action.options?.with === 'weapon' || !this.start.loaded;
    const isWanted = distanceToEnemy(view, this.unit.side, this.unit.at) <= 16 || this.isSettled;
    const need = (isWanted ? 0.05 : 0.01) + (this.stance.quarry ? WORTH.rocket : 0);
    const worth = RELOADING * this.costOf(action) + (isMain ? need : 0.002);
    return turnsLeft > 0 ? worth : 0.001;
  }

  private gainOfFind({ options }: Action): number {
    const { mind, unit } = this;
    const { tables, state } = mind.view;
    const found = state.litter[Number(options?.index)];
    if (!found || found.state === 'empty' || mind.turnsLeft === 0) return 0;
    if (isBlade(found.weapon)) return unit.blade === 'none' ? 0.02 : 0;
    if (natureOf(found.weapon).load !== 'carried' && !this.isSettled) return 0;
    const hold = HOLDS.find((one) => !firearmIn(unit, one)) ?? 'weapon';
    const armed = { ...unit, [hold]: found.weapon, [`${hold}State`]: 'ready' };
    return isTowed(found.weapon) && towedHoldOf(unit) ? 0 : 0.4 * (mightOf(tables, armed) - mightOf(tables, unit));
  }

  /** On the enemy's side of him, and best on a road. */
  private gainOfMine(to: Space): number {
    const { view, turnsLeft } = this.mind;
    const [here, there] = [this.unit.at, to].map((space) => distanceToEnemy(view, this.unit.side, space)) as [
      number,
      number,
    ];
    const isInTheWay = this.isSettled || view.board.hasRoad(to);
    return turnsLeft > 0 && isInTheWay && there > 2
      ? WORTH.mine * (Number(there < here) + Number(view.board.hasRoad(to)))
      : 0;
  }
}
