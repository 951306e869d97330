import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { distanceToEnemy, unitOf } from '../../../engine/position.ts';
import { carrierOf } from '../../../engine/toolbox/passengers.ts';
import { detectTest } from '../ambush.ts';
import { rollBribe } from '../bribe.ts';
import { rangeOf, shotOf } from '../fire.ts';
import { groupsIn } from '../ground.ts';
import { type Group, has, weaponOf } from '../group.ts';
import { rallyTest } from '../rally.ts';
import { amountOf } from '../verb.ts';
import type { Appraisal } from './appraisal.ts';
import { prospectOfCharge } from './assault.ts';
import { chanceToPass, DAMAGE, expected, harmOfShelling, recall, riskOfMines, valueOfGroup } from './harm.ts';
import { gainOfClearing, gainOfLaying } from './works.ts';

/** The gain of something that the group must not do. */
export const NEVER = -1;
/** A move must gain at least this, so that groups do not fidget. */
const INERTIA = 0.03;
/** The share of a reaction's harm that is charged to the move that draws it: it might fall on someone anyway. */
const DRAWING_FIRE = 0.66;

/** A rally is worth more than the harm that it undoes, since the group gets its dice back at once. */
const RECOVERY = 2;

const riskOf = ({ view, group, threats }: Appraisal, path: readonly Space[]) =>
  DRAWING_FIRE * threats.along(path) + riskOfMines(view, group, path);

/** Only a shocked group leaves its post. */
const deserts = (mind: Appraisal, zone: Space) =>
  mind.isPosted && mind.group.state !== 'shocked' && mind.intent.remaining(zone) > 0;

export function gainOfMove(mind: Appraisal, path: readonly Space[]): number {
  const { view, group } = mind;
  const to = path.at(-1) ?? group.at;
  if (deserts(mind, to)) return NEVER;
  const probes = groupsIn(view, to).some(({ side }) => side !== group.side);
  return (probes ? 0.5 * (mind.progressTo(to) + mind.prizeIn(to)) : mind.gainOf(to)) - riskOf(mind, path) - INERTIA;
}

/** What the melee itself gains, from a zone next to the enemy, and the chance that it comes to one. */
export function gainOfMelee(mind: Appraisal, enemy: Group, from: Space): { gain: number; goes: number } {
  const { view, group, intent } = mind;
  const { goes, wins, dealt, taken } = prospectOfCharge(view, group, enemy, from);
  const ground = Math.max(0, mind.progressTo(enemy.at) - mind.progressTo(from)) + mind.prizeIn(enemy.at);
  const won = mind.isPosted ? 0 : (wins * ground) / groupsIn(view, enemy.at).length;
  const wariness = has(group, 'leader') ? 2 : intent.posture === 'assault' ? 1 : 1.3;
  return { gain: dealt - wariness * taken + won, goes };
}

/** A group rides while its transport has far to go and is in little danger. */
function wouldRide({ view, group, intent, intentOf }: Appraisal, transport: Group): boolean {
  const journey = intentOf(transport);
  const toEnemy = distanceToEnemy(view, group.side, group.at);
  if (transport.state !== 'unharmed') return false;
  if (journey.posture === 'exit') return intent.posture === 'exit' && toEnemy > 1;
  const goesOn = journey.posture !== 'support' && journey.remaining(transport.at) > 0;
  const sameWay = view.board
    .links(group.at)
    .some(
      ({ to }) =>
        journey.remaining(to) < journey.remaining(group.at) && intent.remaining(to) < intent.remaining(group.at),
    );
  return goesOn && sameWay && toEnemy > (transport.armoured || group.type === 'heavy' ? 2 : 4);
}

/** What each verb gains at once, in whole groups. */
export const GAINS: Record<string, (mind: Appraisal, action: Action) => number> = {
  move: (mind, { path = [] }) => gainOfMove(mind, path),
  crawl: (mind, { path = [] }) => gainOfMove(mind, path) - 0.01,
  infiltrate: (mind, { to = mind.group.at, path = [] }) =>
    mind.progressTo(to) - riskOfMines(mind.view, mind.group, path) - INERTIA,
  exit: ({ intent }) => (intent.posture === 'exit' ? 3 : NEVER),
  embark: (mind, { target }) => (wouldRide(mind, unitOf(mind.view, target)) ? 0.5 : NEVER),
  disembark: (mind) => (wouldRide(mind, carrierOf(mind.view, mind.group) ?? mind.group) ? NEVER : 0.5),

  fire: (mind, action) =>
    mind.holdsFire ? NEVER : mind.harmTo(unitOf(mind.view, action.target), shotOf(mind.group, action)),
  /** An observer with more turns left than missions waits for a good target. */
  adjust({ view, group, holdsFire }, { to = group.at }) {
    const spareTurns = has(group, 'indirect') ? 0 : view.script.lastTurn - view.turn + 1 - 2 * group.missions;
    return holdsFire ? NEVER : harmOfShelling(view, group, to) - 0.04 * Math.max(0, Math.min(3, spareTurns));
  },
  charge(mind, { target, path = [] }) {
    const from = path.at(-2) ?? mind.group.at;
    if (mind.holdsFire || deserts(mind, from)) return NEVER;
    const { gain, goes } = gainOfMelee(mind, unitOf(mind.view, target), from);
    return path.length > 1 ? gain + goes * (mind.gainOf(from) - riskOf(mind, path.slice(0, -1))) : gain;
  },
  bribe({ view, group }, { target }) {
    const enemy = unitOf(view, target);
    const key = `bribe ${enemy.state} ${enemy.morale} ${chanceToPass(rallyTest(view, enemy, 0))}`;
    const quits = expected(recall(view.tables, key, (roller) => Number(rollBribe(roller, view, group, enemy))));
    return quits * (DAMAGE.out - DAMAGE[enemy.state]) * valueOfGroup(enemy) - 0.12;
  },

  rally({ view, group }, action) {
    const relief = group.state === 'shocked' ? DAMAGE.shocked - DAMAGE.stressed : DAMAGE.stressed;
    const chance = chanceToPass(rallyTest(view, group, amountOf(action, 'extra')));
    return RECOVERY * relief * valueOfGroup(group) * chance;
  },
  /** A prone group cannot react, so only one that has little use for that lies down. */
  prone(mind) {
    const { view, group, threats } = mind;
    const shelter = threats.in(group.at).lasting - threats.in(group.at, true).lasting;
    const watchful = group.state !== 'shocked' && rangeOf(view.tables, group) > 1;
    return group.hidden ? NEVER : 0.6 * shelter - (watchful ? 0.08 + 0.6 * mind.firepower(group.at, 2) : 0.02);
  },
  ambush: (mind) => (mind.isPosted ? (mind.intent.posture === 'ambush' ? 0.08 : 0.03) : NEVER),
  detect(mind, { target }) {
    const { view, group } = mind;
    if (weaponOf(group) === 'none' && !has(group, 'scout')) return NEVER;
    const marker = unitOf(view, target);
    const interest = (0.4 + 0.4 * mind.prizeIn(marker.at)) / view.board.distance(group.at, marker.at);
    return interest * chanceToPass(detectTest(view.tables, group, marker)) - 0.08;
  },
  clear: gainOfClearing,
  lay: gainOfLaying,

  'follow-up': (mind, { to = mind.group.at }) =>
    deserts(mind, to) ? NEVER : mind.gainOf(to) - riskOfMines(mind.view, mind.group, [to]),
  'fall-back'(mind, { to = mind.group.at, path = [] }) {
    const { view, group } = mind;
    const safe =
      distanceToEnemy(view, group.side, to) > 1 || groupsIn(view, to).some(({ state }) => state === 'unharmed');
    return mind.gainOf(to) - riskOfMines(view, group, path) - (safe ? 0 : 2);
  },
  /** On a 3 a group may stand: it does so on ground that it wants, unless that is likely to finish it. */
  'give-ground'(mind) {
    const { view, group, threats } = mind;
    const cornered = distanceToEnemy(view, group.side, group.at) <= 1 && mind.isPosted;
    return threats.in(group.at).lasting - mind.prizeIn(group.at) - (cornered ? 0.6 : mind.isPosted ? 0.4 : 0.2);
  },
};
