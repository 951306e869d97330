import { item, lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { unitOf } from '../../../engine/position.ts';
import { nextStageOf } from '../../../engine/script/plans.ts';
import { exitsFor } from '../../../engine/script/victory.ts';
import { only } from '../../../engine/toolbox/scoring.ts';
import { chargeBar, chargeOn } from '../charge.ts';
import { crossingsFrom } from '../ground.ts';
import { isShotAtOnce, partyOf } from '../march.ts';
import { Mover } from '../mover.ts';
import type { Moves } from '../state.ts';
import { isLeader, isRider, isSquad, isVehicle, type Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { worthOfAttack } from './shots.ts';
import { intentFor, Spots } from './spots.ts';

/** A move must gain so much over staying put. */
const TROUBLE = 0.02;
/** With no enemy nearer than this, a whole stack goes together, and passengers stay aboard. */
const SAFE = 12;
/** A leader goes this many hexes to rally the broken. */
const ERRAND = 5;
/** The share of the usual fire that meets a charge, since those who are charged must first keep their nerve. */
const NERVE = 0.75;

/** Fire that a charge draws is spared to those that follow it: this much of it, if they are many. */
const DRAWING = 0.6;

/** Broken squads near a leader that have none of their own. */
const isWanted = ({ friends, view }: Appraisal, leader: Piece) =>
  friends.some(
    (unit) =>
      unit.broken &&
      isSquad(unit) &&
      view.board.distance(unit.at, leader.at) <= ERRAND &&
      !friends.some((other) => other !== leader && other.at === unit.at && isLeader(other) && !other.broken),
  );

const wantsALift = (mind: Appraisal, unit: Piece) =>
  !isVehicle(unit) &&
  mind.gap(unit.at) >= SAFE &&
  mind.intentOf(unit).remaining(unit.at) > (unit.type === 'gun' ? 0.3 : 2);

/** It is where it should be, and nothing calls it away. */
function isContent(mind: Appraisal, unit: Piece, advance: boolean): boolean {
  if (intentFor(mind, unit).remaining(unit.at) > 0) return false;
  if (isLeader(unit)) return !isWanted(mind, unit) && mind.friends.some((one) => one.at === unit.at && isSquad(one));
  const hasWork =
    isVehicle(unit) &&
    mind.friends.some((one) => one.at === unit.at && (one.carrier === unit.key || wantsALift(mind, one)));
  const isIdle = advance || !(isRider(unit) || hasWork || mind.intentOf(unit).posture === 'exit');
  return isIdle && mind.gap(unit.at) > 2;
}

/** Those nearest to the enemy go first and draw his fire; leaders by themselves and wagons come last. */
function nextOf(mind: Appraisal, actions: readonly Action[], advance: boolean): Action | undefined {
  const unitIn = ({ unit }: Action) => unitOf(mind.view, unit);
  const picks = actions.filter(
    (one) => one.verb === 'select' && !unitIn(one).passed && !isContent(mind, unitIn(one), advance),
  );
  const lateness = (unit: Piece) =>
    Math.min(99, mind.gap(unit.at)) + (isLeader(unit) || unit.type === 'wagon' ? 100 : 0);
  return lowest(picks, (pick) => lateness(unitIn(pick)));
}

/** Who should be left out of a party. Under fire, squads go singly, or in pairs with a leader on foot. */
function oddOneOut(mind: Appraisal, party: readonly Piece[]): Piece | undefined {
  const lead = party.find(({ passed }) => !passed);
  if (!lead) return undefined;
  const { posture, remaining } = mind.intentOf(lead);
  const isAlike = (unit: Piece) => {
    const other = mind.intentOf(unit);
    return other.posture === posture && Math.abs(other.remaining(unit.at) - remaining(unit.at)) < 0.3;
  };
  const stray = party.find(
    (unit) =>
      unit !== lead &&
      (unit.passed ||
        (isLeader(unit)
          ? isWanted(mind, unit)
          : !isAlike(unit) || (unit.weapons.length > 0 !== lead.weapons.length > 0 && isRider(unit)))),
  );
  const most = mind.gap(lead.at) > SAFE ? Infinity : !isRider(lead) && party.some(isLeader) ? 2 : 1;
  return stray ?? party.filter(isSquad)[most];
}

/** Now, or in the next stage of its plan. */
const isToAssault = (mind: Appraisal, unit: Piece) =>
  mind.intentOf(unit).posture === 'assault' || nextStageOf(mind.view, unit)?.posture === 'assault';

/** Getting on or off something, if that is the thing to do. */
function choreFor(mind: Appraisal, party: readonly Piece[], actions: readonly Action[]): Action | undefined {
  const lead = item(party, 0);
  const { posture, remaining } = intentFor(mind, lead);
  const [left, gap] = [remaining(lead.at), mind.gap(lead.at)];
  const gait = isVehicle(lead) ? (lead.type as 'wagon' | 'armour') : 'horse';
  const isStuck =
    left > 0 && crossingsFrom(mind.view, lead.at).every((way) => way[gait] === Infinity || remaining(way.to) >= left);
  const isThere = left <= 0.15 && posture !== 'exit';
  const wants = ({ verb, unit }: Action) => {
    if (verb === 'exit') return posture === 'exit' || posture === 'withdraw';
    if (verb === 'mount') return left > 1.5 && gap > 3 && posture !== 'support';
    if (verb === 'dismount')
      return (
        posture !== 'exit' &&
        (isStuck || (isThere && !isToAssault(mind, lead)) || (lead.weapons.length > 0 && gap <= 8))
      );
    if (verb === 'unload')
      return posture !== 'exit' && (isStuck || isThere || (gap < SAFE - 4 && mind.firepowerOn(lead.at, false) > 0));
    return verb === 'load' && wantsALift(mind, unitOf(mind.view, unit));
  };
  return actions.find(wants);
}

/** Against staying where it is. */
function worthsOfMoves(mind: Appraisal, party: readonly Piece[], actions: readonly Action[], halt: Action): number[] {
  const spots = new Spots(mind, party);
  const lead = item(party, 0);
  const staying = spots.closely(lead.at) + TROUBLE;
  const isToFollow = (unit: Piece) => isSquad(unit) && !unit.done && !party.includes(unit) && !chargeBar(unit);
  const shared = 1 - DRAWING * (1 - 1 / (1 + mind.friends.filter(isToFollow).length));
  const mover = new Mover(mind.view, party);
  const getsAway = (path: readonly Space[]) =>
    spots.fare > 0 &&
    isShotAtOnce(lead) &&
    exitsFor(mind.view, lead).some(({ spaces }) => spaces.includes(path.at(-1) ?? lead.at)) &&
    mover.follow(path) !== mover.points;
  // It has chosen its place already, unless a charge has just left it among the enemy.
  const isPlaced = lead.trail !== null && mind.view.state.phase !== 'advance' && !lead.struck?.includes(lead.at);
  return actions.map((action) => {
    const { verb, to, path = [] } = action;
    if (to === undefined) return action === halt ? 0 : -Infinity;
    if (verb === 'advance') return spots.closely(to) - staying;
    if (verb === 'move' && isPlaced) return -Infinity;
    if (verb === 'move')
      return (getsAway(path) ? 0 : spots.closely(to)) - spots.caution * spots.dangerAlong(path) - staying;
    const danger = NERVE * shared * spots.dangerAlong(path.slice(0, -1));
    const gain = worthOfAttack(mind, chargeOn(mind.view, party, to, path.at(-2) ?? lead.at));
    const after = spots.roughly(to) - 0.5 * spots.caution * mind.dangerOfStaying(party, to);
    return gain * (1 - danger / (spots.value || 1)) - spots.caution * danger + after - staying;
  });
}

/** Each party is taken in hand once, made up, and then moved or halted. */
export function ofMoves(mind: Appraisal, { advance }: Moves, actions: readonly Action[]): number[] {
  const party = partyOf(mind.view);
  if (party.length === 0) return only(actions, nextOf(mind, actions, advance));
  const odd = oddOneOut(mind, party);
  const urgent =
    actions.find(({ verb, unit }) => verb === 'leave' && unit === odd?.id) ?? choreFor(mind, party, actions);
  if (urgent) return only(actions, urgent);
  return worthsOfMoves(mind, party, actions, actions.find(({ verb }) => verb === 'halt') ?? item(actions, 0));
}

/** The broken make for a leader, and keep out of fire. */
export function ofRout(mind: Appraisal, unit: Piece, actions: readonly Action[]): number[] {
  const leaders = mind.friends.filter((other) => isLeader(other) && !other.broken).map(({ at }) => at);
  return actions.map(
    ({ to = unit.at }) =>
      -mind.dangerOfStaying([unit], to) - 0.03 * Math.min(9, mind.view.board.distanceToNearest(to, leaders)),
  );
}
