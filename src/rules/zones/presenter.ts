import type { Action } from '../../engine/actions.ts';
import type { Caption, Presenter } from '../../engine/contracts/presenter.ts';
import { stepInHand, unitOf } from '../../engine/position.ts';
import { isFaceDown } from '../../engine/view.ts';
import { zonesAround } from './adjust.ts';
import { counter, groundCard, unitCard } from './cards.ts';
import { charts } from './charts.ts';
import { fireRefusal } from './fire.ts';
import { groupsIn } from './ground.ts';
import type { Group } from './group.ts';
import { isMined } from './movement.ts';
import { goOf, VERBS } from './orders.ts';
import { outlookOf } from './outlook.ts';
import { activeGroup } from './reaction.ts';
import type { ZonePosition, Zones } from './state.ts';
import { motives } from './tactics/reasons.ts';
import { yetToAct } from './turn.ts';
import { amountOf } from './verb.ts';

const VERBS_BY_TONE: Record<Exclude<Caption['tone'], 'work'>, string[]> = {
  pick: ['activate', 'react'],
  finish: ['pass', 'end', 'decline', 'stay'],
  go: ['move', 'crawl', 'infiltrate', 'fall-back', 'follow-up'],
  attack: ['fire', 'charge', 'adjust'],
};
const UNUSUAL = ['react', 'crawl', 'infiltrate', 'adjust', 'lay', 'clear'];

function unusedOn(view: ZonePosition): number[] {
  const side = view.agenda.at(-1)?.side;
  return side === undefined ? [] : yetToAct(view, side).map(({ id }) => id);
}

function caption(view: ZonePosition, action: Action): Caption {
  const { verb, unit, target, to } = action;
  const tone = (['pick', 'finish', 'go', 'attack'] as const).find((name) => VERBS_BY_TONE[name].includes(verb));
  const order = VERBS.get(verb);
  const go = order && unit !== undefined ? goOf(view, unit) : null;
  const values = {
    aim: amountOf(action, 'aim'),
    burst: amountOf(action, 'burst'),
    extra: amountOf(action, 'extra'),
    work: action.options?.obstacle ?? '',
    shot: String(verb === 'react' && !fireRefusal(view, unitOf(view, unit), activeGroup(view).at)),
    reacting: String(view.state.reaction?.kind === 'reaction'),
  };
  return {
    label: { key: `verb.${verb}`, unit, target, at: to, values },
    tone: tone ?? 'work',
    cost: order && go && go.stint.kind !== 'straggle' ? order.cost(go, action) : 0,
    usual: !UNUSUAL.includes(verb),
    ...(verb === 'pass' && { unused: unusedOn(view) }),
  };
}

function atStake(view: ZonePosition, { verb, unit, target, to, path = [] }: Action): Group[] {
  if (unit === undefined) return [];
  const group = unitOf(view, unit);
  const visibleIn = (zone: number) => groupsIn(view, zone).filter((other) => !other.dummy && !isFaceDown(other));
  switch (verb) {
    case 'fire':
      return visibleIn(unitOf(view, target).at);
    case 'adjust':
      return to === undefined ? [] : [to, ...zonesAround(view, to)].flatMap(visibleIn);
    case 'charge':
      return [unitOf(view, target), group];
    case 'bribe':
    case 'detect':
      return [unitOf(view, target)];
    case 'rally':
    case 'react':
      return [group];
    case 'follow-up':
      return to !== undefined && isMined(view, group, to) ? [group] : [];
    default:
      return path.some((zone) => isMined(view, group, zone)) ? [group] : [];
  }
}

export const presenter: Presenter<Zones> = {
  counter,
  samples: [
    ...(['warning', 'danger', 'prone', 'concealed', 'reacted'] as const).map((badge) => ({
      key: `mark.${badge}`,
      look: { badges: [badge] },
    })),
    { key: 'mark.spent', look: { spent: true } },
    { key: 'mark.faceDown', look: { faceDown: true } },
  ],
  charts,
  unitCard,
  groundCard,
  caption,
  atStake,
  motives,
  outlook: outlookOf,
  allowance(view) {
    const stint = view.state.reaction ?? view.state.activation;
    if (!stint) return null;
    // A side that may react is shown the orders as they count for that.
    const step = stepInHand(view);
    const left = step?.kind === 'react' ? step.orders : stint.kind === 'straggle' ? 0 : stint.orders;
    return {
      unit: stint.unit,
      label: { key: 'orders', values: { left } },
      left: isFaceDown(unitOf(view, stint.unit)) ? null : left,
    };
  },
  outcomes: {
    'outcome.unharmed': 0,
    'outcome.stressed': 1,
    'outcome.shocked': 2,
    'outcome.out': 3,
    'outcome.hidden': 0,
    'outcome.revealed': 2,
    'outcome.reacts': 0,
    'outcome.tooSlow': 1,
  },
  outcome({ state }, group, { verb }) {
    if (verb === 'react') return state.reaction ? 'outcome.reacts' : 'outcome.tooSlow';
    if (verb === 'detect') return group.hidden ? 'outcome.hidden' : 'outcome.revealed';
    return group.fate === 'present' ? `outcome.${group.state}` : 'outcome.out';
  },
};
