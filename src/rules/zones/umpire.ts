import type { Action } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { interpose, type Umpiring } from '../../engine/umpire/umpiring.ts';
import { commandTest } from './command.ts';
import type { Group } from './group.ts';
import { goOf, VERBS } from './orders.ts';
import {
  stintAfter,
  stintOf,
  type ZoneBattle,
  type ZonePosition,
  type ZoneStep,
  type ZoneSteps,
  type Zones,
} from './state.ts';
import { COVERS } from './tables.ts';

/** The steps that come between two actions, or between two zones of a move. */
const LULLS = ['endTurn', 'alternate', 'pick', 'resume', 'orders', 'afterAction', 'watch', 'react'];

function interject(position: ZonePosition, { id: unit }: Group) {
  const agenda = position.agenda as ZoneStep[];
  const isDue = (step: ZoneStep) => (step.kind === 'commandTest' || step.kind === 'interject') && step.unit === unit;
  if (stintOf(position, unit) || agenda.some(isDue)) return { key: 'umpire.acting', unit };
  const reactionEnds = position.state.reaction ? agenda.findLastIndex(({ kind }) => kind === 'standDown') : Infinity;
  interpose(position, { kind: 'interject', unit }, ({ kind }, index) => index < reactionEnds && LULLS.includes(kind));
  return null;
}

export const umpireSteps: ZoneSteps<'interject'> = {
  /** A whole activation. In the middle of another it takes a reaction's place, so nobody can react to it in turn. */
  interject: {
    outsideOdds: true,
    run(battle, { unit }) {
      const { position, log } = battle;
      const group = unitOf(position, unit);
      if (!isPresent(group) || stintOf(position, unit)) return;
      log?.addOvert({ type: 'action', key: 'act.activate', unit, at: group.at });
      const stint = stintAfter(unit, battle.roll(commandTest(position, group)));
      group.activated = true;
      battle.next({ kind: 'resume', unit }, { kind: 'standDown' }, ...(position.state.activation ? [] : [SETTLE]));
      position.state[position.state.activation ? 'reaction' : 'activation'] = stint;
    },
  },
};

const SETTLE = { kind: 'settle' } as const;

/** The order that a step is about to carry out, if it has been paid for and nothing has come of it yet. */
function orderBehind(step: ZoneStep): (Action & { unit: number }) | null {
  switch (step.kind) {
    case 'shoot':
      return {
        verb: 'fire',
        unit: step.unit,
        target: step.target,
        options: { aim: step.shot.aim, burst: step.shot.burst },
      };
    case 'chargeTest':
      return { verb: 'charge', unit: step.unit, target: step.target, path: step.path };
    case 'detect':
    case 'bribe':
      return { verb: step.kind, unit: step.unit, target: step.target };
    case 'adjust':
      return { verb: 'adjust', unit: step.unit, to: step.at };
    case 'rally':
      return { verb: 'rally', unit: step.unit, options: { extra: step.extra } };
    default:
      return null;
  }
}

function mend({ position, log }: ZoneBattle, before: ZonePosition): void {
  const isGone = (id: number) => !isPresent(unitOf(position, id));
  /** The umpire has said where it is, so what was about to move it, or to hit it there, no longer applies. */
  const isPlaced = (id: number) => {
    const [now, was] = [unitOf(position, id), before.units[id]];
    return isGone(id) || now.at !== was?.at || now.carrier !== was.carrier || (now.hidden && !was.hidden);
  };

  /** An order that could no longer be given is called off, and its cost given back. */
  function reviewed(step: ZoneStep, order: Action & { unit: number }): ZoneStep[] {
    const { unit, target = unit } = order;
    const verb = VERBS.get(order.verb);
    if (!verb) return [];
    const barsIn = (field: ZonePosition) => [
      verb.barred?.(goOf(field, unit)),
      verb.refusal?.(goOf(field, unit), order),
    ];
    const isOff =
      isGone(unit) ||
      (step.kind === 'chargeTest' && (isPlaced(unit) || isPlaced(target))) ||
      barsIn(position).some((bar) => bar && !barsIn(before).includes(bar));
    if (!isOff) return [step];
    const go = goOf(position, unit);
    log?.add({ type: 'effect', key: 'umpire.calledOff', unit });
    go.stint.orders += verb.cost(go, order);
    if (verb.uses === 'shot') go.stint.fired = false;
    return verb.uses === 'everything' ? [{ kind: 'resume', unit }] : [];
  }

  function mended(step: ZoneStep): ZoneStep[] {
    const order = orderBehind(step);
    if (order) return reviewed(step, order);
    switch (step.kind) {
      case 'pick':
        position.state.next = step.side;
        return [];
      case 'orders':
        return [{ kind: 'resume', unit: step.unit }];
      case 'react':
        return [{ kind: 'watch', moving: step.orders !== before.state.activation?.orders, charging: step.charging }];
      case 'march':
      case 'arrive':
      case 'followUp':
      case 'standOrFallBack':
      case 'fallBackRoll':
      case 'fallBack':
        return isPlaced(step.unit) ? [] : [step];
      case 'suffer':
      case 'survive':
        return isPlaced(step.victim) ? [] : [step];
      case 'melee': {
        if (!isPlaced(step.unit) && !isPlaced(step.target)) return [step];
        const pair = [unitOf(position, step.unit), unitOf(position, step.target)] as const;
        const [{ at: from }, { at }] = pair;
        const inContact = position.board.link(from, at) && !pair.some(({ hidden, carrier }) => hidden || carrier);
        if (inContact && pair.every(isPresent)) return [{ ...step, from, at }];
        log?.add({ type: 'effect', key: 'umpire.calledOff', unit: step.unit });
        return [];
      }
      case 'resume':
        return isGone(step.unit) && !stintOf(position, step.unit) ? [] : [step];
      default:
        return 'unit' in step && isGone(step.unit) ? [] : [step];
    }
  }

  position.agenda = (position.agenda as ZoneStep[]).flatMap(mended);
  for (const group of position.units) if (isPlaced(group.id)) group.fallBack = 'no';
}

export const umpire: Umpiring<Zones> = {
  matters: { sight: ['clear', 'blocked'], range: ['in', 'out'], cover: COVERS },
  bears: ['flaw.impassable', 'flaw.noRoad', 'flaw.fullZone'],
  foremost: ['state', 'prone'],
  marks: ['activated', 'reacted'],
  allowance: {
    most: 6,
    of(position, { id }) {
      const stint = stintOf(position, id);
      return stint && (stint.kind === 'straggle' ? 0 : stint.orders);
    },
    set(position, { id }, orders) {
      const { stint } = goOf(position, id);
      Object.assign(stint, { orders, halted: false }, stint.kind === 'straggle' && { kind: 'activation' });
    },
  },
  ways: { activate: { aimed: false } },
  interject,
  restore() {},
  mend,
};
