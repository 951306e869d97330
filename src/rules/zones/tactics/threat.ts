import { lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { asIf } from '../../../engine/copies.ts';
import { isPresent } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { fireRefusal, spottingOf } from '../fire.ts';
import { groupsIn } from '../ground.ts';
import { type Group, isCrewServed, weaponOf } from '../group.ts';
import type { ZonePosition } from '../state.ts';
import { prospectOfCharge } from './assault.ts';
import { bestShot, harmOfShot } from './harm.ts';

/** Besides the worst enemy that bears on a zone, the others count for this much: they have other targets too. */
const OTHER_GUNS = 0.4;
/** Each friend in the zone draws this much more fire, since the same hits fall on all. */
const CROWDING = 0.5;
/** A marker may be a dummy, or be waiting for something better. */
const MARKER = 0.5;
/** How likely an enemy is to bring off a charge, by its distance. */
const CHARGE_REACH = [0, 1, 0.5];

export interface Threat {
  /** The harm likely from the enemy's next activations. */
  readonly lasting: number;
  /** The harm from the worst enemy that could still react this turn. */
  readonly passing: number;
}

/** What the enemy could do to one group, wherever it might stand. */
export class Threats {
  private enemies: Group[] | undefined;
  private readonly known = new Map<number, Threat>();

  constructor(
    private readonly view: ZonePosition,
    private readonly group: Group,
  ) {}

  in(zone: Space, prone = zone === this.group.at && this.group.prone): Threat {
    const key = zone * 2 + Number(prone);
    let threat = this.known.get(key);
    if (!threat) {
      threat = this.reckon(asIf(this.view, this.group, { at: zone, prone }));
      this.known.set(key, threat);
    }
    return threat;
  }

  /** A move along a path draws one reaction, likely in its most exposed zone. */
  along(path: readonly Space[]): number {
    return path.reduce((worst, zone) => Math.max(worst, this.in(zone).passing), 0);
  }

  private reckon(me: Group): Threat {
    const { view } = this;
    this.enemies ??= view.units.filter((other) => other.side !== me.side && isPresent(other) && !isPassenger(other));
    const friends = groupsIn(view, me.at).filter(({ id, side, hidden }) => id !== me.id && side === me.side && !hidden);
    const mark =
      (friends.length > 0 && lowest([me, ...friends], (group) => spottingOf(view.tables, group).value)) || me;
    const lastTurn = view.turn >= view.script.lastTurn;
    let worst = 0;
    let all = 0;
    let passing = 0;
    for (const enemy of this.enemies) {
      const bears = weaponOf(enemy) !== 'none' && !fireRefusal(view, enemy, me.at);
      const shot = bears ? harmOfShot(view, enemy, mark, bestShot(view, enemy, 2), [me]) : 0;
      const weight = enemy.hidden ? MARKER : 1;
      if (!enemy.reacted && !enemy.prone && enemy.state !== 'shocked') passing = Math.max(passing, weight * shot);
      if (lastTurn && enemy.activated) continue;
      const harm = weight * Math.max(shot * (1 + CROWDING * friends.length), this.harmOfCharge(enemy, me));
      worst = Math.max(worst, harm);
      all += harm;
    }
    return { lasting: worst + OTHER_GUNS * (all - worst), passing };
  }

  private harmOfCharge(enemy: Group, me: Group): number {
    const reach = CHARGE_REACH[this.view.board.distance(enemy.at, me.at)];
    if (!reach || isCrewServed(enemy) || enemy.state === 'shocked' || enemy.hidden) return 0;
    const { dealt, taken } = prospectOfCharge(this.view, enemy, me, enemy.at);
    return reach * (dealt - taken);
  }
}
