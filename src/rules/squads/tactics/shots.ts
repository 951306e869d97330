import { cached, item } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { sum } from '../../../engine/figures.ts';
import { unitOf } from '../../../engine/position.ts';
import { type Attack, attackBy } from '../fire.ts';
import { spotOf } from '../ground.ts';
import { firersOf, targetBar } from '../groups.ts';
import { firersFor, groupAfter, groupWith, type Mark, marksFor } from '../hands.ts';
import { quarryOf } from '../interception.ts';
import { partyOf } from '../march.ts';
import { chanceOfAtMost } from '../morale.ts';
import { type Hand, unitsWith } from '../state.ts';
import { isArmour, isInfantry, isLeader, isRider, type Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { hasteOf } from './spots.ts';
import { helpIn, lossOf } from './worth.ts';

/** Of the move that a unit would make, the share that it really gives up by firing first. */
const FORGONE = 0.5;
/** What it is worth to keep a broken unit desperate. */
const NAGGING = 0.06;
/** A change of group must gain so much. */
const TROUBLE = 0.01;
/** A group whose shot would come this near to paying is still taken in hand, to be thought about. */
const NEARLY = 0.12;
/** What a shot must be worth to be spent on passing riders: while more are to come, and otherwise. */
const RESERVE = { threatened: 0.45, usual: 0.15 };

export function worthOfAttack(mind: Appraisal, { at, firepower, modifiers, victims }: Attack): number {
  const isOpen = spotOf(mind.view, at)?.isOpen ?? false;
  const help = helpIn(victims.map(({ unit }) => unit));
  return victims.reduce((total, { unit, cover }) => {
    const share = lossOf(mind.view.tables, unit, firepower, sum(modifiers) + sum(cover), isOpen, help);
    return total + share * mind.priceOf(unit) + (unit.broken && !unit.desperate && firepower >= 1 ? NAGGING : 0);
  }, 0);
}

function worthOfShot(mind: Appraisal, group: readonly Piece[], { target, at }: Mark): number {
  const { view } = mind;
  if (targetBar(view, item(group, 0), target, at)) return 0;
  if (isArmour(target)) return chanceOfAtMost(view.tables.armour.gun.value) * mind.priceOf(target);
  return worthOfAttack(mind, attackBy(view, firersOf(view, group, target, at), target, at));
}

/** Weighs one side's fire groups against some marks. */
class Gunnery {
  readonly firers: Piece[];
  /** One of the marks that come to the same. */
  private readonly marks: Mark[];
  private readonly nets = new Map<string, number>();

  constructor(
    private readonly mind: Appraisal,
    marks: Mark[],
  ) {
    const nameOf = ({ target, at }: Mark) => `${at} ${target.at === at ? '' : target.wave} ${isArmour(target)}`;
    this.marks = [...new Map(marks.map((mark) => [nameOf(mark), mark])).values()];
    this.firers = firersFor(mind.view, mind.side, this.marks);
  }

  /** What a unit gives up by preparatory fire. */
  costOf(unit: Piece): number {
    const { mind } = this;
    if (mind.view.state.phase !== 'prep' || unit.type === 'gun') return 0;
    const intent = mind.intentOf(unit);
    const move = hasteOf(mind, unit, intent) * Math.min(1, intent.remaining(unit.at));
    return FORGONE * mind.priceOf(unit) * (move + (isRider(unit) && !unit.blown ? 0.5 : 0));
  }

  /** Its best shot, less what its members give up; and those of other hexes, the shots that they had of their own. */
  netOf(group: readonly Piece[]): number {
    return cached(this.nets, group.map(({ id }) => id).join(), () => {
      const best = Math.max(0, ...this.marks.map((mark) => worthOfShot(this.mind, group, mark)));
      const elsewhere = new Map<Space, Piece>(group.map((unit) => [unit.at, unit]));
      elsewhere.delete(item(group, 0).at);
      const forgone = [...elsewhere.values()].reduce((total, unit) => total + Math.max(0, this.netFrom(unit)), 0);
      return best - forgone - group.reduce((total, unit) => total + this.costOf(unit), 0);
    });
  }

  /** Of a unit's hex: with all who could fire, or only those who would stay there anyway. */
  netFrom(unit: Piece): number {
    const whole = groupWith(this.mind.view, unit, this.firers);
    const stayers = whole.filter((one) => this.costOf(one) === 0);
    return Math.max(this.netOf(whole), stayers.some((one) => !isLeader(one)) ? this.netOf(stayers) : -Infinity);
  }

  /** The gain from a pick that changes the group in hand, which stays anchored on its hex. */
  gainBy(hand: Hand, action: Action): number {
    const { view } = this.mind;
    const [before, after] = [unitsWith(view, hand.group), groupAfter(view, hand, action, this.firers)];
    const [lead, next] = [before[0], after[0]];
    const isPassed = action.verb === 'join' && unitOf(view, action.unit).passed;
    if (!lead || next?.at !== lead.at || isLeader(next) || isPassed) return -Infinity;
    return this.netOf(after) - this.netOf(before) - TROUBLE;
  }
}

/** With nothing in hand, the group with most to gain is taken; then it is made up, and then it fires or is halted. */
export function ofFiring(mind: Appraisal, hand: Hand, actions: readonly Action[]): number[] {
  const { view } = mind;
  const gunnery = new Gunnery(mind, marksFor(view, mind.side));
  const group = unitsWith(view, hand.group);
  if (group.length === 0) {
    const isDone = ({ at, passed }: Piece, unit: Piece) => passed && at === unit.at && isInfantry(unit);
    const nets = actions.map(({ unit: id }) => {
      if (id === undefined) return -NEARLY;
      const unit = unitOf(view, id);
      return unit.passed || mind.friends.some((other) => isDone(other, unit)) ? -Infinity : gunnery.netFrom(unit);
    });
    return nets.map((_net, index) => (index === nets.indexOf(Math.max(...nets)) ? 0 : -Infinity));
  }
  const gains = actions.map((action) => (['join', 'leave'].includes(action.verb) ? gunnery.gainBy(hand, action) : 0));
  if (Math.max(...gains) > 0) return gains.map((gain) => (gain === Math.max(...gains) ? 0 : -Infinity));
  const cost = group.reduce((total, unit) => total + gunnery.costOf(unit), 0);
  return actions.map(({ verb, target: id, to }) => {
    if (id === undefined) return verb === 'halt' ? cost : -Infinity;
    const target = unitOf(view, id);
    // A hex is named by its squads.
    return worthOfShot(mind, group, { target, at: to ?? target.at }) - (isLeader(target) ? TROUBLE / 5 : 0);
  });
}

/** The least that a shot at the passing party must be worth. A charge comes nearer, and the shot is kept for its best hex. */
function thresholdFor(mind: Appraisal, group: readonly Piece[], { target, at }: Mark): number {
  const { view } = mind;
  const { run } = view.state;
  const ahead = run.slice(run.indexOf(at) + 1, -1).filter((hex) => !targetBar(view, item(group, 0), target, hex));
  if (run.length > 0) return 0.9 * Math.max(0, ...ahead.map((hex) => worthOfLater(mind, group, target, hex)));
  const party = partyOf(view);
  const isToCome = (unit: Piece) => isRider(unit) && !unit.done && !unit.blown && !party.includes(unit);
  const isNear = view.board.distance(item(group, 0).at, at) <= 2;
  return !isNear && mind.stacks.some(({ units }) => units.some(isToCome)) ? RESERVE.threatened : RESERVE.usual;
}

/** As if the party were already in another hex, and moving there. */
function worthOfLater(mind: Appraisal, group: readonly Piece[], target: Piece, at: Space): number {
  const { view } = mind;
  const there = partyOf(view).map((unit) => ({ ...unit, at, exposed: [at] }));
  const units = view.units.map((unit) => there.find(({ id }) => id === unit.id) ?? unit);
  const [later, moved] = [{ ...view, units }, item(units, target.id)];
  return worthOfAttack(mind, attackBy(later, firersOf(later, group, moved, at), moved, at));
}

/** The group in hand fires if its shot is good enough; or else another is taken whose shot is. */
export function ofIntercept(mind: Appraisal, hand: Hand, actions: readonly Action[]): number[] {
  const { view } = mind;
  const marks = quarryOf(view);
  const [mark] = marks;
  if (!mark) return actions.map(({ verb }) => Number(verb === 'hold'));
  const gunnery = new Gunnery(mind, marks);
  const gainOf = (group: readonly Piece[]) => worthOfShot(mind, group, mark) - thresholdFor(mind, group, mark);
  const held = unitsWith(view, hand.group);
  const own = held.length > 0 ? gainOf(held) : -Infinity;
  return actions.map((action) => {
    if (action.verb === 'hold') return 0;
    if (action.verb === 'open-fire') return own;
    if (action.verb === 'join' && own > 0) return gunnery.gainBy(hand, action) > 0 ? own + TROUBLE : -Infinity;
    if (own > 0 || !['select', 'join'].includes(action.verb)) return -Infinity;
    const gain = gainOf(groupAfter(view, hand, action, gunnery.firers));
    return gain > TROUBLE ? gain : -Infinity;
  });
}
