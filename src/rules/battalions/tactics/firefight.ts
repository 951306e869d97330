import { lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { asIf } from '../../../engine/copies.ts';
import { aimBar, fireBar, rangeOf } from '../fire.ts';
import { hasCover, hasToItsFront, sees } from '../sight.ts';
import { type Body, isUnlimbered } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { lossesFrom } from './odds.ts';

/** For each enemy in musket range that is not to the unit's front, up to two. */
const OPEN_FLANK = 2.5;
/** For each friendly battery whose nearest target it hides. */
const MASKING = 2;
/** Beyond the fire that it saves this turn. */
const COVER = 0.7;
/** The share of an enemy's fire that counts when he must first turn, or come nearer. */
const UNCERTAIN = 0.7;
/** For an attacker who stands in musket range with nothing to shoot at, as behind a wall or a friend. */
const IDLING = 1.5;
/** About the most that a hex can offer by its field of fire. */
const GOOD_VOLLEY = 4;

/** The fire that one unit would give and draw, wherever it stood. */
export class Firefight {
  private readonly masks: Space[];
  /** From each friendly battery to its nearest target. */
  private readonly lanes: { from: Space; to: Space }[];

  constructor(
    private readonly mind: Appraisal,
    private readonly friends: readonly Body[],
    private readonly caution: number,
  ) {
    const { view, enemies } = mind;
    this.masks = [...friends, ...enemies].map(({ at }) => at);
    this.lanes = friends.filter(isUnlimbered).flatMap((battery) => {
      const range = ({ at }: Body) => view.board.distance(battery.at, at);
      if (range(mind.unit) > rangeOf(view, battery) / 2) return [];
      const targets = enemies.toSorted((a, b) => range(a) - range(b));
      const target = targets.find(({ at }) => !aimBar(view, battery, at, this.masks));
      return target ? [{ from: battery.at, to: target.at }] : [];
    });
  }

  hope(space: Space): number {
    const { view, unit } = this.mind;
    return COVER + (unit.type !== 'cavalry' && this.mind.gap(space) <= rangeOf(view, unit) ? GOOD_VOLLEY : 0);
  }

  /** `body` is the unit as it would be. */
  worthTo(body: Body): number {
    const { mind, masks } = this;
    const { view, enemies, isSpent } = mind;
    const { board, tables } = view;
    const range = ({ at }: Body) => board.distance(body.at, at);
    let [given, drawn, flanks] = [0, 0, 0];
    for (const enemy of enemies) {
      if (!isSpent && !fireBar(body) && !aimBar(view, body, enemy.at, masks))
        given = Math.max(given, lossesFrom(view, body, enemy));
      if (!fireBar(enemy)) drawn += this.fireOf(enemy, body);
      if (!isSpent && range(enemy) <= tables.range.muskets.value && !hasToItsFront(view, body, enemy.at)) flanks++;
    }
    const nearest = lowest(enemies, range);
    const threatened = nearest && body.type !== 'cavalry' && range(nearest) <= tables.range.guns.value / 2;
    const cover = threatened && hasCover(view, body.at, nearest.at) ? COVER : 0;
    const masked = this.lanes.filter(({ from, to }) => !sees(view, from, to, [body.at])).length;
    const attacks =
      body.type === 'infantry' && !isSpent && mind.errand.posture === 'assault' && mind.wayLeft(body.at) > 0;
    if (attacks && given === 0 && nearest && range(nearest) <= tables.range.muskets.value) given = -IDLING;
    return given + cover - this.caution * drawn - OPEN_FLANK * Math.min(flanks, 2) - MASKING * masked;
  }

  /** An enemy who has yet to move may come up and deploy. His fire is shared with the friends who are as near to him. */
  private fireOf(enemy: Body, body: Body): number {
    const { view } = this.mind;
    const { board } = view;
    const closing = this.mind.closing(enemy, body.at);
    // Guns at long range do little, and reach nearly everywhere.
    const reach = rangeOf(view, enemy) / (enemy.type === 'artillery' ? 2 : 1);
    if (closing > reach || !sees(view, enemy.at, body.at, this.masks)) return 0;
    const distance = board.distance(enemy.at, body.at);
    let { at } = enemy;
    for (let paces = distance; paces > closing; paces--)
      at = lowest(board.links(at), ({ to }) => board.distance(to, body.at))?.to ?? at;
    const firer: Body = at === enemy.at ? enemy : asIf(view, enemy, { at, formation: 'line' });
    const rivals = this.friends.filter((friend) => board.distance(friend.at, enemy.at) <= distance).length;
    const ready = firer === enemy && hasToItsFront(view, enemy, body.at);
    return ((ready ? 1 : UNCERTAIN) * lossesFrom(view, firer, body)) / (1 + rivals);
  }
}
