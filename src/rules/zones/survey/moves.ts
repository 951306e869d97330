import { cached, item } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { type Account, never, type Overlay, type Reason, shadesOf } from '../../../engine/contracts/surveyor.ts';
import type { Phrase } from '../../../engine/events.ts';
import { stepInHand } from '../../../engine/position.ts';
import type { Group } from '../group.ts';
import { Mover } from '../mover.ts';
import { moverFor } from '../moves.ts';
import { orderRefusal, VERBS } from '../orders.ts';
import { outlookOf, stintFor } from '../outlook.ts';
import { stintOf, type ZonePosition } from '../state.ts';
import { DIFFICULTIES } from '../tables.ts';
import { workingOf } from './working.ts';

/** The choice that the viewer is being asked to make for a group, if it is one that can move it. */
export function stepFor(view: ZonePosition, { id }: Group) {
  const step = stepInHand(view);
  return (step?.kind === 'orders' || step?.kind === 'fallBack' || step?.kind === 'followUp') && step.unit === id
    ? step
    : undefined;
}

/** The move that a group is asked for, or else one that it could make with orders. */
interface Errand {
  readonly mover: Mover;
  refusal(path: readonly Space[], to: Space): string | null;
  summary(path: readonly Space[]): Phrase;
}

function errandOf(view: ZonePosition, group: Group, verb = 'move'): Errand {
  const step = stepFor(view, group);
  if (step?.kind === 'fallBack') {
    const mover = new Mover(view, group, 'fall-back', step.zones);
    return { mover, refusal: (path, to) => mover.refusal(path, to), summary: () => ({ key: 'verb.fall-back' }) };
  }
  const go = { position: view, group, stint: stintFor(view, group) };
  const unit = group.id;
  return {
    mover: moverFor(go, verb !== 'move'),
    refusal: (path, to) => orderRefusal(go, { verb, unit, to, path }),
    summary(path) {
      const cost = go.stint.kind === 'straggle' ? 0 : (VERBS.get(verb)?.cost(go, { verb, unit, path }) ?? 0);
      return { key: 'survey.move', values: { cost, zones: path.length } };
    },
  };
}

export function move(view: ZonePosition, group: Group, to: Space, verb?: string): Account {
  const step = stepFor(view, group);
  if (step?.kind === 'followUp') {
    return to === step.at
      ? { when: 'now', summary: { key: 'verb.follow-up' }, reasons: [] }
      : never({ key: 'survey.followUpOnly', at: step.at });
  }
  const { mover, refusal, summary } = errandOf(view, group, verb);
  const way = mover.attempt(to);
  const path = [group.at, ...way];
  const reasons = [...workingOf(view, group, mover, way), ...(step ? [] : waiting(view, group))];
  const key = refusal(way, to);
  if (key === null) return { when: step ? 'now' : 'later', summary: summary(way), reasons, path };
  // The ground has no part in a refusal that the mover does not share.
  if (key !== mover.refusal(way, to)) return never({ key });

  const orders = step?.kind === 'fallBack' || verb ? undefined : ordersFor(view, group).get(to);
  if (orders !== undefined) {
    // A try that ran into impassable ground says nothing of the way that the group would really take.
    const inAll = { key: 'survey.moves', values: { orders } };
    return { when: 'later', summary: inAll, reasons: key === 'refusal.tooFar' || way.at(-1) === to ? reasons : [] };
  }
  const values = { zones: view.board.distance(group.at, to) };
  if (key === 'refusal.tooFar') return { ...never({ key: 'survey.tooFar', values }, reasons), path };
  if (way.at(-1) === to) return { ...never({ key }, reasons), path };
  return { ...never({ key: 'survey.barredOnTheWay', values }, [...reasons, { says: { key } }]), path };
}

/** A view never changes, and one of its groups is asked about again at each zone that the pointer crosses. */
const outlooks = new WeakMap<Group, Map<Space, number>>();

/** For each zone that a group could reach, the orders that it would take. */
const ordersFor = (view: ZonePosition, group: Group) =>
  cached(outlooks, group, () => new Map(outlookOf(view, group).spaces.map(({ space, tier }) => [space, tier])));

/** Says so if what is shown for a group must wait for the next turn. */
export const waiting = (view: ZonePosition, group: Group): Reason[] =>
  group.activated && !stintOf(view, group.id) && stintFor(view, group).kind === 'activation'
    ? [{ says: { key: 'survey.hasActed' } }]
    : [];

/** One move by its worst going, for a group that is asked for it; or else a whole activation, by the orders needed. */
export function reach(view: ZonePosition, group: Group): Overlay {
  const step = stepFor(view, group);
  const unit = group.id;
  if (!step) {
    const tiers = ordersFor(view, group);
    const legend = ([1, 2, 3] as const).map((grade) => ({ grade, label: { key: 'cost', values: { cost: grade } } }));
    const shades = shadesOf([...tiers.keys()], (zone) => (tiers.get(zone) ?? 0) - 1, legend);
    return { note: { key: 'survey.reach.later', unit }, shades };
  }
  const { mover, refusal } = errandOf(view, group);
  const paths =
    step.kind === 'followUp'
      ? [[step.at]]
      : mover.paths().filter((path) => !refusal(path, item(path, path.length - 1)));
  const worst = new Map(paths.map((path) => [item(path, path.length - 1), mover.reckon(path).worst]));
  const legend = ([1, 2, 3, 4] as const).map((grade) => ({
    grade,
    label: { key: `difficulty.${DIFFICULTIES[grade - 1]}` },
  }));
  return {
    note: { key: 'survey.reach.now', unit },
    shades: shadesOf([...worst.keys()], (zone) => worst.get(zone) ?? 0, legend),
  };
}
