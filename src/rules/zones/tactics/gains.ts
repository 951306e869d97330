import type { Action } from '../../../engine/actions.ts';
import { distanceToEnemy, type Unit, unitOf } from '../../../engine/position.ts';
import type { Intent } from '../../../engine/tactics.ts';
import { detectTest } from '../ambush.ts';
import { rollBribe } from '../bribe.ts';
import { shotOf } from '../fire.ts';
import { groupsIn } from '../ground.ts';
import { type Group, has } from '../group.ts';
import { rallyTest } from '../rally.ts';
import { workOf } from '../sap.ts';
import type { ZonePosition } from '../state.ts';
import { carrierOf } from '../transport.ts';
import { amountOf } from '../verb.ts';
import type { Appraisal } from './appraisal.ts';
import { prospectOfCharge } from './assault.ts';
import { chanceToPass, DAMAGE, expected, harmOfShelling, recall, valueOfGroup } from './harm.ts';

export interface Thinking {
  readonly view: ZonePosition;
  readonly group: Group;
  readonly appraisal: Appraisal;
  intentOf(unit: Unit): Intent;
}

/** A move must gain at least this, so that groups do not fidget. */
const INERTIA = 0.02;

/** Each zone entered gives the enemy a chance to react, and each mined one is a risk. */
function gainOfMove({ view, group, appraisal }: Thinking, { to = group.at, path = [to] }: Action): number {
  const blocked = groupsIn(view, to).some(({ side }) => side !== group.side);
  if (blocked) return 0.4 * appraisal.progressTo(to) + 0.5 * appraisal.prizeIn(to);
  const passing = path.slice(0, -1).reduce((risk, zone) => risk + 0.15 * appraisal.danger(zone), 0);
  return appraisal.gainOf(to) - passing - appraisal.riskOfMines(path) - INERTIA;
}

/** A group rides while its transport has far to go and is in little danger. */
function wouldRide({ view, group, appraisal, intentOf }: Thinking, transport: Group): boolean {
  const journey = intentOf(transport);
  if (journey.posture === 'exit' && appraisal.intent.posture === 'exit') {
    return transport.state === 'unharmed' && distanceToEnemy(view, group.side, group.at) > 1;
  }
  const bothGoOn = journey.remaining(transport.at) > 0 && appraisal.intent.remaining(group.at) > 0.5;
  return (
    bothGoOn &&
    transport.state === 'unharmed' &&
    (group.type === 'heavy' || distanceToEnemy(view, group.side, group.at) > 3)
  );
}

const defends = ({ intent, group }: Appraisal) =>
  (intent.posture === 'hold' || intent.posture === 'ambush') && intent.remaining(group.at) === 0;

/** What each verb gains at once, in whole groups. */
export const GAINS: Record<string, (thinking: Thinking, action: Action) => number> = {
  move: gainOfMove,
  crawl: (thinking, action) => gainOfMove(thinking, action) - 0.01,
  'fall-back': (thinking, action) => {
    const { view, group } = thinking;
    const { to = group.at } = action;
    const safe =
      distanceToEnemy(view, group.side, to) > 1 || groupsIn(view, to).some(({ state }) => state === 'unharmed');
    return gainOfMove(thinking, action) - (safe ? 0 : 2);
  },
  'follow-up': (thinking, action) => gainOfMove(thinking, action) + 0.05,
  infiltrate: ({ group, appraisal }, { to = group.at, path = [] }) =>
    appraisal.progressTo(to) - appraisal.riskOfMines(path) - INERTIA,
  exit: ({ appraisal }) => (appraisal.intent.posture === 'exit' ? 3 : -1),

  fire: ({ view, group, appraisal }, action) =>
    appraisal.holdsFire ? -1 : appraisal.harmTo(unitOf(view, action.target), shotOf(group, action)),
  adjust: ({ view, group, appraisal }, { to = group.at }) => {
    const thrift = has(group, 'indirect')
      ? 0
      : 0.04 * Math.min(3, view.script.lastTurn - view.turn - group.missions + 1);
    return appraisal.holdsFire ? -1 : harmOfShelling(view, group, to) - Math.max(0, thrift);
  },
  charge({ view, group, appraisal }, { target, path = [] }) {
    const enemy = unitOf(view, target);
    const from = path.at(-2) ?? group.at;
    const { goes, wins, dealt, taken } = prospectOfCharge(view, group, enemy, from);
    const approach =
      from === group.at ? 0 : appraisal.gainOf(from) - 0.3 * appraisal.danger(from) - appraisal.riskOfMines(path);
    const ground =
      Math.max(0, appraisal.progressTo(enemy.at) - appraisal.progressTo(from)) + appraisal.prizeIn(enemy.at);
    const nerve = appraisal.intent.posture === 'assault' ? 0.9 : 1.2;
    return dealt - nerve * taken + goes * approach + (wins * ground) / groupsIn(view, enemy.at).length;
  },
  bribe({ view, group }, { target }) {
    const enemy = unitOf(view, target);
    const loyalty = rallyTest(view, enemy, 0);
    const key = `bribe ${enemy.state} ${enemy.morale} ${chanceToPass(view.tables, loyalty)}`;
    const quits = expected(recall(view.tables, key, (roller) => Number(rollBribe(roller, view, group, enemy))));
    return quits * (DAMAGE.out - DAMAGE[enemy.state]) * valueOfGroup(enemy) - 0.03;
  },

  rally({ view, group }, action) {
    const relief = group.state === 'shocked' ? DAMAGE.shocked - DAMAGE.stressed : DAMAGE.stressed;
    return (
      1.3 * relief * valueOfGroup(group) * chanceToPass(view.tables, rallyTest(view, group, amountOf(action, 'extra')))
    );
  },
  /** A prone group cannot react, so only one with little to shoot at lies down. */
  prone({ group, appraisal }) {
    const shelter = appraisal.danger(group.at) - appraisal.danger(group.at, true);
    return group.hidden ? -1 : 0.6 * shelter - 0.6 * appraisal.firepower(group.at, 2) - INERTIA;
  },
  ambush: ({ group, appraisal }) =>
    defends(appraisal) && appraisal.prizeIn(group.at) === 0 ? (appraisal.intent.posture === 'ambush' ? 0.1 : 0.03) : -1,
  detect({ view, group, appraisal }, { target }) {
    const marker = unitOf(view, target);
    const nearness = 1 / view.board.distance(group.at, marker.at);
    return (
      (0.08 + 0.2 * nearness + 0.3 * appraisal.prizeIn(marker.at)) *
      chanceToPass(view.tables, detectTest(view.tables, group, marker))
    );
  },

  clear({ view, group, appraisal }, action) {
    const { to = group.at } = action;
    const { intent } = appraisal;
    const onward = view.board.links(group.at).map((link) => intent.remaining(link.to));
    const inTheWay =
      intent.remaining(to) < intent.remaining(group.at) && intent.remaining(to) <= Math.min(...onward) + 0.3;
    return inTheWay ? appraisal.riskOfMines([to]) + appraisal.haste * (has(group, 'sapper') ? 1.5 : 0.7) : -1;
  },
  lay({ view, group, appraisal }, action) {
    const { to = group.at } = action;
    const work = workOf(action);
    const inFront = distanceToEnemy(view, group.side, to) < distanceToEnemy(view, group.side, group.at);
    const useful = work === 'barricade' ? to === group.at : inFront && groupsIn(view, to).length === 0;
    return defends(appraisal) && useful && !group.hidden ? 0.08 + (view.board.hasRoad(to) ? 0.03 : 0) : -1;
  },

  embark: (thinking, { target }) => (wouldRide(thinking, unitOf(thinking.view, target)) ? 0.5 : -1),
  disembark: (thinking) => (wouldRide(thinking, carrierOf(thinking.view, thinking.group) ?? thinking.group) ? -1 : 0.5),

  /** On a 3 a group may stand: it does so on ground that it wants, unless that is likely to finish it. */
  'give-ground': ({ view, group, appraisal }) => {
    const cornered = distanceToEnemy(view, group.side, group.at) <= 1;
    const rooted = cornered || appraisal.intent.remaining(group.at) === 0;
    return appraisal.danger(group.at) - (rooted ? 1 : 0.2);
  },
};
