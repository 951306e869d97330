import { cached } from '../../../board/basics.ts';
import { exitAt } from '../../../engine/script/victory.ts';
import { HOLD, MOVE } from '../brigade.ts';
import { chargeBar } from '../charge-route.ts';
import { sees } from '../sight.ts';
import { unitCalled } from '../state.ts';
import { allowanceOf, type Body, isUnlimbered, type Order } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { formationAt } from './drill.ts';
import { promiseNow, promiseOf } from './openings.ts';

/** With its target out of reach a Charge order serves as Move, but may lapse into Hold or bind to a bad charge. */
const IDLE_CHARGE = 0.4;
/** A unit looks for a charge this far beyond its move, which the die will more likely give than not. */
const SPURT = 3;
/** Horse waits for its chance about this far from the enemy. */
const WAITING = 11;
/** What Move is worth over Hold, by what the unit is doing. */
const URGE = { pressing: 4, fleeing: 3, going: 2, unlimbering: -0.4, waiting: -1, posted: -2 };

/**
 * How much better it is to be under Move than under Hold. Standing still under Move makes a unit hesitant, unless it
 * is shaken, in battery or close to the enemy.
 */
function urgeToMove(mind: Appraisal): number {
  const { view, unit, errand } = mind;
  const { move, range } = view.tables;
  const [gap, way] = [mind.gap(), mind.wayLeft()];
  if (unit.type === 'artillery')
    return formationAt(mind, unit.at) === 'march' ? URGE.going : isUnlimbered(unit) ? 0 : URGE.unlimbering;
  if (mind.isSpent) return gap <= range.muskets.value + 2 ? URGE.fleeing : unit.morale === 'shaken' ? 0 : URGE.posted;
  if ((errand.posture === 'exit' && exitAt(view, unit)) || (errand.pressing && way > 0)) return URGE.pressing;
  if (unit.type === 'cavalry' && !errand.pressing && errand.posture !== 'withdraw' && errand.posture !== 'exit') {
    if (mind.gap(unit.at, 'infantry') <= range.muskets.value) return URGE.going;
    if (mind.enemiesWithin(WAITING).some(({ at }) => mind.wayLeft(at) <= way)) return URGE.waiting;
  }
  if (unit.formation === 'square' && formationAt(mind, unit.at) === 'square') return URGE.waiting;
  if (mind.canGetOn) return URGE.going;
  return gap <= move.nearEnemy.value ? 0 : URGE.posted;
}

/** What each order that is worth a thought would be worth to a unit, Hold being worth nothing. */
export class Wishes {
  readonly orders: Order[] = [HOLD, MOVE];
  readonly move: number;
  private readonly charges = new Map<string | null, number>();

  /** The enemies in `spokenFor` are left to others. */
  constructor(
    readonly mind: Appraisal,
    spokenFor: (enemy: Body) => boolean,
  ) {
    const { view, unit } = mind;
    this.move = urgeToMove(mind);
    if (chargeBar(view, unit) || mind.isSpent) return;
    for (const enemy of mind.enemiesWithin(allowanceOf(view.tables, unit).value + SPURT)) {
      if (!spokenFor(enemy) && sees(view, unit.at, enemy.at) && promiseOf(mind, enemy) > 0)
        this.orders.push({ kind: 'charge', target: enemy.key });
    }
  }

  worth({ kind, target: key }: Order): number {
    if (kind !== 'charge') return kind === 'move' ? this.move : 0;
    return cached(this.charges, key, () => {
      const target = unitCalled(this.mind.view, key);
      const promise = target && promiseNow(this.mind, target);
      return promise === undefined ? this.move - IDLE_CHARGE : Math.max(this.move, 0) + promise;
    });
  }
}
