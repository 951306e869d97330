import { lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { cornerNames, headway, offsetOf } from '../../../board/facing.ts';
import { asIf } from '../../../engine/copies.ts';
import type { Posture } from '../../../engine/script/script.ts';
import { facingOf } from '../../../engine/toolbox/fronts.ts';
import { mayAct, mayLeave } from '../moves.ts';
import { troopsOf } from '../state.ts';
import type { Pace } from '../strides.ts';
import { type Body, isRouted } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { frontAt, settled } from './drill.ts';
import { objectiveAt } from './errands.ts';
import { Firefight } from './firefight.ts';
import { DISMAY, DISORDER } from './odds.ts';

/** What a pace toward its goal is worth to a unit, and how much it minds the fire that it draws. */
const TEMPER: Record<Posture, { haste: number; caution: number }> = {
  hold: { haste: 0.8, caution: 0.6 },
  ambush: { haste: 0.8, caution: 0.6 },
  advance: { haste: 0.45, caution: 0.7 },
  support: { haste: 0.45, caution: 0.7 },
  assault: { haste: 0.5, caution: 0.5 },
  withdraw: { haste: 0.8, caution: 1 },
  exit: { haste: 0.8, caution: 0.5 },
};
/** Horse covers ground so easily that a pace is worth less to it, and it cannot answer fire. */
const HORSE = { haste: 0.5, caution: 2 };
/** How many times more a pace is worth to guns on the way to their post, and to a unit that the battle turns on. */
const GUNS = 2;
const PRESSING = 2.5;
/** For each pace nearer to the enemy than a unit's business requires. */
const TOO_NEAR = 0.9;
/** For ending near the enemy without the paces to deploy. */
const WRONG_FORMATION = 3;
/** Only a unit that stands still can recover. */
const REST = { spent: 2.5, fit: 0.8 };
/** For having a neighbour near enough to count in an impact. */
const SUPPORT = 1.2;
/** For each pace ahead of its neighbour or behind it, up to the most that it will wait for. */
const DRESSING = { each: 0.35, most: 4 };
/** A point of an objective that it takes: on its way elsewhere, as its plan says, and at the end of the battle. */
const POINT = { passing: 0.2, planned: 0.8, pressing: 4 };
/** For each pace spent, so that a unit does not move for nothing. */
const EFFORT = 0.04;

/** Weighs the hexes where one unit might end its move. */
export class Spots {
  private readonly friends: Body[];
  /** Those of its brigade and arm that will stand where they are. */
  private readonly neighbours: Body[];
  private readonly near: Body[];
  private readonly front: number;
  private readonly haste: number;
  private readonly firefight: Firefight;
  /** As near to the enemy as it has reason to go. */
  private readonly standOff: number;

  /** Those in `company` move with it. */
  constructor(
    private readonly mind: Appraisal,
    company: readonly Body[] = [mind.unit],
  ) {
    const { view, unit, errand, isSpent } = mind;
    const muskets = view.tables.range.muskets.value;
    const { haste, caution } = TEMPER[isSpent ? 'withdraw' : errand.posture];
    const mounted = unit.type === 'cavalry' && !errand.pressing;
    this.haste = isSpent
      ? 0
      : haste * (errand.pressing ? PRESSING : mounted ? HORSE.haste : unit.type === 'artillery' ? GUNS : 1);

    const fights = errand.pressing || (unit.type === 'infantry' && !mind.storms && errand.posture !== 'withdraw');
    this.standOff = isSpent ? muskets * 1.5 : fights ? muskets / 2 : muskets + (unit.type === 'infantry' ? 1 : 3);
    this.near = mind.enemiesWithin(this.standOff + unit.paces);
    this.friends = troopsOf(view, unit.side).filter((friend) => !company.includes(friend));
    this.firefight = new Firefight(mind, this.friends, caution * (mounted ? HORSE.caution : 1));
    this.neighbours = this.friends.filter(
      (friend) =>
        !isSpent &&
        unit.type !== 'artillery' &&
        friend.commander === unit.commander &&
        friend.type === unit.type &&
        friend.morale !== 'shaken' &&
        !isRouted(friend) &&
        (friend.moved || !mayAct(friend) || !mayLeave(view, friend)),
    );
    this.front = frontAt(mind, unit.at, facingOf(view, unit));
  }

  /** From the ground and the distances alone. It is quick, and picks the few hexes that deserve a closer look. */
  roughly(space: Space): number {
    const { mind } = this;
    let gap = this.standOff;
    for (const { at } of this.near) gap = Math.min(gap, mind.view.board.distance(at, space));
    const crowding = TOO_NEAR * (this.standOff - gap);
    return this.dressing(space) + this.prize(space) - crowding - this.haste * mind.wayLeft(space);
  }

  /** The most that a closer look is likely to add. */
  hope(space: Space): number {
    return this.firefight.hope(space);
  }

  staying(): number {
    const { view, unit } = this.mind;
    return this.closely({ space: unit.at, cost: 0, facing: facingOf(view, unit), upset: false });
  }

  /** With the formation and the facing that the unit could take there, and the fire that it would give and draw. */
  closely({ space, cost, facing, upset }: Pick<Pace, 'space' | 'cost' | 'facing' | 'upset'>): number {
    const { mind } = this;
    const { view, unit } = mind;
    const { body, wanted, drills } = settled(
      mind,
      asIf(view, unit, {
        at: space,
        paces: unit.paces - cost,
        facing: cornerNames(view.board.grid)[facing] ?? null,
        disorganised: unit.disorganised || upset,
      }),
    );
    const idles = cost === 0 && !drills && mind.mustMove;
    return (
      this.roughly(space) +
      this.firefight.worthTo(body) +
      (cost === 0 && !idles && unit.morale !== 'steady' ? REST[mind.isSpent ? 'spent' : 'fit'] : 0) -
      WRONG_FORMATION * Number(body.formation !== wanted && mind.gap(space) <= view.tables.range.guns.value / 2) -
      DISORDER * Number(body.disorganised) -
      DISMAY.hesitant * (idles ? 2 : 0) -
      EFFORT * cost
    );
  }

  private dressing(space: Space): number {
    const { board, tables } = this.mind.view;
    const neighbour = lowest(this.neighbours, ({ at }) => board.distance(at, space));
    if (!neighbour) return 0;
    const [apart, support] = [board.distance(neighbour.at, space), tables.within.support.value];
    // A step toward a corner makes a headway of 3.
    const askew = Math.abs(headway(offsetOf(board.grid, neighbour.at, space), this.front)) / 3;
    const straying = Math.min(DRESSING.most, askew + Math.abs(apart - support) / 2);
    return SUPPORT * Number(apart <= support) - DRESSING.each * straying;
  }

  private prize(space: Space): number {
    const { view, unit, errand } = this.mind;
    const objective = objectiveAt(view, space);
    if (!objective || errand.posture === 'withdraw' || this.mind.isSpent) return 0;
    const ours = view.holders[view.script.victory.objectives.indexOf(objective)] === unit.side;
    const wanted = errand.remaining(space) === 0;
    if (errand.pressing) return wanted ? POINT.pressing * objective.points[unit.side] : 0;
    return ours || this.isManned(space) ? 0 : (wanted ? POINT.planned : POINT.passing) * objective.points[unit.side];
  }

  private isManned(space: Space): boolean {
    const { view, enemies } = this.mind;
    const spaces = objectiveAt(view, space)?.spaces ?? [];
    return [enemies, this.friends].some((troops) => troops.some(({ at }) => spaces.includes(at)));
  }
}
