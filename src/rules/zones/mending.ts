import { item } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { goOf, VERBS } from './orders.ts';
import type { ZoneBattle, ZonePosition, ZoneStep } from './state.ts';

// What is left of the agenda after one of the umpire's rulings.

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

export function mend({ position, log }: ZoneBattle, before: ZonePosition): void {
  const isGone = (id: number) => !isPresent(unitOf(position, id));
  /** The umpire has said where it is, so what was about to move it, or to hit it there, no longer applies. */
  const isPlaced = (id: number) => {
    const [now, was] = [unitOf(position, id), before.units[id]];
    return isGone(id) || now.at !== was?.at || now.carrier !== was.carrier || (now.hidden && !was.hidden);
  };

  /** An order that could no longer be given is called off, as if it had not been. */
  function review(agenda: ZoneStep[], order: Action & { unit: number }): void {
    const { unit, target = unit } = order;
    const verb = VERBS.get(order.verb);
    if (!verb) return;
    const barsIn = (field: ZonePosition) => [
      verb.barred?.(goOf(field, unit)),
      verb.refusal?.(goOf(field, unit), order) ?? verb.pathRefusal?.(goOf(field, unit), order),
    ];
    const isOff =
      isGone(unit) ||
      (order.verb === 'charge' && (isPlaced(unit) || isPlaced(target))) ||
      barsIn(position).some((bar) => bar && !barsIn(before).includes(bar));
    if (!isOff) return;
    const go = goOf(position, unit);
    log?.add({ type: 'effect', key: 'umpire.calledOff', unit });
    go.stint.orders += verb.cost(go, order);
    if (verb.uses === 'shot') go.stint.fired = false;
    agenda.pop();
    const sequel =
      verb.uses === 'everything' ? agenda.length : agenda.findLastIndex(({ kind }) => kind === 'afterAction');
    agenda[sequel] = { kind: 'resume', unit };
  }

  function mended(step: ZoneStep): ZoneStep[] {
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
      default:
        return 'unit' in step && isGone(step.unit) ? [] : [step];
    }
  }

  const agenda = position.agenda as ZoneStep[];
  const order = orderBehind(item(agenda, agenda.length - 1));
  if (order) review(agenda, order);
  position.agenda = agenda.flatMap(mended);
  for (const group of position.units) if (isPlaced(group.id)) group.fallBack = 'no';
}
