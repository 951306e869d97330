import type { Space } from '../../board/board.ts';
import type { Action } from '../../engine/actions.ts';
import { distanceToEnemy } from '../../engine/position.ts';
import { exitAt } from '../../engine/script/victory.ts';
import { reveal } from '../../engine/units.ts';
import { distanceToLeader } from './command.ts';
import { type Group, isOnFoot } from './group.ts';
import { Mover } from './mover.ts';
import type { ZoneBattle } from './state.ts';
import { passengerOf } from './transport.ts';
import type { Go, Verb } from './verb.ts';

export const destinations = (mover: Mover) => mover.paths().map((path) => ({ to: path.at(-1), path }));

/** A `short` move covers one zone, as a straggler's does. */
export const moverFor = ({ position, group, stint }: Go, short = false): Mover =>
  new Mover(position, group, 'move', short || stint.kind === 'straggle' ? 1 : Infinity);

/** A group with no order may only step toward a leader or away from the enemy. */
function mayStraggleTo({ position, group }: Go, zone: Space): boolean {
  return (
    distanceToLeader(position, group.side, zone) < distanceToLeader(position, group.side, group.at) ||
    distanceToEnemy(position, group.side, zone) > distanceToEnemy(position, group.side, group.at)
  );
}

function setOff(battle: ZoneBattle, group: Group, { verb, to, path = [] }: Action): void {
  reveal(battle, group);
  battle.log?.add({ type: 'action', key: `act.${verb}`, unit: group.id, at: to });
  battle.next({ kind: 'march', unit: group.id, path, manner: 'move' });
}

export const move: Verb = {
  despite: ['shocked', 'reaction', 'straggle'],
  uses: 'move',
  candidates: (go) => destinations(moverFor(go)),
  refusal(go, { path, to = go.group.at }) {
    const strays = go.stint.kind === 'straggle' && !mayStraggleTo(go, to);
    return strays ? (moverFor(go).refusal(path, to) ?? 'refusal.straggleWay') : null;
  },
  pathRefusal: (go, { path, to }) => moverFor(go).refusal(path, to),
  cost: ({ position, stint }) => (stint.kind === 'straggle' ? 1 : position.tables.cost.move.value),
  perform(battle, group, action) {
    group.prone = false;
    setOff(battle, group, action);
  },
};

export const prone: Verb = {
  despite: ['shocked', 'reaction'],
  barred({ group }) {
    if (!isOnFoot(group)) return 'refusal.notOnFoot';
    return group.prone ? 'refusal.alreadyProne' : null;
  },
  candidates: () => [{}],
  cost: ({ position }) => position.tables.cost.prone.value,
  perform({ log }, group) {
    group.prone = true;
    log?.add({ type: 'action', key: 'act.prone', unit: group.id, at: group.at });
  },
};

export const crawl: Verb = {
  despite: ['shocked', 'reaction'],
  uses: 'move',
  barred: ({ group }) => (group.prone ? null : 'refusal.notProne'),
  candidates: (go) => destinations(moverFor(go, true)),
  pathRefusal: (go, { path, to }) => moverFor(go, true).refusal(path, to),
  cost: ({ position }) => position.tables.cost.crawl.value,
  perform: setOff,
};

export const exit: Verb = {
  despite: ['shocked'],
  uses: 'move',
  barred: ({ position, group }) => (exitAt(position, group) ? null : 'refusal.noExit'),
  candidates: () => [{}],
  cost: ({ position }) => position.tables.cost.move.value,
  perform(battle, group) {
    const { position, log } = battle;
    reveal(battle, group);
    log?.add({ type: 'action', key: 'act.exit', unit: group.id, at: group.at, text: exitAt(position, group)?.name });
    for (const leaver of [passengerOf(position, group), group]) if (leaver) leaver.fate = 'exited';
  },
};
