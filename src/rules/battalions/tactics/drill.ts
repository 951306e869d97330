import { lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import {
  type Corner,
  cornerNames,
  dot,
  headway,
  liesAhead,
  offsetOf,
  turned,
  turnsBetween,
} from '../../../board/facing.ts';
import { DIRECTIONS } from '../../../board/grid.ts';
import type { Formation } from '../../../board/pieces.ts';
import { asIf } from '../../../engine/copies.ts';
import { exitsFor } from '../../../engine/script/victory.ts';
import { facingOf } from '../../../engine/toolbox/fronts.ts';
import { chargeBar } from '../charge-route.ts';
import { rangeOf } from '../fire.ts';
import { crossingsFrom } from '../ground.ts';
import { pacesAfterDrill, turnCost } from '../moves.ts';
import { masksFor, sees } from '../sight.ts';
import type { Field } from '../state.ts';
import { type Body, isUnlimbered } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';

/** A unit keeps its formation until the reason for it is this many paces out of date, so as not to change to and fro. */
const SLACK = 4;
/** Horse this near could ride a battalion down, and is not just passing. */
const HORSE_NEAR = 11;
/** A unit on the march looks about it only when the enemy is this near. */
const ALERT = 12;
/** A turn must bring this share of the threat to the front, for each sixth of a circle. */
const WORTH_TURNING = 0.2;

const isGuns = ({ type }: Body) => type === 'artillery';

/** Whether horse could ride straight from one hex to another, and keep its order. */
function isGoodGoing(view: Field, from: Space, to: Space): boolean {
  const next = lowest(
    crossingsFrom(view, from),
    ({ link, going }) => view.board.distance(link.to, to) + Number(going !== 'easy') / 2,
  );
  if (next?.going !== 'easy' || view.board.distance(next.link.to, to) >= view.board.distance(from, to)) return false;
  return next.link.to === to || isGoodGoing(view, next.link.to, to);
}

function forInfantry(mind: Appraisal, space: Space): Formation {
  const { view, unit } = mind;
  const { range, paces } = view.tables;
  const slack = (formation: Formation) => (unit.formation === formation ? SLACK : 0);
  const seen = (within: number, test: (enemy: Body) => boolean) =>
    mind.enemiesWithin(within, space).some((enemy) => test(enemy) && sees(view, enemy.at, space));
  let foot = Infinity;
  for (const enemy of mind.enemies) if (enemy.type === 'infantry') foot = Math.min(foot, mind.closing(enemy, space));
  if (foot <= range.muskets.value) return 'line';
  const ridden = seen(
    HORSE_NEAR + slack('square'),
    (enemy) => enemy.type === 'cavalry' && !chargeBar(view, enemy) && isGoodGoing(view, enemy.at, space),
  );
  if (ridden && !mind.errand.pressing) return 'square';
  if (mind.isSpent) return unit.formation === 'column' && mind.gap(space) > ALERT ? 'column' : 'line';
  if (mind.storms) return 'column';
  // A column must deploy before a line could walk up and fire on it, and before guns find their range.
  const way = mind.wayLeft(space);
  const exposed = foot <= range.muskets.value + 1 + slack('line');
  if (exposed || way <= 2 * slack('line') || seen(range.guns.value / 2 + slack('line'), isGuns)) return 'line';
  // March column pays for the two changes of formation only over several moves.
  const far = way > 2 * paces.march.value - 4 * slack('march') && mind.gap(space) > range.guns.value - slack('march');
  return far ? 'march' : 'column';
}

/** Guns unlimber at their post, or short of it for a target near by, and stay while they have one at good range. */
function forGuns(mind: Appraisal, space: Space): Formation {
  const { view, unit, errand } = mind;
  const way = mind.wayLeft(space);
  const stuck = space === unit.at && way > 0 && !mind.canGetOn;
  if (stuck) return 'line';
  if (errand.posture === 'exit' ? exitsFor(view, unit).length > 0 : errand.posture === 'withdraw' && way > 0)
    return 'march';
  if (way <= (isUnlimbered(unit) ? SLACK / 2 : 1)) return 'line';
  const close = mind.enemiesWithin(rangeOf(view, unit) / (isUnlimbered(unit) ? 2 : 3), space);
  const masks = close.length > 0 ? masksFor(view).filter((at) => at !== unit.at) : [];
  return close.some(({ at }) => sees(view, space, at, masks)) ? 'line' : 'march';
}

/** The formation that the drill book asks for in a hex. */
export function formationAt(mind: Appraisal, space: Space): Formation {
  const { type } = mind.unit;
  return type === 'infantry' ? forInfantry(mind, space) : type === 'artillery' ? forGuns(mind, space) : 'line';
}

/** The facing that has most of the threat to its front, the nearest enemies counting far the most. */
export function frontAt(mind: Appraisal, space: Space, facing: Corner): Corner {
  const { view, unit } = mind;
  const { grid } = view.board;
  const inBattery = isGuns(unit) && formationAt(mind, space) === 'line';
  const near = mind.enemiesWithin(inBattery || mind.wayLeft(space) === 0 ? view.tables.range.guns.value : ALERT, space);
  const seen = inBattery ? near.filter(({ at }) => sees(view, space, at)) : [];
  const threats = (seen.length > 0 ? seen : near).map(({ at }) => {
    const offset = offsetOf(grid, space, at);
    const square = dot(offset, offset);
    return { offset, length: Math.sqrt(6 * square), weight: 1 / (square * square) };
  });
  const all = threats.reduce((sum, { weight }) => sum + weight, 0);
  const faced = (corner: Corner) =>
    threats.reduce(
      (sum, { offset, length, weight }) =>
        sum + weight * (Number(liesAhead(offset, corner)) + headway(offset, corner) / length / 2),
      0,
    );
  // No facing scores more than 1.5, so one that is nearly as good need not be compared with the rest.
  if (faced(facing) >= (1.5 - WORTH_TURNING) * all) return facing;
  return lowest(DIRECTIONS, (corner) => WORTH_TURNING * turnsBetween(facing, corner) - faced(corner) / all) ?? facing;
}

/** How a unit that has stopped would end its move. It drills if it can, and turns with the paces that this leaves. */
export function settled(mind: Appraisal, body: Body): { body: Body; wanted: Formation; drills: boolean; by: number } {
  const { view } = mind;
  const wanted = formationAt(mind, body.at);
  const canDrill = (paces: number) =>
    (wanted === body.formation || !body.drilled) && pacesAfterDrill(view, asIf(view, body, { paces }), wanted) >= 0;
  const drills = canDrill(body.paces);
  const facing = facingOf(view, body);
  const front = wanted === 'square' && (drills || body.formation === wanted) ? facing : frontAt(mind, body.at, facing);
  // The shorter way round, from -2 to 3.
  let by = ((front - facing + 8) % 6) - 2;
  const affords = (paces: number) => paces >= 0 && (!drills || canDrill(paces));
  while (by !== 0 && !affords(body.paces - turnCost(view, by))) by -= Math.sign(by);
  const after = asIf(view, body, {
    facing: cornerNames(view.board.grid)[turned(facing, by)] ?? null,
    formation: drills ? wanted : body.formation,
    disorganised: body.disorganised && !(drills && wanted === body.formation),
  });
  return { body: after, wanted, drills, by };
}
